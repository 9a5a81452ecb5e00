/* Characters to tokens, with a capped look-ahead. A token is lexed when it is first looked at, so nothing waits for
 * input that no form has asked for. */
#ifndef TD_READ_LEX_LEXER_H
#define TD_READ_LEX_LEXER_H

#include "read/lex/token.h"
#include "read/scan/kernel.h"

enum {
    TD_MOST_TOKENS = TD_LIMIT(256, 128),
    /* In bytes: the longest that can be looked past, and so remembered. */
    TD_LONGEST_LIST = TD_LIMIT(1024 * 1024 + 1024, 640)
};

typedef struct td_lexer {
    td_cursor cursor;
    const td_scanner *scanner;
    bool writes_none; /* the last hole began as None does */
    td_lead lead;     /* of the next token to be lexed */
    int quote;        /* that ends the string being read as text, or 0 */
    int last;         /* how the last token began that was lexed, and no newline */
    uint64_t owner;   /* the path of the word before, while a member of it may follow; or 0 */
    bool blocked;     /* an endless list was lexed last */
    struct {
        uint64_t hash, kinds;
    } met[TD_LIMIT(2048, 16)]; /* words that were classified lately */
    bool watches;              /* for a true or false among the tokens that are taken, */
    td_place loose;            /* and this is the first that no form has reported */
    td_token taken, far;
    unsigned front, count;
    td_token queue[TD_MOST_TOKENS];
} td_lexer;

const td_token *td_lex_ahead(td_lexer *lexer, unsigned ahead);

/* The token that many ahead. It stays valid until it is taken. */
static inline const td_token *td_look(td_lexer *lexer, unsigned ahead)
{
    return ahead < lexer->count ? &lexer->queue[(lexer->front + ahead) % TD_MOST_TOKENS] : td_lex_ahead(lexer, ahead);
}

/* Passes tokens that were looked at, and keeps the last as `taken`. Of an endless list it passes the opener. */
void td_take(td_lexer *lexer, unsigned count);

static inline void td_watch(td_lexer *lexer, const td_token *token)
{
    if (lexer->watches && !lexer->loose.line && td_is(token, TD_WORD_TRUTH))
        lexer->loose = token->start.place;
}

/* Makes a list of the round bracket that many ahead, if it holds one. */
void td_try_round_list(td_lexer *lexer, unsigned ahead);

/* Hands over the cursor at the start of the next token, to read characters. Lexing goes on wherever it is left. */
td_cursor *td_leave_tokens(td_lexer *lexer);

/* Forgets the tokens after the line end that was taken last. */
void td_restart_line(td_lexer *lexer);

/* Takes the next token, and lexes what follows as a text of its own, which ends before `quote` unless that is 0. */
void td_enter_text(td_lexer *lexer, int quote);

/* Takes a string as one word or number. It ends with its line at the latest. */
void td_take_string(td_lexer *lexer, td_token *string);

#endif
