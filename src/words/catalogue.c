#include "words/catalogue.h"

#include <string.h>

const char *td_language(uint32_t index)
{
    const td_catalogue *catalogue = td_catalogues;
    for (; index > 0 && catalogue->code; index--)
        catalogue++;
    return catalogue->code;
}

static int folded(char c)
{
    return c == '_' ? '-' : c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* The length of the code if the tag starts with it, else 0. */
static size_t match(const char *code, const char *tag)
{
    size_t length = 0;
    while (code[length] && folded(code[length]) == folded(tag[length]))
        length++;
    return !code[length] && (!tag[length] || strchr("-_.@", tag[length])) ? length : 0;
}

bool td_find_language(const char *tag, uint32_t *language)
{
    size_t longest = 0;
    for (uint32_t i = 0; td_catalogues[i].code; i++) {
        size_t length = match(td_catalogues[i].code, tag);
        if (length > longest) {
            longest = length;
            *language = i;
        }
    }
    return longest > 0;
}

const char *td_translate(uint32_t language, const char *english)
{
    /* The empty sentence would find a catalogue's header. */
    for (const td_translation *entry = td_catalogues[language].entries; *english && entry->english; entry++)
        if (*entry->english == *english && *entry->translated && strcmp(entry->english, english) == 0)
            return entry->translated;
    return english;
}
