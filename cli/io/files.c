#include "io/files.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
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
    return close(descriptor) == 0 && written;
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

bool make_folders_for(const char *path, string_list *made)
{
    int cause = 0;
    for (const char *slash = path; !cause && (slash = strchr(slash + 1, '/'));) {
        char *folder = format_string("%.*s", (int)(slash - path), path);
        bool is_new = mkdir(folder, 0777) == 0;
        cause = is_new || errno == EEXIST ? 0 : errno;
        if (is_new && made)
            string_list_add(made, folder);
        else
            free(folder);
    }
    errno = cause;
    return cause == 0;
}

char *join_path(const char *folder, const char *name)
{
    return format_string("%s%s%s", folder, *folder && folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

int compare_naturally(const void *first, const void *second)
{
    const char *a = *(char *const *)first, *b = *(char *const *)second;
    int tie = strcmp(a, b);
    while (*a && *b) {
        size_t a_size = 1, b_size = 1;
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            a_size = strspn(a, "0123456789");
            b_size = strspn(b, "0123456789");
        }
        int order = a_size == b_size ? memcmp(a, b, a_size) : a_size < b_size ? -1 : 1;
        if (order != 0)
            return order;
        a += a_size;
        b += b_size;
    }
    return *a || *b ? strcmp(a, b) : tie;
}

/* Links are followed. Those that go round in a circle end in ELOOP. */
static int add_files_below(const char *folder, const char *extension, string_list *found)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, NULL), result = 0;
    if (count < 0)
        return complain("cannot read %s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        char *path = join_path(folder, entries[i]->d_name);
        bool wanted = *entries[i]->d_name != '.' && result == 0;
        if (wanted && access(path, F_OK) != 0 && errno != ENOENT)
            result = complain("cannot read %s: %s", path, strerror(errno));
        else if (wanted && is_folder(path))
            result = add_files_below(path, extension, found);
        else if (wanted && strcasecmp(extension_of(path), extension) == 0)
            string_list_add(found, need(strdup(path)));
        free(path);
        free(entries[i]);
    }
    free(entries);
    return result;
}

int list_files(const char *folder, const char *extension, string_list *found)
{
    *found = (string_list){0};
    int result = add_files_below(folder, extension, found);
    if (result != 0)
        string_list_free(found);
    if (found->count > 0)
        qsort(found->items, found->count, sizeof *found->items, compare_naturally);
    return result;
}

int list_case_files(const char *folder, string_list *found)
{
    int result = list_files(folder, "in", found);
    return result || found->count > 0 ? result : complain("there is no .in file below %s", folder);
}

const char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

char *find_beside(const char *path, const char *extension)
{
    size_t stem = strlen(path) - strlen(extension_of(path)), letters = strlen(extension);
    char *other = format_string("%.*s%s", (int)stem, path, extension);
    for (unsigned capitals = 0; capitals < 1U << letters; capitals++) {
        for (size_t i = 0; i < letters; i++)
            other[stem + i] = (char)(capitals >> i & 1 ? toupper((unsigned char)extension[i]) : extension[i]);
        struct stat status;
        if (lstat(other, &status) == 0)
            return other;
    }
    free(other);
    return NULL;
}
