/* A td_error's message in another language. */
#include "words/catalogue.h"
#include "words/sentence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *english_of(uint32_t language, uint32_t key)
{
    const td_translation *entry = td_catalogues[language].entries;
    while (entry->english && td_sentence_key(entry->english) != key)
        entry++;
    return entry->english;
}

/* `said` is `english` with its places filled by values of those sizes. Both are cut up into names and values. */
static void take_places(char *english, char *said, const uint8_t *sizes, const char **places)
{
    char *end = said + strlen(said);
    for (int i = 0; i < TD_MOST_PLACES; i++) {
        char *name = strchr(english, '{');
        if (!name || name - english + sizes[i] > end - said)
            return;
        *places++ = name + 1;
        *places++ = said += name - english;
        said += sizes[i];
        english = strchr(name, '}') + 1;
        *said = english[-1] = '\0';
    }
}

td_status td_error_write(const td_error *told, const char *language, td_sink sink, td_error *error)
{
    td_out out;
    td_out_open(&out, sink);
    td_prose prose = {.out = &out};
    td_find_language(language, &prose.language);
    td_wording wording = td_wording_of(told);
    if (wording.count == 0 || wording.count > TD_MOST_SENTENCES || prose.language == 0) {
        td_put(&out, told->message);
        wording.count = 0;
    }
    for (uint32_t i = 0; i < wording.count; i++) {
        char said[sizeof told->message], names[sizeof told->message];
        const char *places[2 * TD_MOST_PLACES + 1] = {0};
        const char *english = english_of(prose.language, wording.sentences[i].key);
        snprintf(said, sizeof said, "%.*s", wording.sentences[i].size, told->message + wording.sentences[i].start);
        snprintf(names, sizeof names, "%s", english ? english : "");
        take_places(names, said, wording.sentences[i].sizes, places);
        td_add(&prose, (td_sentence){.english = english ? english : said, .texts = places});
    }
    td_end_wrapped(&prose);
    free(prose.text);
    return prose.starved ? td_fail_memory(error) : td_out_close(&out, error);
}
