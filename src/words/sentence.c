#include "words/sentence.h"

#include "base/escape.h"
#include "base/memory.h"
#include "words/catalogue.h"
#include "words/width.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void append(td_prose *prose, const char *bytes, size_t size)
{
    char *text = td_grow(prose->text, &prose->capacity, (uint64_t)prose->size + size + 1, 1);
    prose->starved |= !text;
    if (!text)
        return;
    memcpy(text + prose->size, bytes, size);
    prose->text = text;
    prose->size += size;
}

void td_add_raw(td_prose *prose, const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(length >= 0 && (size_t)length < sizeof text);
    append(prose, text, (size_t)length);
}

/* The name may point into a sentence, where a brace ends it. */
static bool is_place(const char *text, const char *name)
{
    size_t length = strcspn(name, "}");
    return text[0] == '{' && strncmp(text + 1, name, length) == 0 && text[length + 1] == '}';
}

static void fill(td_prose *prose, const td_sentence *sentence);

/* A list's ending is a sentence of its own, whose {labels} are the others. So this recurses once. */
static void fill_labels(td_prose *prose, td_labels labels)
{
    if (labels.most && labels.count > 1) {
        uint32_t others = labels.count > labels.most ? labels.most - 1 : labels.count - 1;
        td_sentence list = labels.count > labels.most
                               ? TD_WORDS("{labels} and {count} more", {"count", labels.count - others})
                           : labels.choice ? TD_WORDS("{labels} or {last}", {"last", labels.items[others]})
                                           : TD_WORDS("{labels} and {last}", {"last", labels.items[others]});
        list.labels = (td_labels){.items = labels.items, .count = others};
        fill(prose, &list);
        return;
    }
    for (uint32_t i = 0; i < labels.count; i++) {
        /* TRANSLATORS: what parts the numbers of a list. */
        td_sentence comma = TD_WORDS(", ");
        if (i > 0)
            fill(prose, &comma);
        td_add_raw(prose, "%" PRId32, labels.items[i]);
    }
}

/* Returns false unless `text` starts with a place that the sentence has a value for. */
static bool fill_place(td_prose *prose, const td_sentence *sentence, const char *text)
{
    for (size_t i = 0; sentence->numbers[i].name; i++) {
        if (is_place(text, sentence->numbers[i].name)) {
            td_add_raw(prose, "%" PRId64, sentence->numbers[i].value);
            return true;
        }
    }
    for (const char *const *pair = sentence->texts; pair && *pair; pair += 2) {
        if (is_place(text, pair[0])) {
            append(prose, pair[1], strlen(pair[1]));
            return true;
        }
    }
    if (!sentence->labels.items || !is_place(text, "labels"))
        return false;
    fill_labels(prose, sentence->labels);
    return true;
}

static void fill(td_prose *prose, const td_sentence *sentence)
{
    for (const char *text = td_translate(prose->language, sentence->english); *text;) {
        size_t size = 1 + strcspn(text + 1, "{");
        if (fill_place(prose, sentence, text))
            size = 1 + strcspn(text, "}");
        else
            append(prose, text, size);
        text += size;
    }
}

/* Thai ends a sentence with no mark, and one space only parts its phrases. So a sentence with no mark gets two. */
static size_t spaces_after(const char *text, size_t size)
{
    if (size == 0 || text[size - 1] == ' ' || td_ends_spaced(text, size))
        return 0;
    return strchr(".:!?]", text[size - 1]) ? 1 : 2;
}

void td_add(td_prose *prose, td_sentence sentence)
{
    append(prose, "  ", spaces_after(prose->text, prose->size));
    fill(prose, &sentence);
}

size_t td_width_of(td_prose *prose, td_sentence sentence)
{
    size_t start = prose->size;
    fill(prose, &sentence);
    size_t width = prose->size > start ? td_display_width(prose->text + start, prose->size - start) : 0;
    prose->size = start;
    return width;
}

/* A translation marks with a zero-width space where a line may break inside a phrase. The mark is never written. */
static const char soft_break[] = "\xE2\x80\x8B";
enum { SOFT_BREAK_SIZE = sizeof soft_break - 1 };

static bool breaks_softly(const td_prose *prose, size_t at)
{
    return prose->size - at >= SOFT_BREAK_SIZE && memcmp(prose->text + at, soft_break, SOFT_BREAK_SIZE) == 0;
}

static size_t word_size(const td_prose *prose, size_t at)
{
    size_t size = 0, most = td_unbroken_size(prose->text + at, prose->size - at);
    while (size < most && !breaks_softly(prose, at + size))
        size++;
    return size;
}

void td_end_wrapped(td_prose *prose)
{
    for (size_t at = 0, column = 0; at < prose->size;) {
        size_t spaces = 0;
        for (; at < prose->size && prose->text[at] == ' '; at++)
            spaces++;
        const char *word = prose->text + at;
        size_t size = word_size(prose, at), width = td_display_width(word, size);
        if (column > 0 && prose->columns > 0 && column + spaces + width > prose->columns) {
            td_put(prose->out, "\n");
            column = 0;
            spaces = 2;
        }
        td_put_spaces(prose->out, spaces);
        td_put_bytes(prose->out, word, size);
        column += spaces + width;
        at += size + (breaks_softly(prose, at + size) ? SOFT_BREAK_SIZE : 0);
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

static void put_escaped(td_prose *prose, bool json)
{
    for (size_t at = 0; at < prose->size;) {
        char spelt[8] = {prose->text[at]};
        if (breaks_softly(prose, at)) {
            at += SOFT_BREAK_SIZE;
            continue;
        }
        if (!json && ((unsigned char)*spelt < ' ' || strchr("<>&", *spelt)))
            snprintf(spelt, sizeof spelt, "&#%d;", *spelt);
        at += json ? td_spell_json(prose->text + at, prose->size - at, spelt) : 1;
        td_put(prose->out, spelt);
    }
    prose->size = 0;
}

void td_end_as_xml(td_prose *prose)
{
    put_escaped(prose, false);
}

void td_end_as_json(td_prose *prose)
{
    td_put(prose->out, "\"");
    put_escaped(prose, true);
    td_put(prose->out, "\"");
}
