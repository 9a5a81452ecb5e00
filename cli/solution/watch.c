#include "solution/watch.h"

#include <poll.h>
#include <stddef.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { LOOK_EVERY_MILLISECONDS = 100 };

file_state state_of(const char *path)
{
    file_state state;
    return stat(path, &state) == 0 ? state : (file_state){0};
}

static bool is_same(const file_state *a, const file_state *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size && a->st_mtim.tv_sec == b->st_mtim.tv_sec &&
           a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

bool has_changed(const char *path, const file_state *before)
{
    file_state state = state_of(path);
    return !is_same(&state, before);
}

/* It goes by the name, since many editors save by putting a new file in the old one's place. */
void wait_for_save(const char *path, file_state before)
{
    for (file_state last = before;;) {
        poll(NULL, 0, LOOK_EVERY_MILLISECONDS);
        file_state state = state_of(path);
        if (state.st_size > 0 && !is_same(&state, &before) && is_same(&state, &last))
            return;
        last = state;
    }
}
