/* A long list, cut at commas. */
#ifndef TD_READ_THREADS_LONG_LIST_H
#define TD_READ_THREADS_LONG_LIST_H

#include "read/threads/crew.h"

/* To be called after each batch of a list that is sound so far, and has begun to forget its labels. It appends
 * the pieces that begin at the cursor, and starts new ones. */
void td_share_list(td_crew *crew, td_cursor *cursor, td_syntax *syntax, td_items *items, td_recall *recall);

#endif
