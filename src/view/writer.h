/* What every view writes with, and the views that are not pictures. */
#ifndef TD_VIEW_WRITER_H
#define TD_VIEW_WRITER_H

#include "game/game.h"
#include "words/sentence.h"

typedef struct td_writer {
    const td_game *game;
    td_style style;
    int32_t *labels; /* room for n */
    td_out out;
    td_prose prose; /* writes to `out`, so end its paragraph before using that */
    bool starved;   /* memory ran out */
} td_writer;

/* The first `count` of the writer's labels, joined by "and", or by "or". */
static inline td_labels td_all_of(const td_writer *writer, uint32_t count, uint32_t most)
{
    return (td_labels){writer->labels, count, most, false};
}

static inline td_labels td_one_of(const td_writer *writer, uint32_t count, uint32_t most)
{
    return (td_labels){writer->labels, count, most, true};
}

/* In JSON, after `before`: TD_NONE is null. */
static inline void td_put_label(td_out *out, const char *before, int32_t label)
{
    td_put(out, before);
    if (label == TD_NONE)
        td_put(out, "null");
    else
        td_put_number(out, (uint32_t)label);
}

/* verdict_words.c */
void td_say_verdict(td_writer *writer);

/* commentary.c */
void td_say_turn(td_writer *writer);
void td_say_hint(td_writer *writer);
void td_say_last_move(td_writer *writer);
void td_say_news(td_writer *writer);
void td_say_refusal(td_writer *writer);
void td_say_review(td_writer *writer);
void td_say_game(td_writer *writer);
void td_put_moves_json(td_writer *writer);

/* verdict_json.c */
void td_put_explanation_json(td_writer *writer);

/* call_log.c */
void td_say_trace(td_writer *writer);
void td_put_trace_json(td_writer *writer);

/* debugger.c */
void td_say_step(td_writer *writer);
void td_put_step_json(td_writer *writer);

#endif
