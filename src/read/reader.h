/* A reader: the grammar, and the checks of a whole case. */
#ifndef TD_READ_READER_H
#define TD_READ_READER_H

#include "read/grammar.h"

struct td_reader {
    td_grammar grammar;
    bool x_optional;
    int32_t x; /* of the latest case, or TD_NONE */
    td_place x_place;
    struct td_text {
        const char *bytes;
        size_t size, at;
    } text; /* the source of td_reader_from_text */
};

typedef enum td_purpose { TD_FOR_TREE, TD_FOR_VERDICT, TD_FOR_AUDIT } td_purpose;

/* Reads a case into grammar.list, with every check but whether x is in the tree. */
td_status td_reader_next(td_reader *reader, td_purpose purpose, td_error *error);

static inline bool td_is_level_order(td_layout layout)
{
    return layout == TD_LAYOUT_DEFAULT || layout == TD_LAYOUT_LEVEL;
}

#endif
