/* The verdict straight from the reader's items. */
#ifndef TD_SOLVE_STREAM_H
#define TD_SOLVE_STREAM_H

#include "read/reader.h"

/* Solves the case that td_reader_next has just read. */
td_status td_solve_latest(td_reader *reader, td_verdict *verdict, td_error *error);

#endif
