/* What a picture's marks mean: as the entries of a diagram's key, and as sentences below a text picture. */
#include "view/diagram.h"

#include <assert.h>

static td_sentence about(const td_scene *scene, const char *english)
{
    td_verdict verdict = scene->verdict;
    return TD_WORDS(english, {"x", verdict.x}, {"best", verdict.best}, {"left", verdict.regions.left},
                    {"right", verdict.regions.right}, {"parent", verdict.regions.parent});
}

static td_key *list_node_keys(const td_game *game, const td_scene *scene, td_key *key)
{
    if (scene->step.number || scene->calls) {
        *key++ = (td_key){.figure.owner = TD_RED, .meaning = TD_WORDS("red's x")};
        *key++ = (td_key){.figure.call = TD_CALL_CURRENT, .meaning = TD_WORDS("current call")};
        *key++ = (td_key){.figure.call = TD_CALL_WAITING, .meaning = TD_WORDS("on the stack")};
        *key++ = (td_key){.figure.call = TD_CALL_DONE, .meaning = TD_WORDS("returned")};
    } else if (game->played == 0) {
        *key++ = (td_key){.meaning = TD_WORDS("uncoloured")};
    } else if (game->played == 1) {
        *key++ = (td_key){.figure.owner = TD_RED, .meaning = TD_WORDS("red's x")};
        if (scene->opening)
            *key++ = (td_key){.figure.best = true, .meaning = about(scene, TD_MARK("best reply: {best}"))};
    } else {
        uint32_t blue = game->held_by_blue, red = game->played - blue;
        *key++ = (td_key){.figure.owner = TD_RED, .meaning = TD_WORDS("red holds {count}", {"count", red})};
        *key++ = (td_key){.figure.owner = TD_BLUE, .meaning = TD_WORDS("blue holds {count}", {"count", blue})};
        *key++ = (td_key){.kind = TD_KEY_ORDER, .meaning = TD_WORDS("move number")};
    }
    return key;
}

int td_list_keys(const td_writer *writer, const td_scene *scene, td_key keys[TD_MOST_KEYS])
{
    static const char *const region[] = {[TD_LEFT] = TD_MARK("left: {count}"),
                                         [TD_RIGHT] = TD_MARK("right: {count}"),
                                         [TD_UP] = TD_MARK("parent side: {count}")};
    const td_game *game = writer->game;
    td_key *key = list_node_keys(game, scene, keys);
    if (scene->calls)
        *key++ = (td_key){.kind = TD_KEY_RETURNED, .meaning = TD_WORDS("your result")};
    if (scene->sizes)
        *key++ = (td_key){.kind = TD_KEY_SIZE, .meaning = TD_WORDS("subtree size")};
    for (int way = 0; way < TD_WAYS && (scene->opening || (scene->step.number && !writer->style.no_spoilers)); way++)
        *key++ =
            (td_key){.kind = TD_KEY_TINT,
                     .figure.region = way,
                     .meaning = TD_WORDS(region[way], {"count", td_tree_region(scene->tree, td_opening(game), way)}),
                     .to_come = !scene->opening};
    if (scene->scores)
        *key++ =
            (td_key){.kind = TD_KEY_SCORE,
                     .meaning = game->setting[TD_SET_SCORE_MOVES] ? TD_WORDS("blue's final count after this move")
                                                                  : TD_WORDS("blue's final count if it starts here")};
    assert(key <= keys + TD_MOST_KEYS);
    return (int)(key - keys);
}

static void say_moves_in_order(td_writer *writer)
{
    td_add(&writer->prose, TD_WORDS("Red is (round) and blue is [square]. In move order:"));
    for (uint32_t number = 0; number < writer->game->played; number++) {
        td_move move = td_game_move(writer->game, number);
        td_add_raw(&writer->prose, move.player == TD_RED ? " (%" PRId32 ")" : " [%" PRId32 "]", move.node);
    }
    td_end_paragraph(&writer->prose);
}

void td_say_key(td_writer *writer, const td_scene *scene)
{
    const char *regions = TD_MARK("Regions: left {left}, right {right}, parent side {parent}.");
    td_prose *prose = &writer->prose;
    uint32_t played = writer->game->played;
    bool marks_moves = played > (writer->view == TD_VIEW_EXPLANATION ? 1 : 0); /* its verdict tells of x anyway */
    if (marks_moves || scene->sizes || scene->scores)
        td_end_paragraph(prose);
    if (scene->calls) {
        td_say(prose, TD_WORDS("{ } current call   * waiting   = returned   # true size   ( ) x"));
        return;
    }
    if (scene->step.number) {
        /* The same lines at every step, so that the frames have one size. */
        td_say(prose, scene->title);
        td_say(prose, about(scene, scene->opening     ? regions
                                   : scene->step.kept ? TD_MARK("Kept at x: left {left}, right {right}.")
                                                      : TD_MARK("Nothing is kept at x yet.")));
        td_say(prose,
               about(scene, TD_MARK("({x}) is x, { } marks the current call, and * a call that waits on the stack.")));
    } else if (marks_moves && scene->opening) {
        td_add(prose, about(scene, TD_MARK("({x}) is red and <{best}> is blue's best reply.")));
        td_say(prose, about(scene, regions));
    } else if (marks_moves && played == 1) {
        td_say(prose, about(scene, TD_MARK("({x}) is x, where red opened.")));
    } else if (marks_moves) {
        say_moves_in_order(writer);
    }
    if (scene->scores)
        td_say(prose, writer->game->setting[TD_SET_SCORE_MOVES]
                          ? TD_WORDS("After each colon: blue's final count, if that node is the next move.")
                          : TD_WORDS("After each colon: blue's final count, if blue's first move is that node."));
    if (scene->sizes)
        td_say(prose, TD_WORDS("After each #: the size of that node's subtree."));
}
