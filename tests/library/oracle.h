/* An exhaustive search that knows only the rules. Sets of nodes are bit masks, by index in the model. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "support.h"

enum { ORACLE_LIMIT = 9 };

typedef struct oracle {
    int n;
    unsigned neighbours[ORACLE_LIMIT];
    uint16_t base3[1 << ORACLE_LIMIT];
    uint8_t known[19683][2]; /* by the colours in base 3 and who is next: the value plus 1 */
} oracle;

typedef struct board {
    unsigned red, blue;
    bool blue_next; /* before any pass */
} board;

void oracle_start(oracle *search, const model *tree);

/* The position after a forced pass, if there is one. */
board oracle_pass(const oracle *search, board now);

unsigned oracle_moves(const oracle *search, board now);
board oracle_play(board now, int node);

/* Blue's final count when both sides play their best. */
uint32_t oracle_value(oracle *search, board now);

#endif
