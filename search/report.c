#include "search/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *answer_word(char answer)
{
    return answer == 't' ? "true" : answer == 'f' ? "false" : "null";
}

static void add_case_json(text *to, const char *before, const trial *which)
{
    text_print(to, "%s\"root\":%.*s,\"n\":%" PRIu32 ",\"x\":%" PRId32, before, list_size(which), which->lines, which->n,
               which->x);
}

void add_failure_json(text *to, const finding *found, const why *reason)
{
    text_print(to, "\"kind\":\"%s\"", status_of(found));
    add_case_json(to, ",", &found->failing);
    text_print(to, ",\"expected\":%s,\"got\":%s", found->failing.expected ? "true" : "false",
               answer_word(found->outcome.answer));
    for (size_t i = 0; i < found->after_count; i++) {
        add_case_json(to, i ? ",{" : ",\"after\":[{", &found->after[i]);
        text_print(to, i + 1 < found->after_count ? "}" : "}]");
    }
    if (!reason->pattern)
        return;
    text_print(to, ",\"why\":{\"pattern\":\"%s\",\"wrong\":%zu,\"of\":%zu,\"cases\":[", reason->pattern, reason->wrong,
               reason->of);
    for (size_t i = 0; i < reason->shown.count; i++) {
        add_case_json(to, i ? ",{" : "{", &reason->shown.trials[i]);
        text_print(to, ",\"got\":%s}", answer_word(reason->got[i]));
    }
    text_print(to, "]}");
}

void say_line(const report *said, text *to, const char *const *english_and_places)
{
    if (!english_and_places[0])
        return;
    must(td_sentence_write(said->language, english_and_places[0], english_and_places + 1, said->columns, text_sink(to),
                           NULL));
    text_add(to, "\n", 1);
}

static const char *headline_of(const finding *found)
{
    bool one = found->failing.n == 1;
    if (found->outcome.kind == PASSED && found->exhaustive)
        return MARK("Passed {count} cases: every shape with every x up to {most} nodes, and larger trees up to 99.");
    if (found->outcome.kind == PASSED)
        return found->tried == 1 ? MARK("Passed 1 case.") : MARK("Passed {count} cases.");
    if (found->after)
        return one ? MARK("Stale state on this case of 1 node:") : MARK("Stale state on this case of {n} nodes:");
    if (found->outcome.kind == WRONG_ANSWER)
        return one ? MARK("Wrong answer on this case of 1 node:") : MARK("Wrong answer on this case of {n} nodes:");
    if (found->outcome.kind == TIMEOUT)
        return one ? MARK("Timeout on this case of 1 node:") : MARK("Timeout on this case of {n} nodes:");
    return one ? MARK("Crash on this case of 1 node:") : MARK("Crash on this case of {n} nodes:");
}

static void word_failure(report *said, const finding *found)
{
    const outcome *result = &found->outcome;
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%g", said->timeout);
    /* TRANSLATORS: the spaces put the values of "Expected" and "Got" one above the other. */
    SAY(said, &said->parts[SAY_EXPECTED], "Expected: {answer}", "answer", found->failing.expected ? "true" : "false");
    const char *got = result->kind == TIMEOUT ? MARK("Got:      no answer within {seconds} s")
                      : result->kind == CRASH ? MARK("Got:      no answer: it crashed")
                      : result->answer == '?' ? MARK("Got:      neither true nor false")
                                              : MARK("Got:      {answer}");
    SAY(said, &said->parts[SAY_GOT], got, "answer", answer_word(result->answer), "seconds", seconds);
    if (found->after) {
        SAY(said, &said->parts[SAY_HISTORY],
            found->after_count == 1 ? MARK("Alone, this case passes. It fails in the same process after this case:")
                                    : MARK("Alone, this case passes. It fails in the same process after these cases:"));
        SAY(said, &said->parts[SAY_CAUSE],
            "A global, static or class variable keeps its value from case to case, as it does on the judge.");
        SAY(said, &said->parts[SAY_CAUSE], "Reset it at the start of each call.");
    }
    if (found->unrepeatable)
        SAY(said, &said->parts[SAY_CAUSE],
            "It did not fail when run again: the code depends on chance, timing or memory that was never set.");
}

static void word_caption(const report *said, text *to, const trial *shown, char got)
{
    td_tree *tree = tree_of_trial(shown);
    td_verdict verdict;
    must(td_solve(tree, shown->x, &verdict, NULL));
    td_tree_free(tree);
    SAY(said, to, "left {left}, right {right}, parent side {parent}", "left", NUMBER(verdict.regions.left), "right",
        NUMBER(verdict.regions.right), "parent", NUMBER(verdict.regions.parent));
    SAY(said, to,
        is_right(shown, got) ? MARK("It says {answer}, rightly.")
        : got == '?'         ? MARK("It says neither true nor false.")
                             : MARK("It says {answer}, wrongly."),
        "answer", answer_word(got));
}

