/* The verdict, in words. */
#include "view/writer.h"

#include <assert.h>
#include <stdio.h>

enum { MOST_LABELS = 8, MOST_SCORES = 3 };

static void say_regions(td_writer *writer, td_verdict verdict)
{
    static const char *const share[] = {[TD_LOSS] = TD_MARK("the largest, but under half of {n}"),
                                        [TD_DRAW] = TD_MARK("exactly half of {n}"),
                                        [TD_WIN] = TD_MARK("more than half of {n}")};
    const struct {
        td_sentence name;
        uint32_t size;
    } rows[TD_WAYS] = {{TD_WORDS("parent side"), verdict.regions.parent},
                       {TD_WORDS("left"), verdict.regions.left},
                       {TD_WORDS("right"), verdict.regions.right}};
    td_prose *prose = &writer->prose;
    size_t widest = 0;
    for (int i = 0; i < TD_WAYS; i++)
        widest = TD_MAX(widest, td_width_of(prose, rows[i].name));
    int digits = snprintf(NULL, 0, "%" PRIu32, verdict.blue);
    for (int i = 0; i < TD_WAYS; i++) {
        td_add_raw(prose, "  ");
        td_add(prose, rows[i].name);
        for (size_t column = td_width_of(prose, rows[i].name); column < widest; column++)
            td_add_raw(prose, " ");
        td_add_raw(prose, "  %*" PRIu32, digits, rows[i].size);
        if (rows[i].size == verdict.blue) {
            td_add_raw(prose, "   ");
            td_add(prose, TD_WORDS(share[verdict.outcome], {"n", verdict.n}));
        }
        td_end_paragraph(prose);
    }
}

/* Tells of the replies with the highest score below `*score`, which it lowers to theirs. Returns how many they are. */
static uint32_t add_next_replies(td_writer *writer, const char *english, bool choice, uint32_t *score)
{
    const td_game *game = writer->game;
    td_labels replies = {writer->labels, 0, MOST_LABELS, choice ? TD_OR : TD_AND};
    uint32_t blue = 1;
    for (uint32_t i = 0; i < game->tree->n; i++) {
        uint32_t y = game->by_label[i];
        if (game->score[y] < blue || game->score[y] >= *score)
            continue;
        replies.count = game->score[y] > blue ? 0 : replies.count;
        blue = game->score[y];
        writer->labels[replies.count++] = game->tree->label[y];
    }
    int64_t red = game->tree->n - blue;
    td_add(&writer->prose,
           td_listing(TD_WORDS(english, {"blue", blue}, {"red", red}, {"margin", blue - red}), replies));
    *score = blue;
    return replies.count;
}

static void say_replies(td_writer *writer, td_verdict verdict)
{
    uint32_t score = verdict.n, others = 0;
    add_next_replies(writer, TD_MARK("Best reply: {labels} (blue {blue}, red {red})."), true, &score);
    for (uint32_t y = 0; y < verdict.n; y++)
        others += writer->game->score[y] > verdict.n / 2 && writer->game->score[y] < score;
    if (verdict.outcome == TD_WIN && !others)
        td_add(&writer->prose, TD_WORDS("No other reply wins."));
    for (int group = 0; others && group < MOST_SCORES; group++) {
        const char *english = group == 0 ? TD_MARK("Also winning: {labels} (blue {blue}, red {red}).")
                                         : TD_MARK("Winning by {margin}: {labels} (blue {blue}, red {red}).");
        others -= add_next_replies(writer, english, false, &score);
    }
    if (others)
        td_add(&writer->prose, others == 1 ? TD_WORDS("One more reply also wins.")
                                           : TD_WORDS("{count} more replies also win.", {"count", others}));
    td_end_paragraph(&writer->prose);
}

static td_sentence about_opening(td_writer *writer, td_verdict verdict)
{
    uint32_t count = td_game_list(writer->game, TD_LIST_SAFE_OPENINGS, writer->labels);
    const int32_t *safe = writer->labels;
    assert(count == 1 || count == 2); /* a tree has one centroid or two */
    if (verdict.outcome == TD_WIN)
        return count == 1 ? TD_WORDS("Red could have won by opening at {node}.", {"node", safe[0]})
                          : TD_WORDS("Red could have drawn by opening at {node} or {other}.", {"node", safe[0]},
                                     {"other", safe[1]});
    return count == 1 ? TD_WORDS("Red chose well: any other opening would have lost.")
                      : TD_WORDS("Red could do no better: opening at {other} draws too, and no opening wins.",
                                 {"other", safe[safe[0] == verdict.x]});
}

void td_say_verdict(td_writer *writer)
{
    static const char *const outcome[] = {
        [TD_LOSS] = TD_MARK("Red wins."), [TD_DRAW] = TD_MARK("A draw."), [TD_WIN] = TD_MARK("Blue wins.")};
    td_prose *prose = &writer->prose;
    bool bare = writer->game->setting[TD_SET_BARE];
    td_verdict verdict = td_verdict_at(writer->game->tree, td_opening(writer->game));
    td_add(prose, TD_WORDS(outcome[verdict.outcome]));
    if (bare)
        td_end_paragraph(prose);
    if (verdict.n == 1) {
        td_say(prose, TD_WORDS("Red's node {x} is the whole tree, so blue has nothing to take.", {"x", verdict.x}));
        return;
    }
    td_say(prose, verdict.n == 2
                      ? TD_WORDS("Red's node {x} leaves one other node, in one of three regions:", {"x", verdict.x})
                      : TD_WORDS("Red's node {x} cuts the other {count} nodes into three regions:", {"x", verdict.x},
                                 {"count", verdict.n - 1}));
    if (!bare)
        say_regions(writer, verdict);
    td_say(prose, TD_WORDS("Blue can never cross {x}, so one region is the most that blue can get.", {"x", verdict.x}));
    say_replies(writer, verdict);
    td_say(prose, about_opening(writer, verdict));
    if (!writer->style.also_heap)
        return;
    td_add(prose, TD_WORDS("Note: this list was read in LeetCode's level order. In heap order it is also valid, but a "
                           "different tree."));
    if (!bare)
        td_add(prose, TD_WORDS("To read it so, give --layout heap."));
    td_end_paragraph(prose);
}
