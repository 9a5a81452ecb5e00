/* Filling in the places of a sentence. */
#include "words/sentence.h"

#include "base/memory.h"
#include "words/catalogue.h"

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
    return strncmp(text + 1, name, length) == 0 && text[length + 1] == '}';
}

/* A list's ending is a sentence of its own, whose {labels} are the others. So this recurses once. */
static void fill_labels(td_prose *prose, td_labels labels)
{
    if (labels.most && labels.count > 1) {
        uint32_t others = labels.count > labels.most ? labels.most - 1 : labels.count - 1;
        td_sentence list = labels.count > labels.most
                               ? TD_WORDS("{labels} and {count} more", {"count", labels.count - others})
                           : labels.joint == TD_OR ? TD_WORDS("{labels} or {last}", {"last", labels.items[others]})
                                                   : TD_WORDS("{labels} and {last}", {"last", labels.items[others]});
        list.labels = (td_labels){.items = labels.items, .count = others};
        td_fill(prose, &list);
        return;
    }
    for (uint32_t i = 0; i < labels.count; i++) {
        /* TRANSLATORS: what parts the numbers of a list. */
        td_sentence comma = TD_WORDS(", ");
        if (i > 0)
            td_fill(prose, &comma);
        td_add_raw(prose, "%" PRId32, labels.items[i]);
    }
}

/* `text` starts with a brace. Returns false unless that opens a place which the sentence has a value for. */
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

void td_fill(td_prose *prose, const td_sentence *sentence)
{
    for (const char *text = td_translate(prose->language, sentence->english); *text;) {
        size_t size = 1 + strcspn(text + 1, "{");
        if (*text == '{' && fill_place(prose, sentence, text))
            size = 1 + strcspn(text, "}");
        else
            append(prose, text, size);
        text += size;
    }
}
