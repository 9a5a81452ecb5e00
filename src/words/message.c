/* A front end's sentence, or a td_error's message, in any language. */
#include "words/catalogue.h"
#include "words/sentence.h"

#include <stdlib.h>
#include <string.h>

/* The sentences end at one with no English. */
static td_status write_all(const char *language, const td_sentence *sentences, uint32_t columns, td_sink sink,
                           td_error *error)
{
    td_out out;
    td_out_open(&out, sink);
    td_prose prose = {.out = &out, .columns = columns};
    td_find_language(language, &prose.language);
    for (; sentences->english; sentences++)
        td_add(&prose, *sentences);
    td_end_wrapped(&prose);
    free(prose.text);
    return prose.starved ? td_fail_memory(error) : td_out_close(&out, error);
}

td_status td_sentence_write(const char *language, const char *english, const char *const *places, uint32_t columns,
                            td_sink sink, td_error *error)
{
    return write_all(language, (td_sentence[2]){{.english = english, .texts = places}}, columns, sink, error);
}

td_status td_error_write(const td_error *told, const char *language, td_sink sink, td_error *error)
{
    uint32_t index;
    if (!told->sentences[0] || !td_find_language(language, &index) || index == 0)
        return td_sentence_write("en", told->message, NULL, 0, sink, error);
    td_sentence sentences[TD_MOST_SENTENCES + 1] = {0};
    const char *places[TD_MOST_SENTENCES][2 * TD_MOST_PLACES + 1] = {0};
    td_error copy = *told;
    char *value = copy.values;
    for (size_t i = 0; i < TD_MOST_SENTENCES && told->sentences[i]; i++) {
        const char *name = told->sentences[i];
        sentences[i] = (td_sentence){.english = name, .texts = places[i]};
        for (size_t k = 0; k < TD_MOST_PLACES && (name = strchr(name, '{')) != NULL; k++) {
            places[i][2 * k] = ++name;
            places[i][2 * k + 1] = value;
            value += strcspn(value, "\n");
            if (*value)
                *value++ = '\0';
        }
    }
    return write_all(language, sentences, 0, sink, error);
}
