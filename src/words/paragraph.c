/* Sentences joined into a paragraph, and written: wrapped as a terminal shows it, with no locale, or escaped. */
#include "base/escape.h"
#include "words/sentence.h"

#include <stdlib.h>

typedef struct range {
    uint32_t first, last;
} range;

/* Each table ends with zeros. */
static const range combining[] = {{0x0300, 0x036F}, {0x0E31, 0x0E31}, {0x0E34, 0x0E3A}, {0x0E47, 0x0E4E},
                                  {0x200B, 0x200F}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0, 0}};
static const range wide[] = {{0x1100, 0x115F}, {0x2E80, 0x303E},   {0x3041, 0xA4CF},
                             {0xAC00, 0xD7A3}, {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},
                             {0xFF01, 0xFF60}, {0x20000, 0x3FFFD}, {0, 0}};

/* Marks that may not end a line, and marks that may not start one. */
static const uint_least32_t opening[] = U"([{（［“‘「『《【", closing[] = U")]},.:;!?）］”’」』》】，。、：；！？";

static bool within(const range *table, uint32_t code)
{
    while (table->last && code > table->last)
        table++;
    return table->last && code >= table->first;
}

static bool among(const uint_least32_t *marks, uint32_t code)
{
    while (*marks && *marks != code)
        marks++;
    return *marks;
}

/* 2 columns for a Chinese character, and 0 for a Thai vowel or tone above or below its consonant. */
static size_t display_width(const char *text, size_t size)
{
    size_t width = 0;
    for (size_t at = 0; at < size;) {
        uint32_t code = td_utf8_take(text, size, &at);
        width += within(combining, code) ? 0 : within(wide, code) ? 2 : 1;
    }
    return width;
}

size_t td_width_of(td_prose *prose, td_sentence sentence)
{
    size_t start = prose->size;
    td_fill(prose, &sentence);
    size_t width = prose->size > start ? display_width(prose->text + start, prose->size - start) : 0;
    prose->size = start;
    return width;
}

/* A wide mark, such as the Chinese full stop, brings its own space. Thai ends a sentence with no mark, and one space
 * only parts its phrases. So a sentence with no mark gets two. */
static const char *space_after(const char *text, size_t size)
{
    size_t at = size - 1;
    while (at > 0 && (text[at] & 0xC0) == 0x80)
        at--;
    uint32_t last = td_utf8_take(text, size, &at);
    if (text[size - 1] == ' ' || (within(wide, last) && among(closing, last)))
        return "";
    return strchr(".:!?]", text[size - 1]) ? " " : "  ";
}

void td_add(td_prose *prose, td_sentence sentence)
{
    if (prose->size > 0)
        td_add_raw(prose, "%s", space_after(prose->text, prose->size));
    td_fill(prose, &sentence);
}

/* A translation marks with a zero-width space where a line may break inside a phrase. The mark is never written.
 * This gives its size, or 0 if none is there. */
static size_t soft_break_at(const td_prose *prose, size_t at)
{
    return prose->size - at >= 3 && memcmp(prose->text + at, "\xE2\x80\x8B", 3) == 0 ? 3 : 0;
}

static bool may_break(uint32_t before, uint32_t after)
{
    return after == ' ' || ((within(wide, before) || within(wide, after)) && !within(combining, after) &&
                            !among(opening, before) && !among(closing, after));
}

/* The end of the piece that must stay on one line: a word, or a Chinese character with its punctuation. Thai breaks
 * only at spaces and soft breaks, since nothing else shows where its words end. */
static size_t end_of_word(const td_prose *prose, size_t start)
{
    size_t end = start, next = start;
    for (uint32_t before = 0; end < prose->size && !soft_break_at(prose, end); end = next) {
        uint32_t code = td_utf8_take(prose->text, prose->size, &next);
        if (end > start && may_break(before, code))
            break;
        before = code;
    }
    return end;
}

void td_end_wrapped(td_prose *prose)
{
    for (size_t at = 0, column = 0; at < prose->size;) {
        size_t spaces = 0;
        for (; at < prose->size && prose->text[at] == ' '; at++)
            spaces++;
        size_t end = end_of_word(prose, at), width = display_width(prose->text + at, end - at);
        if (column > 0 && prose->columns > 0 && column + spaces + width > prose->columns) {
            td_put(prose->out, "\n");
            column = 0;
            spaces = 2;
        }
        td_put_spaces(prose->out, spaces);
        td_put_bytes(prose->out, prose->text + at, end - at);
        column += spaces + width;
        at = end + soft_break_at(prose, end);
    }
    prose->size = 0;
}

void td_end_paragraph(td_prose *prose)
{
    td_end_wrapped(prose);
    td_put(prose->out, "\n");
}

void td_say(td_prose *prose, td_sentence sentence)
{
    td_add(prose, sentence);
    td_end_paragraph(prose);
}

td_status td_close_prose(td_prose *prose, td_error *error)
{
    td_end_wrapped(prose);
    free(prose->text);
    return prose->starved ? td_fail_memory(error) : td_out_close(prose->out, error);
}

static void put_escaped(td_prose *prose, const td_sentence *sentence, bool json)
{
    td_fill(prose, sentence);
    for (size_t at = 0; at < prose->size;) {
        char spelt[8] = {prose->text[at]};
        if (soft_break_at(prose, at)) {
            at += soft_break_at(prose, at);
            continue;
        }
        if (!json && ((unsigned char)*spelt < ' ' || strchr("<>&", *spelt)))
            snprintf(spelt, sizeof spelt, "&#%d;", *spelt);
        at += json ? td_spell_json(prose->text + at, prose->size - at, spelt) : 1;
        td_put(prose->out, spelt);
    }
    prose->size = 0;
}

void td_say_in_xml(td_prose *prose, td_sentence sentence, const char *after)
{
    put_escaped(prose, &sentence, false);
    td_put(prose->out, after);
}

void td_say_in_json(td_prose *prose, const char *before, td_sentence sentence)
{
    td_print(prose->out, "%s\"", before);
    put_escaped(prose, &sentence, true);
    td_put(prose->out, "\"");
}
