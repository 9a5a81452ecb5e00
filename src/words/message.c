/* A td_error's message in another language. */
#include "words/catalogue.h"
#include "words/sentence.h"

#include <string.h>

/* Adds a sentence with the first of the values, which it splits off. Returns the others. */
static char *add_told(td_prose *prose, const char *english, char *values)
{
    const char *places[2 * TD_MOST_PLACES + 1] = {0}, *name = english;
    for (size_t i = 0; i < TD_MOST_PLACES && (name = strchr(name, '{')) != NULL; i++) {
        places[2 * i] = ++name;
        places[2 * i + 1] = values;
        values += strcspn(values, "\n");
        if (*values)
            *values++ = '\0';
    }
    td_add(prose, (td_sentence){.english = english, .texts = places});
    return values;
}

td_status td_error_write(const td_error *told, const char *language, td_sink sink, td_error *error)
{
    td_out out;
    td_out_open(&out, sink);
    td_prose prose = {.out = &out};
    td_find_language(language, &prose.language);
    td_error copy = *told;
    char *values = copy.values;
    for (size_t i = 0; prose.language != 0 && i < TD_MOST_SENTENCES && told->sentences[i]; i++)
        values = add_told(&prose, told->sentences[i], values);
    if (prose.size == 0)
        td_put(&out, told->message);
    return td_close_prose(&prose, error);
}
