/* A batch of cases, cut between them. Threads take them through the fast lane, and solve them. */
#ifndef TD_READ_THREADS_MANY_CASES_H
#define TD_READ_THREADS_MANY_CASES_H

#include "read/threads/crew.h"

/* Starts new pieces if the crew is free. `cases` have been read so far, and `x` overrides each case's own. */
void td_share_batch(td_crew *crew, td_cursor *cursor, const td_syntax *syntax, uint64_t cases, int32_t x);

/* Passes the case at the cursor if a thread has solved it, and otherwise returns NULL. */
const td_solved *td_take_solved(td_crew *crew, td_cursor *cursor);

#endif
