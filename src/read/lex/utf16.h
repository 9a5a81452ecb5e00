/* A UTF-16 source, read as UTF-8. */
#ifndef TD_READ_LEX_UTF16_H
#define TD_READ_LEX_UTF16_H

#include <treeduel/treeduel.h>

typedef struct td_utf16 td_utf16;

/* `early` is what was read past the byte-order mark already. Release the result with free. */
td_utf16 *td_utf16_new(td_source source, bool big_endian, const uint8_t *early, size_t size);

/* Like a td_source's `read`, for a buffer of at least 4 bytes. */
ptrdiff_t td_utf16_read(td_utf16 *decoder, uint8_t *buffer, size_t size);

#endif
