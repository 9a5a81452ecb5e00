/* What the commands that teach share: a game in the user's language, and sentences of their own in it. */
#ifndef CLI_COMMANDS_LESSON_H
#define CLI_COMMANDS_LESSON_H

#include "io/text.h"

/* Starts a game with the case's x, if it has one, and any --moves, in the language of --lang or else of the locale.
 * Returns 0 or an exit code. Free the game either way. */
int start_lesson(const td_case *from, const arguments *args, td_game **game);

/* Says that a command or an option needs x, and returns the exit code. */
int refuse_without_x(const char *what);

/* The language that start_lesson chose. */
const char *lesson_language(void);

/* Writes a sentence of the catalogues in that language, wrapped to the terminal, with no newline. */
void write_sentence(td_sink to, const char *english, const char *const *places);

/* TELL(sink, "Took back {node}.", "node", "3") writes it as a line. xgettext looks for this name. */
#define TELL(to, ...) tell(to, (const char *const[]){__VA_ARGS__, NULL})
void tell(td_sink to, const char *const *english_and_places);

/* TD_MAX_DRAWN, with a comma after its thousands. */
numeral drawn_limit(void);

#endif
