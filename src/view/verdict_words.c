/* The verdict, in words. */
#include "view/page.h"

#include <stdio.h>

enum { MOST_LABELS = 8, MOST_SCORES = 3 };

static void say_regions(td_page *page, td_verdict verdict)
{
    static const int ways[] = {TD_UP, TD_LEFT, TD_RIGHT};
    static const char *const share[] = {
        [TD_LOSS] = "the largest, but under", [TD_DRAW] = "exactly", [TD_WIN] = "more than"};
    int digits = snprintf(NULL, 0, "%" PRIu32, verdict.blue);
    for (int i = 0; i < TD_WAYS; i++) {
        uint32_t size = td_tree_region(page->game->tree, page->game->steps[0].node, ways[i]);
        td_say(page, "  %-11s  %*" PRIu32, td_region_name(ways[i]), digits, size);
        if (size == verdict.blue)
            td_say(page, "   %s half of %" PRIu32, share[verdict.outcome], verdict.n);
        td_say(page, "\n");
    }
}

/* Lists the replies with the highest score below `below`, and returns that score. */
static uint32_t next_best_replies(td_page *page, uint32_t below, uint32_t *count)
{
    const td_game *game = page->game;
    uint32_t best = 1;
    *count = 0;
    for (uint32_t i = 0; i < game->tree->n; i++) {
        uint32_t y = game->by_label[i], score = game->score[y];
        if (score < best || score >= below)
            continue;
        *count = score > best ? 0 : *count;
        best = score;
        page->labels[(*count)++] = game->tree->label[y];
    }
    return best;
}

static void say_counts(td_page *page, uint32_t blue)
{
    td_say(page, " (blue %" PRIu32 ", red %" PRIu32 ")", blue, page->game->tree->n - blue);
}

static void say_replies(td_page *page, td_verdict verdict)
{
    uint32_t count = 0, score = next_best_replies(page, verdict.n, &count), others = 0;
    td_say(page, "Best reply: ");
    td_say_labels(page, page->labels, count, MOST_LABELS, "or");
    say_counts(page, score);
    for (uint32_t y = 0; y < verdict.n; y++)
        others += page->game->score[y] > verdict.n / 2 && page->game->score[y] < score;
    if (verdict.outcome == TD_WIN)
        td_say(page, others ? ". Also winning: " : ". No other reply wins");
    for (int group = 0; others && group < MOST_SCORES; group++) {
        score = next_best_replies(page, score, &count);
        td_say_labels(page, page->labels, count, MOST_LABELS, "and");
        say_counts(page, score);
        others -= count;
        if (others)
            td_say(page, "; ");
    }
    if (others)
        td_say(page, "and %" PRIu32 " more", others);
    td_say(page, ".\n");
}

static void say_opening(td_page *page, td_verdict verdict)
{
    uint32_t count = td_game_list(page->game, TD_LIST_SAFE_OPENINGS, page->labels);
    if (verdict.outcome == TD_WIN) {
        td_say(page, "Red could have %s by opening at ", count == 1 ? "won" : "drawn");
        td_say_labels(page, page->labels, count, MOST_LABELS, "or");
        td_say(page, ".\n");
    } else if (count == 1) {
        td_say(page, "Red chose well: any other opening would have lost.\n");
    } else {
        td_say(page, "Red could do no better: opening at %" PRId32 " draws too, and no opening wins.\n",
               page->labels[page->labels[0] == verdict.x]);
    }
}

void td_say_verdict(td_page *page)
{
    static const char *const outcome[] = {[TD_LOSS] = "Red wins", [TD_DRAW] = "A draw", [TD_WIN] = "Blue wins"};
    td_verdict verdict = td_verdict_at(page->game->tree, page->game->steps[0].node);
    td_say(page, "%s. Red's node %" PRId32, outcome[verdict.outcome], verdict.x);
    if (verdict.n == 1) {
        td_say(page, " is the whole tree, so blue has nothing to take.\n");
        return;
    }
    if (verdict.n == 2)
        td_say(page, " leaves one other node, in one of three regions:\n");
    else
        td_say(page, " cuts the other %" PRIu32 " nodes into three regions:\n", verdict.n - 1);
    say_regions(page, verdict);
    td_say(page, "Blue can never cross %" PRId32 ", so one region is the most that blue can get.\n", verdict.x);
    say_replies(page, verdict);
    say_opening(page, verdict);
    if (page->style.also_heap)
        td_say(page, "Note: this list was read in LeetCode's level order. In heap order (--layout heap) it is also "
                     "valid, but a different tree.\n");
}
