/* UTF-8 text as a terminal shows it: how wide it is, and where a line may break. It needs no locale. */
#ifndef TD_WORDS_WIDTH_H
#define TD_WORDS_WIDTH_H

#include <stdbool.h>
#include <stddef.h>

/* The width in columns: 2 for a Chinese character, and 0 for a Thai vowel or tone above or below its consonant. */
size_t td_display_width(const char *text, size_t size);

/* The size of the first piece that must stay on one line: a word, or a Chinese character with its punctuation.
 * Thai breaks only at spaces, since nothing else shows where its words end. */
size_t td_unbroken_size(const char *text, size_t size);

/* Whether the text ends with a wide mark, such as the Chinese full stop, that brings its own space. */
bool td_ends_spaced(const char *text, size_t size);

#endif
