#include "base/error.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { WORDING_AT = sizeof((td_error *)0)->message - sizeof(td_wording) };

void td_describe(td_error *error, td_status code, td_place place, const char *format, ...)
{
    if (!error)
        return;
    *error = (td_error){.code = code, .line = place.line, .column = place.column};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void td_describe_more(td_error *error, const char *format, ...)
{
    if (!error)
        return;
    size_t used = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
}

const char *td_digits(char room[TD_DIGITS_ROOM], int64_t number)
{
    snprintf(room, TD_DIGITS_ROOM, "%" PRId64, number);
    return room;
}

/* The key is the FNV-1a hash of the sentence. */
uint32_t td_sentence_key(const char *english)
{
    uint32_t key = 2166136261U;
    for (; *english; english++)
        key = (key ^ (unsigned char)*english) * 16777619U;
    return key;
}

td_wording td_wording_of(const td_error *error)
{
    td_wording wording = {0};
    if (memchr(error->message, 0, WORDING_AT))
        memcpy(&wording, error->message + WORDING_AT, sizeof wording);
    return wording;
}

void td_tell(td_error *error, td_status code, td_place place, const char *const *sentence)
{
    if (error)
        *error = (td_error){.code = code, .line = place.line, .column = place.column};
    td_tell_more(error, sentence);
}

void td_tell_more(td_error *error, const char *const *sentence)
{
    if (!error)
        return;
    td_wording wording = td_wording_of(error);
    uint32_t index = wording.count++;
    assert(index < TD_MOST_SENTENCES);
    td_describe_more(error, "%s", *error->message ? "; " : "");
    size_t start = strlen(error->message), filled = 0;
    const char *text = sentence[0];
    for (const char *place; (place = strchr(text, '{')) != NULL; text = strchr(place, '}') + 1) {
        const char *value = sentence[1 + filled];
        assert(value && filled < TD_MOST_PLACES);
        wording.sentences[index].sizes[filled++] = (uint8_t)strlen(value);
        td_describe_more(error, "%.*s%s", (int)(place - text), text, value);
    }
    td_describe_more(error, "%s", text);
    size_t end = strlen(error->message);
    wording.sentences[index].key = td_sentence_key(sentence[0]);
    wording.sentences[index].start = (uint8_t)start;
    wording.sentences[index].size = (uint8_t)(end - start);
    if (end <= UINT8_MAX)
        memcpy(error->message + WORDING_AT, &wording, sizeof wording);
    else if (end < WORDING_AT)
        memset(error->message + WORDING_AT, 0, sizeof wording);
}
