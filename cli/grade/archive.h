/* Zips, which bsdtar reads in the open workspace. */
#ifndef CLI_GRADE_ARCHIVE_H
#define CLI_GRADE_ARCHIVE_H

#include "io/files.h"

bool is_archive(const char *name);

/* Both return NULL, or why they failed. The first adds the paths of all members to the list. */
char *list_archive(const char *path, bool in_sandbox, string_list *members);

/* Unpacks the `members` and all below them, or with none everything, into the workspace's folder UNPACKED. */
char *unpack_archive(const char *path, bool in_sandbox, const string_list *members);
#define UNPACKED "unpacked"

#endif
