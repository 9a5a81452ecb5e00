/* Whole sentences with named places: translated, filled in, and gathered into a paragraph that is wrapped or quoted. */
#ifndef TD_WORDS_SENTENCE_H
#define TD_WORDS_SENTENCE_H

#include "base/out.h"

/* What fills {labels}: "1, 2 and 3" or "1, 2 or 3". A list longer than `most` is cut short. */
typedef struct td_labels {
    const int32_t *items;
    uint32_t count, most;
    enum { TD_AND, TD_OR } joint;
} td_labels;

typedef struct td_sentence {
    const char *english;
    struct {
        const char *name;
        int64_t value;
    } numbers[11];            /* up to a NULL name */
    const char *const *texts; /* as td_sentence_write's places */
    td_labels labels;
} td_sentence;

/* TD_WORDS("Red opens at {x}.", {"x", 3}). Every sentence is written so, for xgettext to find it. */
#define TD_WORDS(...) TD_WORDS_ENDED(__VA_ARGS__, {NULL, 0})
#define TD_WORDS_ENDED(text, ...) ((td_sentence){.english = (text), .numbers = {__VA_ARGS__}})

static inline td_sentence td_listing(td_sentence sentence, td_labels labels)
{
    sentence.labels = labels;
    return sentence;
}

/* Set the first three, and zero the rest. */
typedef struct td_prose {
    td_out *out;
    uint32_t language, columns;
    char *text; /* the paragraph so far */
    size_t size, capacity;
    bool starved; /* memory ran out, and words were lost */
} td_prose;

/* Writes what is left of the paragraph, frees it, and closes `out`. */
td_status td_close_prose(td_prose *prose, td_error *error);

/* Both add a sentence: the first just as it is, and the second after the space that it needs. */
void td_fill(td_prose *prose, const td_sentence *sentence);
void td_add(td_prose *prose, td_sentence sentence);

/* Adds fewer than 128 bytes of spaces, numbers or marks. */
void td_add_raw(td_prose *prose, const char *format, ...) TD_PRINTF(2);

/* Both write the paragraph, wrapped to the columns with later lines indented. The second adds a newline. */
void td_end_wrapped(td_prose *prose);
void td_end_paragraph(td_prose *prose);

/* Adds the last sentence of a paragraph, and writes it. */
void td_say(td_prose *prose, td_sentence sentence);

/* How many columns the sentence takes on one line. */
size_t td_width_of(td_prose *prose, td_sentence sentence);

/* Outside a paragraph, these write a sentence on one line, escaped: as the text of an XML element, and as a JSON
 * string. `before` and `after` are written as they are. */
void td_say_in_xml(td_prose *prose, td_sentence sentence, const char *after);
void td_say_in_json(td_prose *prose, const char *before, td_sentence sentence);

#endif
