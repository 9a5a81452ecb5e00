/* Every word that the reader knows, by kind. A word may be of several kinds. */
#ifndef TD_READ_LEX_VOCABULARY_H
#define TD_READ_LEX_VOCABULARY_H

#include <stdbool.h>
#include <stdint.h>

typedef enum td_word {
    TD_WORD_N, /* these three are in the order of td_name */
    TD_WORD_X,
    TD_WORD_ROOT,
    TD_WORD_HOLE,
    TD_WORD_SOME,
    TD_WORD_CALL,
    TD_WORD_RANGE, /* between two numbers, it makes them no single one */

    TD_WORD_INPUT,
    TD_WORD_INPUT_KEY, /* means the same in an object */
    TD_WORD_OUTPUT,
    TD_WORD_EXPLANATION,
    TD_WORD_STDOUT,
    TD_WORD_CASE, /* with a number, it heads one */
    TD_WORD_OF,
    TD_WORD_VALUE, /* "the value of x" is x, and "the depth of x" is not */

    TD_WORD_TRUE,
    TD_WORD_FALSE,
    TD_WORD_TRUTH, /* either, also as part of an assertion's name */
    TD_WORD_EXPECTED,
    TD_WORD_CUE,     /* may label an answer, */
    TD_WORD_NOT_CUE, /* unless it is also one of these */
    TD_WORD_CORRECT,
    TD_WORD_ATTEMPT,
    TD_WORD_LOSER,   /* "Red wins" is no heading for blue's answer */
    TD_WORD_OWN_CUE, /* a solution may call its own variable so */
    TD_WORD_DENY,    /* an assertion of what is not so */
    TD_WORD_RETURNS,
    TD_WORD_IF,
    TD_WORD_WHEN,

    TD_WORD_BOOL,
    TD_WORD_TYPE,
    TD_WORD_SELF,
    TD_WORD_NODE,
    TD_WORD_NEW,
    TD_WORD_PREFIX, /* stands before a value, and leaves it as it is */
    TD_WORD_RETURN,
    TD_WORD_DEFINE,
    TD_WORD_LAMBDA,
    TD_WORD_CONTROL, /* opens a loop or a branch */
    TD_WORD_DECLARE,
    TD_WORD_FOR,
    TD_WORD_IN,
    TD_WORD_SIDE,
    TD_WORD_LISTER,  /* a function that makes a list of its arguments, */
    TD_WORD_BUILDER, /* a tree of a list, */
    TD_WORD_SERIES,  /* a series from its ends, */
    TD_WORD_CHANGE,  /* or another list of a list */
    TD_WORD_COPY,    /* a method that gives the same list */
    TD_WORD_LENGTH,
    TD_WORDS
} td_word;

/* The bits of all the kinds that a token's text is of, in any letter case. */
uint64_t td_classify(const char *text);
bool td_spells(const char *text, td_word kind);

/* `pattern` is in lower case, and a * at its end stands for any text. */
bool td_matches(const char *text, const char *pattern);

#endif
