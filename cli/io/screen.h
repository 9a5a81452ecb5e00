/* A full screen that is redrawn at each key. Away from a terminal, the frames follow one another. */
#ifndef CLI_IO_SCREEN_H
#define CLI_IO_SCREEN_H

#include <stddef.h>

/* A key is a byte, or one of these. */
enum { KEY_NONE = 256, KEY_CLOSED, KEY_FAILED, KEY_FORWARD, KEY_BACK, KEY_HOME, KEY_END };

/* Takes keys from that descriptor. The terminal is put back however the program ends. */
void open_screen(int keys);
void close_screen(void);

/* SIZE_MAX where there is no limit. */
size_t screen_rows(void);

/* Replaces what is on the screen by these lines. */
void show_frame(const char *lines);

/* Waits for a key. KEY_NONE only asks for a new frame, as after a change of size. KEY_FAILED leaves errno set. */
int read_key(void);

#endif
