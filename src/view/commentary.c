/* The moves of a game, in words. */
#include "view/writer.h"

enum { MOST_MOVES = 24, MOST_CHOICES = 60 };
#define LIST_INDENT "      "

td_sentence td_result(const td_game *game, const char *blue_wins, const char *red_wins, const char *draw)
{
    uint32_t blue = td_blue_final(game), red = game->tree->n - blue;
    const char *english = blue > red ? blue_wins : blue < red ? red_wins : draw;
    return TD_WORDS(english, {"blue", blue}, {"red", red}, {"x", game->tree->label[td_opening(game)]});
}

static td_sentence forecast(const td_game *game)
{
    return td_result(game, TD_MARK("Perfect play ends blue {blue}, red {red}: blue wins."),
                     TD_MARK("Perfect play ends blue {blue}, red {red}: red wins."),
                     TD_MARK("Perfect play ends blue {blue}, red {red}: a draw."));
}

/* The pass that lets `mover` move again. */
static td_sentence pass_to(td_player mover)
{
    return mover == TD_RED ? TD_WORDS("Blue has no move and must pass.") : TD_WORDS("Red has no move and must pass.");
}

static td_sentence move_sentence(const td_writer *writer, uint32_t number)
{
    enum { OPENING, BY_RED, BY_BLUE };
    enum { UNTOLD, NOTHING, ONE, MANY };
    static const char *const english[][4] = {
        [OPENING] = {[UNTOLD] = TD_MARK("Red opens at {node}."),
                     [NOTHING] = TD_MARK("Red opens at {node}, which costs nothing."),
                     [ONE] = TD_MARK("Red opens at {node}, which costs 1 node; {best} was best."),
                     [MANY] = TD_MARK("Red opens at {node}, which costs {lost} nodes; {best} was best.")},
        [BY_RED] = {[UNTOLD] = TD_MARK("Red takes {node}."),
                    [NOTHING] = TD_MARK("Red takes {node}, which costs nothing."),
                    [ONE] = TD_MARK("Red takes {node}, which costs 1 node; {best} was best."),
                    [MANY] = TD_MARK("Red takes {node}, which costs {lost} nodes; {best} was best.")},
        [BY_BLUE] = {[UNTOLD] = TD_MARK("Blue takes {node}."),
                     [NOTHING] = TD_MARK("Blue takes {node}, which costs nothing."),
                     [ONE] = TD_MARK("Blue takes {node}, which costs 1 node; {best} was best."),
                     [MANY] = TD_MARK("Blue takes {node}, which costs {lost} nodes; {best} was best.")}};
    const td_game *game = writer->game;
    const int32_t *label = game->tree->label;
    td_ply ply = game->plies[number];
    int who = number == 0 ? OPENING : td_mover(game, number) == TD_RED ? BY_RED : BY_BLUE;
    int cost = writer->style.no_spoilers ? UNTOLD : ply.lost == 0 ? NOTHING : ply.lost == 1 ? ONE : MANY;
    return TD_WORDS(english[who][cost], {"node", label[ply.node]}, {"lost", ply.lost},
                    {"best", ply.lost ? label[ply.best] : TD_NONE});
}

void td_say_last_move(td_writer *writer)
{
    uint32_t played = writer->game->played;
    td_say(&writer->prose, played ? move_sentence(writer, played - 1) : TD_WORDS("No move has been made."));
}

/* In a list, a move has its number, and a pass stands below the words of the moves. */
static void say_moves(td_writer *writer, uint32_t first, uint32_t end, bool listed)
{
    for (uint32_t number = first; number < end; number++) {
        if (number > first && td_follows_first_pass(writer->game, number)) {
            td_add_raw(&writer->prose, "%s", listed ? LIST_INDENT : "");
            td_say(&writer->prose, pass_to(td_mover(writer->game, number)));
        }
        if (listed)
            td_add_raw(&writer->prose, "%4" PRIu32 ". ", number);
        td_say(&writer->prose, move_sentence(writer, number));
    }
}

void td_say_news(td_writer *writer)
{
    int32_t point = td_game_undo_point(writer->game);
    say_moves(writer, point == TD_NONE ? 0 : (uint32_t)point, writer->game->played, false);
}

void td_say_refusal(td_writer *writer)
{
    const td_game *game = writer->game;
    td_say(&writer->prose,
           game->refusal ? TD_WORDS(game->refusal, {"node", game->refused}) : TD_WORDS("No move has been refused."));
}

