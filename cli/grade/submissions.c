#include "grade/submissions.h"

#include "args/arguments.h"
#include "io/files.h"
#include "test/extract/markdown.h"
#include "test/source.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool names_entry(const char *path)
{
    text source = {0};
    bool does = !read_source(path, &source) && matches("[Gg]ame_*[Ww]inning", span_of_text(&source));
    text_free(&source);
    return does;
}

static void add_entry(submissions *found, char *path, size_t operand_size);

/* Returns NULL, or why nothing of it was added. */
static const char *add_folder(submissions *found, const char *path, size_t operand_size)
{
    size_t before = found->count;
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, NULL);
    for (int i = 0; i < count; i++) {
        if (!matches("^\\.\\.?$", span_of(entries[i]->d_name)))
            add_entry(found, join_path(path, entries[i]->d_name), operand_size);
        free(entries[i]);
    }
    free(entries);
    return count < 0 ? "this folder cannot be read" : found->count == before ? "this folder is empty" : NULL;
}

/* Takes the path over. Only an operand may be a link: one in a student's archive could lead to any file. */
static void add_entry(submissions *found, char *path, size_t operand_size)
{
    bool is_operand = strlen(path) == operand_size;
    const char *trouble = NULL, *extension = extension_of(path);
    struct stat status = {0};
    if ((is_operand ? stat : lstat)(path, &status) != 0) {
        trouble = "this cannot be read";
    } else if (S_ISLNK(status.st_mode)) {
        trouble = "this is a link, which is followed only if it is named on the command line";
    } else if (S_ISDIR(status.st_mode)) {
        bool is_passed = !is_operand && matches("/(\\.[^/]*|node_modules|__pycache__|__MACOSX)$", span_of(path));
        trouble = is_passed ? "this folder is hidden or a tool's own, and was not opened"
                            : add_folder(found, path, operand_size);
        if (!trouble) {
            free(path);
            return;
        }
    } else if (!S_ISREG(status.st_mode)) {
        trouble = "this is not a plain file";
    } else if (!language_with_extension(extension) && !means_markdown(extension)) {
        trouble = "this is no solution: its extension is of no language that can be tested. Unpack or rename it";
    }
    bool is_readable = S_ISREG(status.st_mode) && strcmp(path, "-") != 0;
    found->all = need(realloc(found->all, (found->count + 1) * sizeof *found->all));
    found->all[found->count++] = (submission){path, path, trouble, is_readable && names_entry(path), operand_size};
}

/* The largest folder around it that holds no other solution is its author's own; failing that, only the file is.
 * A single operand is the whole class's folder, whatever it holds. */
static size_t own_size(const submissions *found, const submission *one, bool is_only_operand)
{
    size_t size = one->own_size - (one->path[one->own_size - 1] == '/') + is_only_operand;
    for (; size < strlen(one->path); size++) {
        bool is_own = one->path[size] == '/' && size > 0;
        for (const submission *other = found->all; is_own && other < found->all + found->count; other++)
            is_own = other == one || !other->names_entry || strncmp(other->path, one->path, size + 1) != 0;
        if (is_own)
            return size;
    }
    return strlen(one->path);
}

int find_submissions(submissions *found, const arguments *args)
{
    for (char **operand = args->operands; operand < args->operands + args->operand_count; operand++) {
        struct stat status;
        if (stat(*operand, &status) != 0)
            return complain("cannot read %s: %s", *operand, strerror(errno));
        add_entry(found, format_string("%s", *operand), strlen(*operand));
    }
    if (found->count == 0)
        usage_error(args, "grade needs a folder of solutions, or their files");
    bool is_one_folder = args->operand_count == 1 && is_folder(args->operands[0]);
    size_t operand_size = strlen(args->operands[0]);
    if (is_one_folder && strlen(found->all->path) == operand_size)
        return complain("there is nothing to grade in %s: %s", args->operands[0], found->all->trouble);
    qsort(found->all, found->count, sizeof *found->all, compare_naturally); /* the path comes first */
    for (submission *each = found->all; each < found->all + found->count; each++) {
        each->own_size = own_size(found, each, is_one_folder);
        each->name += is_one_folder ? operand_size + (each->path[operand_size] == '/') : 0;
    }
    return 0;
}

void free_submissions(submissions *found)
{
    while (found->count > 0)
        free(found->all[--found->count].path);
    free(found->all);
}
