/* A front end's sentence, or a td_error's message, in any language. */
#include "words/catalogue.h"
#include "words/sentence.h"

#include <string.h>

td_status td_sentence_write(const char *language, const char *english, const char *const *places, uint32_t columns,
                            td_sink sink, td_error *error)
{
    td_prose prose = {.out = &(td_out){.sink = sink}, .columns = columns};
    td_find_language(language, &prose.language);
    td_add(&prose, (td_sentence){.english = english, .texts = places});
    return td_close_prose(&prose, error);
}

td_status td_error_write(const td_error *told, const char *language, td_sink sink, td_error *error)
{
    td_prose prose = {.out = &(td_out){.sink = sink}};
    if (!told->sentences[0] || !td_find_language(language, &prose.language) || prose.language == 0)
        return td_sentence_write("en", told->message, NULL, 0, sink, error);
    td_error copy = *told;
    char *value = copy.values;
    for (size_t i = 0; i < TD_MOST_SENTENCES && told->sentences[i]; i++) {
        const char *name = told->sentences[i], *places[2 * TD_MOST_PLACES + 1] = {0};
        for (size_t k = 0; k < TD_MOST_PLACES && (name = strchr(name, '{')) != NULL; k++) {
            places[2 * k] = ++name;
            places[2 * k + 1] = value;
            value += strcspn(value, "\n");
            if (*value)
                *value++ = '\0';
        }
        td_add(&prose, (td_sentence){.english = told->sentences[i], .texts = places});
    }
    return td_close_prose(&prose, error);
}