static td_sentence turn_sentence(td_writer *writer, td_player turn)
{
    const td_game *game = writer->game;
    if (turn == TD_NOBODY)
        return td_result(game, TD_MARK("Game over. Final score blue {blue}, red {red}: blue wins."),
                         TD_MARK("Game over. Final score blue {blue}, red {red}: red wins."),
                         TD_MARK("Game over. Final score blue {blue}, red {red}: a draw."));
    if (game->played < 2)
        return game->played ? TD_WORDS("Blue to move: any uncoloured node.") : TD_WORDS("Red to move: any node.");
    return td_listing(
        turn == TD_RED ? TD_WORDS("Red to move: {labels}.") : TD_WORDS("Blue to move: {labels}."),
        (td_labels){writer->labels, td_game_list(game, TD_LIST_LEGAL, writer->labels), MOST_CHOICES, TD_OR});
}

void td_say_turn(td_writer *writer)
{
    td_position position = td_game_position(writer->game);
    if (position.passed)
        td_say(&writer->prose, pass_to(position.turn));
    td_say(&writer->prose, turn_sentence(writer, position.turn));
}

static const char *hint_for(const td_game *game)
{
    if (game->played < 2)
        return game->played ? TD_MARK("Try {node}: it shuts red out of the largest region.")
                            : TD_MARK("Try {node}: no region around it holds more than half.");
    if (td_gap(game) == 0)
        return TD_MARK("Try {node}: the colours have met, so every move is as good.");
    return td_gap(game) % 2
               ? TD_MARK("Try {node}: whoever steps towards the other colour now wins the race for the nodes between.")
               : TD_MARK("Try {node}: it steps towards the other colour, though every move is as good for now.");
}

void td_say_hint(td_writer *writer)
{
    td_position position = td_game_position(writer->game);
    if (position.turn == TD_NOBODY) {
        td_say_turn(writer);
        return;
    }
    td_add(&writer->prose, TD_WORDS(hint_for(writer->game), {"node", position.hint}));
    td_say(&writer->prose, forecast(writer->game));
}

void td_say_review(td_writer *writer)
{
    uint32_t costly = 0;
    for (uint32_t number = 1; number < writer->game->played; number++) {
        if (!writer->game->plies[number].lost)
            continue;
        if (costly == 0)
            td_say(&writer->prose, TD_WORDS("Moves that cost nodes:"));
        if (costly++ < MOST_MOVES)
            say_moves(writer, number, number + 1, true);
    }
    if (costly == 0)
        td_say(&writer->prose, TD_WORDS("No move after red's opening cost a node."));
    if (costly > MOST_MOVES) {
        td_add_raw(&writer->prose, LIST_INDENT);
        td_say(&writer->prose, TD_WORDS("And {count} more.", {"count", costly - MOST_MOVES}));
    }
}

void td_say_game(td_writer *writer)
{
    const td_game *game = writer->game;
    if (game->played <= MOST_MOVES + 1) {
        td_say(&writer->prose, TD_WORDS("The moves, against perfect play:"));
        say_moves(writer, 1, game->played, true);
    } else {
        td_add(&writer->prose, TD_WORDS("{count} moves were played.", {"count", game->played - 1}));
        td_say_review(writer);
    }
    td_say_turn(writer);
    if (td_turn(game) == TD_NOBODY)
        return;
    td_labels finish = {writer->labels, td_game_list(game, TD_LIST_FINISH, writer->labels), MOST_MOVES, TD_AND};
    td_say(&writer->prose, td_listing(TD_WORDS("A perfect finish: {labels}."), finish));
    td_say(&writer->prose, forecast(game));
}

static void put_row(td_writer *writer, uint32_t number, td_move move, td_sentence says)
{
    const td_game *game = writer->game;
    td_out *out = &writer->out;
    td_print(out, "%s{\"number\":%" PRIu32 ",\"player\":\"%s\"", number ? "," : "", number,
             td_player_name(move.player));
    TD_PUT_JSON(out, ",'node':#,'lost':#,'best':#", move.node, move.lost,
                move.lost ? game->tree->label[game->plies[number].best] : TD_NONE);
    td_say_in_json(&writer->prose, ",\"says\":", says);
    td_put(out, "}");
}

void td_put_moves_json(td_writer *writer)
{
    td_put(&writer->out, "[");
    for (uint32_t number = 0; number < writer->game->played; number++) {
        td_move move = td_game_move(writer->game, number);
        if (td_follows_first_pass(writer->game, number))
            put_row(writer, number, (td_move){td_opponent(move.player), TD_NONE, 0}, pass_to(move.player));
        put_row(writer, number, move, move_sentence(writer, number));
    }
    td_put(&writer->out, "]\n");
}
