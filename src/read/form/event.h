/* What the forms report. They recognise text and know nothing of the case in hand: read/assembler.c makes the cases. */
#ifndef TD_READ_FORM_EVENT_H
#define TD_READ_FORM_EVENT_H

#include "read/form/variables.h"

#include <assert.h>

typedef enum td_event_kind {
    TD_EVENT_LIST,      /* a claimed list: the lexer's next token, or the variable's */
    TD_EVENT_SPARE,     /* an unclaimed list: the variable's, or with none another key's in an object */
    TD_EVENT_NAMELESS,  /* a list in an object that is no case so far */
    TD_EVENT_NO_TREE,   /* a root that is no list; the variable is the list that it had before */
    TD_EVENT_NULL_TREE, /* the same, but it is null or [] */
    TD_EVENT_FIELD,     /* n or x */
    TD_EVENT_CALL,      /* the variable's list with n and x */
    TD_EVENT_ANSWER,    /* true or false */
    TD_EVENT_LOOSE,     /* one that no form takes for an answer */
    TD_EVENT_WHOLE,     /* no more fields can come by position; from here to CLOSE, events only bound a case */
    TD_EVENT_SENTENCE,  /* a sentence ends, */
    TD_EVENT_LINE,      /* or a line, */
    TD_EVENT_PARAGRAPH, /* or a blank one */
    TD_EVENT_ITEM,      /* an item of a list in YAML or Markdown starts */
    TD_EVENT_HEADING,   /* what follows is about another case: "[[case]]", "Example 2", a function's first line */
    TD_EVENT_OPEN,      /* a record starts: a row, an object, an array, a string or a block comment */
    TD_EVENT_CLOSE,
    TD_EVENT_ALTERED, /* code changes the variable */
    TD_EVENT_DAMAGE,  /* text to refuse; with a variable, it is about that list */
    TD_EVENT_NOTE,
    TD_EVENT_END,
    TD_EVENT_DONE /* nothing is left to do about it */
} td_event_kind;

typedef enum td_flag {
    TD_NAMED = 1 << 0,       /* a list or field stands under its name, and not by position */
    TD_HELD = 1 << 1,        /* a field or answer fills a record's own key or cell */
    TD_ASSIGNED = 1 << 2,    /* a field has =, so it is no heading such as "n: the node count" */
    TD_ENDS_PHRASE = 1 << 3, /* a field's name is the last of several words, as in "best x: 1" */
    TD_BY_VARIABLE = 1 << 4, /* a call's x is not written in it */
    TD_MAY_BE_CODE = 1 << 5, /* an answer's label may be a solution's own variable */
    TD_MAY_LEAD = 1 << 6,    /* an answer that starts a paragraph is for a case later in it */
    TD_BEFORE_LIST = 1 << 7, /* an answer has a list later on its line */
    TD_UNDER_KEY = 1 << 8,   /* a record is the value of a key */
    TD_COMMENT = 1 << 9,     /* a record is a block comment */
    TD_ABOVE_LIST = 1 << 10, /* a bare answer has its line to itself, and the next line has a list */
    TD_FATAL = 1 << 11       /* nothing can be read after the damage */
} td_flag;

typedef struct td_event {
    td_event_kind kind;
    td_place place;
    td_variable *variable;
    td_name name;      /* of a field */
    td_cue cue;        /* of an answer */
    int delimiter;     /* that ends a bare list */
    unsigned flags;    /* td_flag's */
    td_token value[2]; /* a call's n and x, by name, of which n may be empty; otherwise just the first */
    td_error message;
} td_event;

/* The events of one step. A list from the lexer is the last of them. */
typedef struct td_events {
    td_event queue[6];
    unsigned front, count;
} td_events;

static inline td_event *td_emit(td_events *events, td_event_kind kind, td_place place)
{
    assert(events->count < sizeof events->queue / sizeof *events->queue);
    td_event *event = &events->queue[events->count++];
    event->kind = kind;
    event->place = place;
    event->variable = NULL;
    event->delimiter = 0;
    event->flags = 0;
    return event;
}

/* n or x, or with no name an answer, which is unclear unless it is true or false. */
static inline void td_emit_value(td_events *events, td_name name, td_cue cue, const td_token *value, unsigned flags)
{
    td_event *event = td_emit(events, name == TD_NAME_NONE ? TD_EVENT_ANSWER : TD_EVENT_FIELD, value->start.place);
    event->value[0] = *value;
    event->name = name;
    event->cue = td_is_answer(value) ? cue : TD_CUE_UNCLEAR;
    event->flags = flags;
}

#endif
