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

bool has_changed(const char *path, const file_state *before)
{
    file_state now = state_of(path);
    return now.st_ino != before->st_ino || now.st_size != before->st_size ||
           now.st_mtim.tv_sec != before->st_mtim.tv_sec || now.st_mtim.tv_nsec != before->st_mtim.tv_nsec;
}

/* It goes by the name, since many editors save by putting a new file in the old one's place. */
void wait_for_save(const char *path, file_state before)
{
    file_state last;
    do {
        last = state_of(path);
        poll(NULL, 0, LOOK_EVERY_MILLISECONDS);
    } while (last.st_size == 0 || !has_changed(path, &before) || has_changed(path, &last));
}
