/* The fenced blocks of code in a Markdown file. */
#ifndef CLI_SOLUTION_EXTRACT_MARKDOWN_H
#define CLI_SOLUTION_EXTRACT_MARKDOWN_H

#include "solution/language.h"

#include "io/text.h"

typedef struct block {
    char *label;              /* the word after the fence, which may be empty */
    const language *language; /* NULL if the label names none */
    text code;
    size_t start_line, end_line;
    bool is_solution, is_joined;
    struct block *next;
} block;

/* For an extension, or a name that --language gave. */
bool means_markdown(const char *label);

/* Any other file, as one block. */
block *whole_block(const char *source, const char *label, const language *written_in);

/* `unlabelled` is NULL, or the label for a fence that has none. */
block *find_blocks(const char *markdown, const char *unlabelled);

/* A solution's code and the blocks that declare its helpers, each on its own lines. Release it with free. */
char *join_blocks(block *all, block *solution);

void free_blocks(block *all);

#endif
