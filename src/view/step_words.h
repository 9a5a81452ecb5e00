/* A step of the algorithm, in words. */
#ifndef TD_VIEW_STEP_WORDS_H
#define TD_VIEW_STEP_WORDS_H

#include "game/steps.h"
#include "words/sentence.h"

enum { TD_MOST_STEP_SENTENCES = 5 };

/* The event's name in JSON, and in the marks of a program. */
const char *td_step_name(const td_step *step);

/* The title of its picture. */
td_sentence td_step_title(const td_tree *tree, const td_step *step, bool no_spoilers);

/* Stores what just happened, and returns how many sentences that takes: one, but for the verdict. */
int td_step_sentences(const td_tree *tree, const td_step *step, td_sentence says[TD_MOST_STEP_SENTENCES]);

#endif
