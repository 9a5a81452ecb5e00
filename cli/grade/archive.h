/* Zips, which bsdtar reads in the sandbox. Both functions return NULL, or why they failed. */
#ifndef CLI_GRADE_ARCHIVE_H
#define CLI_GRADE_ARCHIVE_H

#include "io/files.h"

#define ARCHIVE_PATTERN "\\.([Zz][Ii][Pp]|7z|rar|tar|tgz|tar\\.gz)$"

/* Adds the members' paths, cut off below their second folder, in order of their bytes. No workspace may be open. */
char *list_archive(const char *path, string_list *members);

/* Unpacks the `members` and all below them, or with none everything, into the open workspace's folder UNPACKED. */
char *unpack_archive(const char *path, const string_list *members);
#define UNPACKED "unpacked"

#endif
