/* A shortcut for many cases that are all written alike, in whatever form.
 *
 * A block is the text from the line of one list to the line of the next. Once the forms have made one case and nothing
 * else of several blocks that differ only in their values and in text that holds no case, they would do the same with
 * the next. So it is matched with their pattern, and read with no tokens. The last block of a run is left to the forms,
 * so that they end in the state that all the blocks would have left. */
#ifndef TD_READ_REPEATS_H
#define TD_READ_REPEATS_H

#include "read/assembler.h"

typedef struct td_block {
    size_t size, list; /* in bytes from its start */
    size_t stated;     /* the size of an answer that is to be checked, or 0 */
    uint32_t value[4]; /* by slot; UINT32_MAX if there is none */
} td_block;

typedef struct td_repeats {
    char pattern[256];
    int delimiter; /* of the table that the blocks are rows of, or 0 */
    bool audits;
    uint64_t lines;  /* of a block */
    unsigned streak; /* how many blocks in a row fitted it */
    uint64_t due;    /* the offset from which blocks may be taken, or 0 */
    bool running;    /* the cursor is there, */
    td_block next;   /* at this block */

    uint64_t list;                     /* the offset of the latest */
    td_spot line, block;               /* where the latest ones started */
    td_spot answer;                    /* the latest that is to be checked */
    unsigned fields, answers;          /* what came since the last list: these, */
    bool has_more;                     /* an event that no such block gives, */
    uint64_t notes, asides, variables; /* and these counts at that list */
} td_repeats;

/* Sees the events of a step that the forms have just taken. */
void td_see_step(td_repeats *repeats, const td_forms *forms, const td_assembler *assembler);

/* Returns TD_READ_ON unless it hands a case over, or the refusal of the one before. */
td_status td_take_repeat(td_repeats *repeats, td_forms *forms, td_assembler *assembler, td_error *error);

#endif
