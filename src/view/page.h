/* What every view writes to: a sink, a style, and room for one list of labels. */
#ifndef TD_VIEW_PAGE_H
#define TD_VIEW_PAGE_H

#include "base/out.h"
#include "game/game.h"

typedef struct td_page {
    const td_game *game;
    td_style style;
    int32_t *labels; /* room for n */
    td_out out;

    /* td_say holds a word back until it knows whether the line has room for it. */
    char word[64];
    size_t word_length, spaces, column;
} td_page;

/* Writes sentences, wrapped to the style's columns. Each must end its last line before `out` is used. */
void td_say(td_page *page, const char *format, ...) TD_PRINTF(2);

/* Says "1, 2 and 3", or sums up a long list. `last` is "and" or "or". */
void td_say_labels(td_page *page, const int32_t *labels, uint32_t count, uint32_t most, const char *last);

static inline const char *td_capital_name(td_player player)
{
    return player == TD_RED ? "Red" : "Blue";
}

static inline const char *td_region_name(int way)
{
    return way == TD_LEFT ? "left" : way == TD_RIGHT ? "right" : "parent side";
}

/* verdict_words.c */
void td_say_verdict(td_page *page);

/* commentary.c */
void td_say_turn(td_page *page);
void td_say_hint(td_page *page);
void td_say_last_move(td_page *page);
void td_say_review(td_page *page);
void td_say_game(td_page *page);

/* json.c */
void td_put_explanation_json(td_page *page);

#endif
