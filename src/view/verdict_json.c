/* The verdict and the explanation as JSON. Every string in it is a fixed word, so nothing needs escaping. */
#include "view/writer.h"

#include <string.h>

void td_put_json(td_out *out, const char *form, const int64_t *values)
{
    for (size_t size = strlen(form);; form++, values++) {
        char *at = td_out_room(out, size);
        for (; *form && *form != '#' && *form != '?'; form++)
            *at++ = (char)(*form == '\'' ? '"' : *form);
        out->used = (size_t)(at - out->buffer);
        if (!*form)
            return;
        if (*form == '#' && *values != TD_NONE)
            td_put_number(out, (uint32_t)*values);
        else
            td_put(out, *form == '#' ? "null" : *values ? "true" : "false");
    }
}

static void put_verdict_keys(td_out *out, const td_verdict *verdict)
{
    td_regions regions = verdict->regions;
    td_outcome outcome = verdict->outcome;
    TD_PUT_JSON(out, "{'n':#,'x':#,'win':?,'outcome':'", verdict->n, verdict->x, outcome == TD_WIN);
    td_put(out, outcome == TD_WIN ? "win" : outcome == TD_DRAW ? "draw" : "loss");
    TD_PUT_JSON(out, "','regions':{'left':#,'right':#,'parent':#},'best':#,'blue':#,'red':#", regions.left,
                regions.right, regions.parent, verdict->best, verdict->blue, verdict->n - verdict->blue);
}

td_status td_verdict_write(const td_verdict *verdict, td_sink sink, td_error *error)
{
    td_out out = {.sink = sink};
    put_verdict_keys(&out, verdict);
    td_put(&out, "}\n");
    return td_out_close(&out, error);
}

static void put_list(td_writer *writer, const char *key, td_list list)
{
    uint32_t count = td_game_list(writer->game, list, writer->labels);
    td_print(&writer->out, ",\"%s\":[", key);
    for (uint32_t i = 0; i < count; i++)
        TD_PUT_JSON(&writer->out, i ? ",#" : "#", writer->labels[i]);
    td_put(&writer->out, "]");
}

static void put_replies(td_out *out, const td_game *game)
{
    td_put(out, ",\"replies\":[");
    for (uint32_t i = 0, count = 0; i < game->tree->n; i++) {
        uint32_t y = game->by_label[i];
        if (y != td_opening(game))
            TD_PUT_JSON(out, count++ ? ",{'y':#,'blue':#,'red':#}" : "{'y':#,'blue':#,'red':#}", game->tree->label[y],
                        game->score[y], game->tree->n - game->score[y]);
    }
    td_put(out, "]");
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
    td_verdict verdict = td_verdict_at(game->tree, td_opening(game));
    put_verdict_keys(out, &verdict);
    put_replies(out, game);
    put_list(writer, "safe_x", TD_LIST_SAFE_OPENINGS);
    put_moves(out, game);
    if (td_turn(game) == TD_NOBODY)
        td_put(out, ",\"position\":{\"turn\":null");
    else
        td_print(out, ",\"position\":{\"turn\":\"%s\"", td_player_name(td_turn(game)));
    put_list(writer, "legal", TD_LIST_LEGAL);
    put_list(writer, "optimal", TD_LIST_OPTIMAL);
    TD_PUT_JSON(out, ",'blue':#,'red':#}", td_blue_final(game), verdict.n - td_blue_final(game));
    put_list(writer, "line", TD_LIST_FINISH);
    td_put(out, "}\n");
}
