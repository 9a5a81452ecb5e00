#include "io/descriptor.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

static bool worth_retrying(int descriptor, short event)
{
    if (errno != EAGAIN)
        return errno == EINTR;
    poll(&(struct pollfd){descriptor, event, 0}, 1, -1);
    return true;
}

bool write_all(int descriptor, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, bytes + done, size - done);
        if (written < 0 && !worth_retrying(descriptor, POLLOUT))
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

ptrdiff_t read_some(int descriptor, void *buffer, size_t size)
{
    for (;;) {
        ssize_t got = read(descriptor, buffer, size);
        if (got >= 0 || !worth_retrying(descriptor, POLLIN))
            return got;
    }
}
