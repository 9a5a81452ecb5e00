#include "io/screen.h"

#include "io/output.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static struct {
    int keys;
    bool typed, full; /* the keys come from a terminal; the frames go to one that can be redrawn */
    struct termios usual;
} screen;

static volatile sig_atomic_t is_taken;

static void send_codes(const char *codes)
{
    if (screen.full && write(STDOUT_FILENO, codes, strlen(codes)) < 0)
        return; /* the next frame reports it */
}

/* Both of these also run in a signal handler. */
static void take_terminal(void)
{
    struct termios raw = screen.usual;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    is_taken = true;
    if (screen.typed)
        tcsetattr(screen.keys, TCSANOW, &raw);
    send_codes("\033[?1049h\033[?25l\033[?7l"); /* the other screen, with no cursor and no wrapping */
}

void close_screen(void)
{
    if (!is_taken)
        return;
    send_codes("\033[?7h\033[?25h\033[?1049l");
    if (screen.typed)
        tcsetattr(screen.keys, TCSANOW, &screen.usual);
    is_taken = false;
}

static void catch_signal(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_NODEFER};
    sigaction(number, &action, NULL);
}

/* Lets the signal do what it would, on a terminal as it was. Only a stop comes back. */
static void on_signal(int number)
{
    if (number == SIGWINCH)
        return;
    int cause = errno;
    bool was_taken = is_taken;
    close_screen();
    catch_signal(number, SIG_DFL);
    raise(number);
    catch_signal(number, on_signal);
    if (was_taken)
        take_terminal();
    errno = cause;
}

void open_screen(int keys)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP, SIGWINCH};
    const char *kind = getenv("TERM");
    screen.keys = keys;
    screen.typed = tcgetattr(keys, &screen.usual) == 0;
    screen.full = screen.typed && isatty(STDOUT_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
    atexit(close_screen);
    for (size_t i = 0; screen.typed && i < sizeof signals / sizeof *signals; i++)
        catch_signal(signals[i], on_signal);
    take_terminal();
}

size_t screen_rows(void)
{
    struct winsize window;
    return screen.full && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row ? window.ws_row : SIZE_MAX;
}

void show_frame(const char *lines)
{
    if (screen.full) {
        print("\033[H");
        for (size_t row = 0, rows = screen_rows(); *lines && row < rows; row++) {
            int length = (int)strcspn(lines, "\n");
            print("%s\033[K%.*s", row ? "\n" : "", length, lines);
            lines += length + (lines[length] == '\n');
        }
        print("\033[J");
    } else {
        print("%s\n", lines);
    }
    flush_output();
}

/* The next byte of an escape sequence, or 0 if none comes at once. */
static unsigned char read_more(void)
{
    struct pollfd waiting = {.fd = screen.keys, .events = POLLIN};
    unsigned char byte = 0;
    return poll(&waiting, 1, 50) > 0 && read(screen.keys, &byte, 1) == 1 ? byte : 0;
}

static int read_escape(void)
{
    unsigned char opener = read_more(), first = opener == '[' || opener == 'O' ? read_more() : 0, last = first;
    while (last && last < '@')
        last = read_more();
    /* Down, right and page down go forward; up, left and page up go back. */
    static const int keys[UCHAR_MAX + 1] = {
        ['B'] = KEY_FORWARD, ['C'] = KEY_FORWARD, ['6'] = KEY_FORWARD, ['A'] = KEY_BACK, ['D'] = KEY_BACK,
        ['5'] = KEY_BACK,    ['H'] = KEY_HOME,    ['1'] = KEY_HOME,    ['F'] = KEY_END,  ['4'] = KEY_END};
    int key = keys[last == '~' ? first : last];
    return key ? key : opener ? KEY_NONE : KEY_CLOSED;
}

int read_key(void)
{
    enum { END_OF_TEXT = 4, ESCAPE = 27 };
    unsigned char byte = 0;
    ssize_t got = 0;
    do /* a script may part its keys by lines */
        got = read(screen.keys, &byte, 1);
    while (got == 1 && !screen.typed && (byte == '\n' || byte == '\r'));
    if (got < 0)
        return errno == EINTR ? KEY_NONE : KEY_FAILED;
    return got == 0 || byte == END_OF_TEXT ? KEY_CLOSED : byte == ESCAPE ? read_escape() : byte;
}
