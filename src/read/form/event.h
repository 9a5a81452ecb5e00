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
    TD_EVENT_FIELD,     /* n or x */
    TD_EVENT_CALL,      /* the variable's list with n and x */
    TD_EVENT_WHOLE,     /* no more fields can come by position */
    TD_EVENT_ANSWER,    /* true or false */
    TD_EVENT_LINE,      /* a line ends, */
    TD_EVENT_PARAGRAPH, /* or a blank one */
    TD_EVENT_ITEM,      /* an item of a list in YAML or Markdown starts */
    TD_EVENT_OPEN,      /* a record starts: a row, an object, an array or a string */
    TD_EVENT_CLOSE,
    TD_EVENT_ALTERED, /* code changes the tree whose list was at `place` */
    TD_EVENT_DAMAGE,  /* text to refuse */
    TD_EVENT_NOTE,
    TD_EVENT_END,
    TD_EVENT_DONE /* nothing is left to do about it */
} td_event_kind;

typedef struct td_event {
    td_event_kind kind;
    td_place place;
    td_variable *variable;
    td_name name;      /* of a field */
    td_cue cue;        /* of an answer */
    int delimiter;     /* that ends a bare list */
    bool named;        /* a list or field does not stand by position; a call's x is a variable */
    bool sure;         /* a field is no heading ("n: the node count"); a root is null or []; an answer is not code */
    bool held;         /* a field or answer is a record's own; a record is the value of a key */
    bool fatal;        /* nothing can be read after the damage */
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
    event->named = event->sure = event->held = event->fatal = false;
    return event;
}

/* A record's own n or x, or with no name its answer, which is unclear unless it is true or false under a cue. */
static inline void td_emit_held(td_events *events, td_name name, td_cue cue, const td_token *value)
{
    td_event *event = td_emit(events, name == TD_NAME_NONE ? TD_EVENT_ANSWER : TD_EVENT_FIELD, value->start.place);
    event->value[0] = *value;
    event->name = name;
    event->cue = cue != TD_CUE_NONE && td_is_answer(value) ? cue : TD_CUE_UNCLEAR;
    event->named = event->sure = event->held = true;
}

#endif
