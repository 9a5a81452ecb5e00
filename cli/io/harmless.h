/* Other people's text, made safe to show in a terminal. */
#ifndef CLI_IO_HARMLESS_H
#define CLI_IO_HARMLESS_H

#include <treeduel/treeduel.h>

/* The length of the character that starts there, or 0 if it is not UTF-8. */
size_t character_size(const char *bytes, size_t size);

/* Writes UTF-8 as it is, but escapes broken bytes, marks that reorder text, and every control character
 * that `kept` does not hold. */
void write_harmless(td_sink to, const char *bytes, size_t size, const char *kept);

/* Writes it as a JSON string, with the same characters escaped. A broken byte becomes U+FFFD. */
void write_json_string(td_sink to, const char *bytes, size_t size);

#endif
