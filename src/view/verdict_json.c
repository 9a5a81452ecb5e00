/* The verdict and the explanation as JSON. Every string in it is a fixed word, so nothing needs escaping. */
#include "base/memory.h"
#include "view/writer.h"

static void put_counts(td_out *out, uint32_t blue, uint32_t n)
{
    td_put(out, ",\"blue\":");
    td_put_number(out, blue);
    td_put(out, ",\"red\":");
    td_put_number(out, n - blue);
}

static void put_verdict_keys(td_out *out, const td_verdict *verdict)
{
    td_regions regions = verdict->regions;
    td_print(out, "{\"n\":%" PRIu32 ",\"x\":%" PRId32 ",\"win\":%s,\"outcome\":\"%s\"", verdict->n, verdict->x,
             verdict->outcome == TD_WIN ? "true" : "false",
             verdict->outcome == TD_WIN    ? "win"
             : verdict->outcome == TD_DRAW ? "draw"
                                           : "loss");
    td_print(out, ",\"regions\":{\"left\":%" PRIu32 ",\"right\":%" PRIu32 ",\"parent\":%" PRIu32 "}", regions.left,
             regions.right, regions.parent);
    td_put_label(out, ",\"best\":", verdict->best);
    put_counts(out, verdict->blue, verdict->n);
}

td_status td_verdict_write(const td_verdict *verdict, td_sink sink, td_error *error)
{
    td_out out;
    td_out_open(&out, sink);
    put_verdict_keys(&out, verdict);
    td_put(&out, "}\n");
    return td_out_close(&out, error);
}

static void put_list(td_writer *writer, const char *key, td_list list)
{
    uint32_t count = td_game_list(writer->game, list, writer->labels);
    td_print(&writer->out, ",\"%s\":[", key);
    for (uint32_t i = 0; i < count; i++)
        td_put_label(&writer->out, i ? "," : "", writer->labels[i]);
    td_put(&writer->out, "]");
}

static void put_replies(td_writer *writer)
{
    td_out *out = &writer->out;
    td_reply *replies = td_array(writer->game->tree->n, sizeof *replies);
    writer->starved |= !replies;
    uint32_t count = replies ? td_game_replies(writer->game, replies) : 0;
    td_put(out, ",\"replies\":[");
    for (uint32_t i = 0; i < count; i++) {
        td_put_label(out, i ? ",{\"y\":" : "{\"y\":", replies[i].y);
        put_counts(out, replies[i].blue, writer->game->tree->n);
        td_put(out, "}");
    }
    td_put(out, "]");
    free(replies);
}

static void put_moves(td_out *out, const td_game *game)
{
    td_put(out, ",\"moves\":[");
    for (uint32_t number = 1; number < game->played; number++) {
        td_move move = td_game_move(game, number);
        td_print(out, "%s{\"player\":\"%s\",\"node\":%" PRId32 ",\"lost\":%" PRIu32 "}", number > 1 ? "," : "",
                 td_player_name(move.player), move.node, move.lost);
    }
    td_put(out, "]");
}

void td_put_explanation_json(td_writer *writer)
{
    const td_game *game = writer->game;
    td_out *out = &writer->out;
    td_verdict verdict = td_verdict_at(game->tree, game->plies[0].node);
    put_verdict_keys(out, &verdict);
    put_replies(writer);
    put_list(writer, "safe_x", TD_LIST_SAFE_OPENINGS);
    put_moves(out, game);
    if (td_turn(game) == TD_NOBODY)
        td_put(out, ",\"position\":{\"turn\":null");
    else
        td_print(out, ",\"position\":{\"turn\":\"%s\"", td_player_name(td_turn(game)));
    put_list(writer, "legal", TD_LIST_LEGAL);
    put_list(writer, "optimal", TD_LIST_OPTIMAL);
    put_counts(out, td_blue_final(game), game->tree->n);
    td_put(out, "}");
    put_list(writer, "line", TD_LIST_FINISH);
    td_put(out, "}\n");
}
