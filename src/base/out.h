/* Buffered writing to a td_sink. A failure is remembered, so writers check once, when they close. */
#ifndef TD_BASE_OUT_H
#define TD_BASE_OUT_H

#include "base/error.h"

/* Set the sink, and zero the rest. */
typedef struct td_out {
    td_sink sink;
    bool failed;
    size_t used;
    char buffer[8192];
} td_out;

td_status td_out_close(td_out *out, td_error *error);

char *td_out_room(td_out *out, size_t size); /* for a few bytes, which the caller adds to `used` */
void td_put_bytes(td_out *out, const char *bytes, size_t size);
void td_put(td_out *out, const char *text);
void td_put_spaces(td_out *out, size_t count);
void td_put_number(td_out *out, uint32_t number);

/* Writes as printf does. The result must be shorter than 512 bytes. */
void td_print(td_out *out, const char *format, ...) TD_PRINTF(2);

#endif
