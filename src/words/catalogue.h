/* The translations of po/, which cmake/catalogues.cmake turns into C. */
#ifndef TD_WORDS_CATALOGUE_H
#define TD_WORDS_CATALOGUE_H

#include <treeduel/treeduel.h>

typedef struct td_translation {
    const char *english, *translated;
} td_translation;

typedef struct td_catalogue {
    const char *code;
    const td_translation *entries; /* ends with NULLs */
} td_catalogue;

/* A language is an index into this. English, with no entries, is 0. It ends with NULLs. */
extern const td_catalogue td_catalogues[];

/* Finds the language of a tag such as "zh-CN" or "th_TH.UTF-8". If there is none it returns false, and changes nothing.
 */
bool td_find_language(const char *tag, uint32_t *language);

/* The translation, or `english` where there is none. */
const char *td_translate(uint32_t language, const char *english);

#endif
