/* Running a language's build.sh in the workspace. languages/common.sh describes the script's side.
 * web/code/worker_bridge.c has the page's form of these two functions. */
#ifndef CLI_SOLUTION_BUILD_SCRIPT_H
#define CLI_SOLUTION_BUILD_SCRIPT_H

#include "solution/extract/extract.h"
#include "solution/subject.h"

typedef enum attempt { RUNS, DOES_NOT_COMPILE, DOES_NOT_LOAD, LACKS_SOMETHING } attempt;

/* Puts the language's files in a fresh workspace. `label` is the extension or name that chose the language.
 * Both exit with a message if they cannot write. */
void write_build_script(const extract *taken, subject *last, const char *path, const char *label);

void put_in_workspace(const char *name, const char *bytes);

/* Builds the copy as it now is, and starts the driver. What a build that worked has said, such as warnings, goes
 * to `remarks`. The reason for a failure is in the subject's child. */
attempt run_build_script(const extract *taken, subject *tested, text *remarks);

#endif
