/* Whole files. Those that return false leave the cause in errno. */
#ifndef CLI_IO_FILES_H
#define CLI_IO_FILES_H

#include "io/descriptor.h"
#include "io/text.h"

/* Appends until the end, or until `to` holds more than `most` bytes. */
bool read_all(int descriptor, text *to, size_t most);

/* Makes a file that must not exist. On failure it leaves none. */
bool create_file(const char *path, const char *bytes, size_t size);

/* Makes or replaces a file. On failure an existing one is as it was. */
bool replace_file(const char *path, const char *bytes, size_t size);

/* Makes the folders on the way to a file, and adds those that are new to `made`, unless that is NULL. */
bool make_folders_for(const char *path, string_list *made);

/* A new string, to release with free. */
char *join_path(const char *folder, const char *name);

bool is_folder(const char *path);

/* For qsort, on pointers to paths. Runs of digits compare by value, and everything else by byte. */
int compare_naturally(const void *first, const void *second);

/* Lists every file below a folder that has the extension in any letter case, but for hidden ones, in natural
 * order: 2.in comes before 10.in. Returns 0, or an exit code after complaining that a folder cannot be read. */
int list_files(const char *folder, const char *extension, string_list *found);

/* Lists the .in files as list_files does, and complains if there is none. */
int list_case_files(const char *folder, string_list *found);

/* What follows the last dot of a file's name, or "". */
const char *extension_of(const char *path);

/* The file that differs from `path` only in having that extension, in any letter case. A new string, or NULL. */
char *find_beside(const char *path, const char *extension);

#endif