static void word_why(report *said, const why *reason)
{
    text *seen = &said->parts[SAY_SEEN];
    SAY(said, seen,
        reason->wrong ? MARK("It is wrong on {wrong} of the {count} smallest cases.")
                      : MARK("It is right on the {count} smallest cases, of up to 7 nodes."),
        "wrong", NUMBER((int64_t)reason->wrong), "count", NUMBER((int64_t)reason->of));
    for (size_t i = 0; i < MOST_REMARKS; i++)
        SAY(said, seen, reason->remarks[i]);
    SAY(said, seen, reason->seen);
    for (size_t i = 0; i < reason->shown.count; i++)
        word_caption(said, &said->parts[i ? SAY_SECOND : SAY_FIRST], &reason->shown.trials[i], reason->got[i]);
}

static const char *sentence_of_place(const where *place)
{
    static const char *const sentences[][3] = {
        {"edit", MARK("One small change on line {line} makes it pass all the cases."),
         MARK("A small change on lines {line} and {other} makes it pass all the cases.")},
        {"size", MARK("With a right {name} in its place it passes, so look there. It should return the number of nodes "
                      "in a subtree.")},
        {"find", MARK("With a right {name} in its place it passes, so look there. It should return the node x.")},
        {"left",
         MARK("It passes with the true size of x's left subtree on line {line}. See how your code gets that number.")},
        {"right",
         MARK("It passes with the true size of x's right subtree on line {line}. See how your code gets that number.")},
        {"parent",
         MARK("It passes with the true size of the parent side on line {line}. See how your code gets that number.")},
        {"sides",
         MARK("It passes with the true sizes of x's subtrees on line {line}. See how your code gets those numbers."),
         MARK("It passes with the true sizes of x's subtrees on lines {line} and {other}. See how your code gets those "
              "numbers.")},
    };
    /* A line that only gains a neighbour is not itself at fault. */
    const text *old = place->old, *mended = place->mended;
    if (is_edit(place) && !place->lines[1] && strchr(mended->bytes, '\n'))
        return strcmp(strrchr(mended->bytes, '\n') + 1, old->bytes) != 0
                   ? MARK("A small addition just below line {line} makes it pass all the cases.")
                   : MARK("A small addition just above line {line} makes it pass all the cases.");
    size_t row = 0;
    while (strcmp(sentences[row][0], place->proof) != 0)
        row++;
    return sentences[row][place->lines[1] ? 2 : 1];
}

void word_report(report *said, const finding *found, const why *reason, const where *place)
{
    for (int part = 0; part < REPORT_PARTS; part++)
        text_clear(&said->parts[part]);
    SAY(said, &said->parts[SAY_HEADLINE], headline_of(found), "n", NUMBER(found->failing.n), "count",
        NUMBER((int64_t)found->tried), "most", NUMBER(found->exhaustive));
    if (found->outcome.kind != PASSED)
        word_failure(said, found);
    if (reason->pattern)
        word_why(said, reason);
    SAY(said, &said->parts[SAY_PLACE], place->proof ? sentence_of_place(place) : reason->question, "line",
        NUMBER((int64_t)place->lines[0]), "other", NUMBER((int64_t)place->lines[1]), "name",
        place->proof ? place->name.bytes : "");
}

void free_report(report *said)
{
    for (int part = 0; part < REPORT_PARTS; part++)
        text_free(&said->parts[part]);
}

static void add_figures(const report *said, text *to, const char *heading, const series *times)
{
    text nodes = {0}, seconds = {0};
    for (size_t i = times->count > TELLING_SIZES ? times->count - TELLING_SIZES : 0; i < times->count; i++) {
        text_print(&nodes, "%9" PRIu32, nodes_at(i));
        text_print(&seconds, "%9.3f", 1000 * times->seconds[i]);
    }
    if (times->count > 0) {
        report unwrapped = {.language = said->language};
        SAY(said, to, heading);
        SAY(&unwrapped, to, "{figures} nodes", "figures", nodes.bytes);
        SAY(&unwrapped, to, "{figures} ms", "figures", seconds.bytes);
        text_add(to, "\n", 1);
    }
    text_free(&nodes);
    text_free(&seconds);
}

static const char *sentence_of_growth(const growth *measured)
{
    if (measured->kind == LINEAR)
        return MARK("Growth: linear. Twice the nodes take about twice the time, as with O(n) or O(n log n).");
    if (measured->kind == QUADRATIC && classify(&measured->times[BUSHES]) == LINEAR)
        return MARK("Growth: quadratic or worse, on chains. Twice the nodes take about four times as long, or more. "
                    "Is a subtree counted or copied again for every node above it?");
    if (measured->kind == QUADRATIC)
        return MARK("Growth: quadratic or worse. Twice the nodes take about four times as long, or more. Does it go "
                    "through the tree, or through a list, again for every node?");
    if (measured->failed_at)
        return MARK("Growth: unknown. It crashed or was wrong on a tree of {n} nodes. That is no fault beyond the "
                    "judge's limit of 100.");
    if (measured->is_command)
        return MARK("Growth: unknown. A command's own work cannot be told from its start and its reading.");
    return MARK("Growth: unknown. The figures are too few or too noisy to tell. Is the machine busy?");
}

void word_growth(const report *said, text *to, const growth *measured)
{
    text_add(to, "\n", 1);
    add_figures(said, to, MARK("Processor time on bushy trees:"), &measured->times[BUSHES]);
    add_figures(said, to, MARK("Processor time on chains:"), &measured->times[CHAINS]);
    SAY(said, to, sentence_of_growth(measured), "n", NUMBER(measured->failed_at));
}
