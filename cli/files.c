#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool read_all(int descriptor, text *to, size_t most)
{
    char buffer[16 * 1024];
    ptrdiff_t got = 0;
    do {
        got = read_some(descriptor, buffer, sizeof buffer);
        if (got < 0)
            return false;
        text_add(to, buffer, (size_t)got);
    } while (got > 0 && to->size <= most);
    return true;
}

static bool write_and_close(int descriptor, const char *bytes, size_t size)
{
    if (descriptor < 0)
        return false;
    bool written = write_all(descriptor, bytes, size);
    int cause = errno;
    if (close(descriptor) != 0 && written)
        return false;
    errno = cause;
    return written;
}

static bool discard(const char *path)
{
    int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

bool create_file(const char *path, const char *bytes, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return descriptor >= 0 && (write_and_close(descriptor, bytes, size) || discard(path));
}

bool replace_file(const char *path, const char *bytes, size_t size)
{
    struct stat old;
    if (stat(path, &old) != 0) /* a link to nothing is written through */
        return create_file(path, bytes, size) ||
               (errno == EEXIST && write_and_close(open(path, O_WRONLY | O_CREAT, 0666), bytes, size));
    if (!S_ISREG(old.st_mode)) /* a device or a pipe cannot be swapped for another */
        return write_and_close(open(path, O_WRONLY), bytes, size);

    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL; /* a link stays a link */
    if (!target)
        return false;
    char *draft = format_string("%.*s/.treeduel-XXXXXX", (int)(strrchr(target, '/') - target), target);
    int descriptor = mkstemp(draft);
    bool replaced = descriptor >= 0 && ((write_and_close(descriptor, bytes, size) &&
                                         chmod(draft, old.st_mode & 0777) == 0 && rename(draft, target) == 0) ||
                                        discard(draft));
    free(draft);
    free(target);
    return replaced;
}

bool make_folders(const char *path)
{
    char *partial = format_string("%s/", path);
    bool made = true;
    for (char *slash = strchr(partial + 1, '/'); slash && made; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(partial, 0777) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(partial);
    return made;
}

const char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}
