#include "io/progress.h"

#include "io/descriptor.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { TICKS_A_SECOND = 4, LINE_WIDTH = 48, UNKNOWN = -1 };

static const char *_Atomic activity;
static _Atomic int percent;
static volatile sig_atomic_t ticks, paused, shown;

/* A signal handler may not call printf. */
static char *append_number(char *to, int number, const char *unit)
{
    to = stpcpy(to, ", ");
    int power = 1;
    while (number / power >= 10)
        power *= 10;
    for (; power; power /= 10)
        *to++ = (char)('0' + number / power % 10);
    return stpcpy(to, unit);
}

/* Spaces erase the old line, since a dumb terminal knows no escapes. */
static void draw_line(const char *doing)
{
    char line[LINE_WIDTH + 32] = "\r", *end = line + 1;
    if (doing) {
        end = stpcpy(stpcpy(end, "treeduel: "), doing);
        if (percent != UNKNOWN)
            end = append_number(end, percent, "%");
        end = append_number(end, 1 + ticks / TICKS_A_SECOND, " s");
    }
    memset(end, ' ', (size_t)(line + sizeof line - end));
    line[LINE_WIDTH] = '\r';
    shown = doing != NULL;
    write_all(STDERR_FILENO, line, LINE_WIDTH + 1);
}

static void tick(int signal_number)
{
    (void)signal_number;
    int saved = errno;
    if (!paused)
        draw_line(activity);
    ticks++;
    errno = saved;
}

void progress_start(const char *doing)
{
    if (!activity && !isatty(STDERR_FILENO))
        return;
    percent = UNKNOWN;
    if (atomic_exchange(&activity, doing))
        return;
    ticks = paused = 0;
    struct sigaction action = {.sa_handler = tick, .sa_flags = SA_RESTART};
    sigaction(SIGALRM, &action, NULL);
    struct itimerval timer = {.it_value = {1, 0}, .it_interval = {0, 1000000 / TICKS_A_SECOND}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

void progress_set(uint64_t done, uint64_t total)
{
    percent = !total ? UNKNOWN : done < total ? (int)(100.0 * (double)done / (double)total) : 100;
}

void progress_stop(void)
{
    if (!activity)
        return;
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
    progress_pause(true);
    activity = NULL;
}

void progress_pause(bool erase)
{
    paused = true;
    if (erase && shown)
        draw_line(NULL);
}

void progress_resume(void)
{
    paused = false;
}
