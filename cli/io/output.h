/* Results to stdout and messages to stderr. A failed write ends the program, so callers need not check. */
#ifndef CLI_IO_OUTPUT_H
#define CLI_IO_OUTPUT_H

#include "args/command.h"
#include "search/text.h"

void open_output(const arguments *args);
void put_bytes(const char *bytes, size_t size);
void print(const char *format, ...) PRINTF_LIKE(1);
void flush_output(void);
td_sink output_sink(void);

/* The width, character set and colours that suit stdout, or a file. */
td_style output_style(void);
td_style file_style(void);

/* The locale of messages, such as "th_TH.UTF-8"; "en" outside a UTF-8 locale. */
const char *locale_language(void);

/* Each writes one line to stderr, with its control characters escaped. A line of 0 is no position. A complaint returns
 * EXIT_TROUBLE. */
#define complain(...) complain_at("treeduel", 0, 0, __VA_ARGS__)
#define complain_at(...) report_at(true, __VA_ARGS__)
#define note_at(...) ((void)report_at(false, __VA_ARGS__))
int report_at(bool is_error, const char *who, uint64_t line, uint64_t column, const char *format, ...) PRINTF_LIKE(5);

/* For --json: an error as a record on stdout. The next complaint also writes one of that kind, unless it is NULL. */
void print_error_record(const char *kind, const char *message);
void record_next_error(const char *kind);

#endif
