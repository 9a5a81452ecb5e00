#include "commands/lesson.h"

#include <stdio.h>
#include <string.h>

static const char *language = "en";

int refuse_without_x(const char *what)
{
    return complain("%s needs x: write n and x after the list, or give it with -x", what);
}

int start_lesson(const td_case *from, const arguments *args, td_game **game)
{
    const char *moves = args->option[OPT_MOVES].text;
    td_error error;
    must(td_game_new(from->tree, game, NULL));
    language = given(args, OPT_LANG) ? args->option[OPT_LANG].text : locale_language();
    /* A locale with no catalogue gets English. */
    if (td_game_set_language(*game, language, &error) != TD_OK && given(args, OPT_LANG))
        return complain("--lang cannot be '%s': %s", quote(language).text, error.message);
    if (from->x == TD_NONE)
        return moves ? refuse_without_x("--moves") : 0;
    if (td_game_play(*game, from->x, &error) != TD_OK ||
        (moves && td_game_play_text(*game, moves, strlen(moves), &error) != TD_OK))
        return complain("%s", error.message);
    return 0;
}

const char *lesson_language(void)
{
    return language;
}

void write_sentence(td_sink to, const char *english, const char *const *places)
{
    uint32_t columns = output_style().columns;
    must(td_sentence_write(language, english, places, columns ? columns : 100, to, NULL));
}

void tell(td_sink to, const char *const *english_and_places)
{
    write_sentence(to, english_and_places[0], english_and_places + 1);
    to.write(to.context, "\n", 1);
}

numeral drawn_limit(void)
{
    numeral result;
    snprintf(result.text, sizeof result.text, "%d,%03d", TD_MAX_DRAWN / 1000, TD_MAX_DRAWN % 1000);
    return result;
}
