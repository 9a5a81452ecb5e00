/* The moves of a game, in words. */
#include "view/page.h"

enum { MOST_MOVES = 24 };

static int32_t label_of(const td_page *page, uint32_t node)
{
    return page->game->tree->label[node];
}

static void say_score(td_page *page)
{
    uint32_t blue = td_blue_final(page->game), red = page->game->tree->n - blue;
    td_say(page, "blue %" PRIu32 ", red %" PRIu32 ": %s.\n", blue, red,
           blue > red    ? "blue wins"
           : blue == red ? "a draw"
                         : "red wins");
}

static void say_pass(td_page *page, td_player player)
{
    td_say(page, "%s has no move and must pass.\n", td_capital_name(player));
}

static void say_move(td_page *page, uint32_t number)
{
    td_step step = page->game->steps[number];
    td_say(page, "%s %s %" PRId32, td_capital_name(td_mover(page->game, number)), number ? "takes" : "opens at",
           label_of(page, step.node));
    if (page->style.no_spoilers)
        td_say(page, ".\n");
    else if (step.lost)
        td_say(page, ", which costs %" PRIu32 " node%s; %" PRId32 " was best.\n", step.lost, td_plural(step.lost),
               label_of(page, step.best));
    else
        td_say(page, ", which costs nothing.\n");
}

void td_say_last_move(td_page *page)
{
    if (page->game->played)
        say_move(page, page->game->played - 1);
    else
        td_say(page, "No move has been made.\n");
}

void td_say_turn(td_page *page)
{
    td_position position = td_game_position(page->game);
    if (position.turn == TD_NOBODY) {
        td_say(page, "Game over. Final score ");
        say_score(page);
        return;
    }
    if (position.passed)
        say_pass(page, td_opponent(position.turn));
    td_say(page, "%s to move: ", td_capital_name(position.turn));
    if (position.played < 2)
        td_say(page, position.played ? "any uncoloured node" : "any node");
    else
        td_say_labels(page, page->labels, td_game_list(page->game, TD_LIST_LEGAL, page->labels), 60, "or");
    td_say(page, ".\n");
}

static const char *reason_for_hint(const td_game *game)
{
    if (game->played < 2)
        return game->played ? "it shuts red out of the largest region" : "no region around it holds more than half";
    if (td_gap(game) == 0)
        return "the colours have met, so every move is as good";
    return td_gap(game) % 2 ? "whoever steps towards the other colour now wins the race for the nodes between"
                            : "it steps towards the other colour, though every move is as good for now";
}

void td_say_hint(td_page *page)
{
    td_position position = td_game_position(page->game);
    if (position.turn == TD_NOBODY) {
        td_say_turn(page);
        return;
    }
    td_say(page, "Try %" PRId32 ": %s. Perfect play ends ", position.hint, reason_for_hint(page->game));
    say_score(page);
}

static void say_numbered_move(td_page *page, uint32_t number)
{
    td_say(page, "%4" PRIu32 ". ", number);
    say_move(page, number);
}

void td_say_review(td_page *page)
{
    uint32_t costly = 0;
    for (uint32_t number = 1; number < page->game->played; number++) {
        if (!page->game->steps[number].lost)
            continue;
        if (costly == 0)
            td_say(page, "Moves that cost nodes:\n");
        if (costly++ < MOST_MOVES)
            say_numbered_move(page, number);
    }
    if (costly == 0)
        td_say(page, "No move after red's opening cost a node.\n");
    if (costly > MOST_MOVES)
        td_say(page, "      And %" PRIu32 " more.\n", costly - MOST_MOVES);
}

static void say_every_move(td_page *page)
{
    const td_game *game = page->game;
    td_say(page, "The moves, against perfect play:\n");
    for (uint32_t number = 1; number < game->played; number++) {
        /* Whoever passes once passes for good. */
        bool again = td_mover(game, number) == td_mover(game, number - 1);
        if (again && td_mover(game, number - 1) != td_mover(game, number - 2)) {
            td_say(page, "      ");
            say_pass(page, td_opponent(td_mover(game, number)));
        }
        say_numbered_move(page, number);
    }
}

void td_say_game(td_page *page)
{
    const td_game *game = page->game;
    if (game->played <= MOST_MOVES + 1) {
        say_every_move(page);
    } else {
        td_say(page, "%" PRIu32 " moves were played. ", game->played - 1);
        td_say_review(page);
    }
    td_say_turn(page);
    if (td_turn(game) == TD_NOBODY)
        return;
    td_say(page, "A perfect finish: ");
    td_say_labels(page, page->labels, td_game_list(game, TD_LIST_FINISH, page->labels), MOST_MOVES, "and");
    td_say(page, ". It ends ");
    say_score(page);
}
