/* What every view writes with, and the views that are not pictures. */
#ifndef TD_VIEW_WRITER_H
#define TD_VIEW_WRITER_H

#include "game/game.h"
#include "game/steps.h"
#include "words/sentence.h"

typedef struct td_writer {
    const td_game *game;
    td_view view;
    td_style style;
    int32_t *labels; /* room for n */
    td_out out;
    td_prose prose; /* writes to `out`, so end its paragraph before using that */
} td_writer;

typedef void td_teller(td_writer *writer);

/* verdict_words.c */
td_teller td_say_verdict;

/* commentary.c. td_result picks a sentence by who wins under perfect play, and fills its {blue}, {red} and {x}. */
td_teller td_say_turn, td_say_hint, td_say_last_move, td_say_news, td_say_refusal, td_say_review, td_say_game;
td_teller td_put_moves_json;
td_sentence td_result(const td_game *game, const char *blue_wins, const char *red_wins, const char *draw);

/* verdict_json.c. TD_PUT_JSON writes a form with its values in turn: each # is a number, or null for TD_NONE, and each
 * ? is true or false. A ' stands for a ". */
#define TD_PUT_JSON(out, form, ...) td_put_json(out, form, (const int64_t[]){__VA_ARGS__})
void td_put_json(td_out *out, const char *form, const int64_t *values);
td_teller td_put_explanation_json;

/* step_words.c. The first fills the places that any step has, such as {node} and {size}. The last says what just
 * happened: in paragraphs, or as the strings of a JSON array. */
td_sentence td_about_step(const td_tree *tree, const td_step *step, const char *english);
td_sentence td_step_title(const td_writer *writer, const td_step *step);
void td_tell_step(td_writer *writer, const td_step *step, bool json);

/* call_log.c and debugger.c */
td_teller td_say_trace, td_put_trace_json, td_say_step, td_put_step_json;

#endif
