#include "grade/submissions.h"

#include "args/arguments.h"
#include "solution/extract/markdown.h"
#include "solution/source.h"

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
        bool is_skipped = !is_operand && matches("/(\\.[^/]*|node_modules|__pycache__|__MACOSX)$", span_of(path));
        trouble = is_skipped ? "this folder is hidden or a tool's own, and was not opened"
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
    bool is_file = S_ISREG(status.st_mode), is_solution = is_file && strcmp(path, "-") != 0 && names_entry(path);
    bool is_helper = is_file && !is_solution && (language_with_extension(extension) || strcmp(extension, "h") == 0);
    size_t class_size = operand_size - (path[operand_size - 1] == '/');
    found->all = need(realloc(found->all, (found->count + 1) * sizeof *found->all));
    found->all[found->count++] = (submission){path, path, trouble, is_solution, is_helper, class_size};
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
    if (is_one_folder && strcmp(found->all->path, args->operands[0]) == 0)
        return complain("there is nothing to grade in %s: %s", args->operands[0], found->all->trouble);
    qsort(found->all, found->count, sizeof *found->all, compare_naturally); /* the path comes first */
    for (submission *each = found->all; is_one_folder && each < found->all + found->count; each++)
        each->name += ++each->class_size; /* a single operand is the whole class's folder, whatever it holds */
    return 0;
}

/* The largest folder around it that holds no other solution is its author's own. Where even its own folder holds
 * another, that may be a classmate's or the author's test of it, so it sees only the helpers beside it. */
string_list own_files(const submissions *found, const submission *one)
{
    const submission *end = found->all + found->count;
    string_list own = {0};
    size_t size = 0; /* of a folder's path, with its slash */
    for (const char *slash = one->path + one->class_size; (slash = strchr(slash, '/'));) {
        size = (size_t)(++slash - one->path);
        bool is_own = size > 1;
        for (const submission *other = found->all; is_own && other < end; other++)
            is_own = other == one || !other->names_entry || strncmp(other->path, one->path, size) != 0;
        if (is_own) {
            string_list_add(&own, format_string("%.*s", (int)size, one->path));
            return own;
        }
    }
    for (const submission *other = found->all; other < end; other++) {
        bool is_beside = size && strncmp(other->path, one->path, size) == 0 && !strchr(other->path + size, '/');
        if (other == one || (other->is_helper && is_beside))
            string_list_add(&own, format_string("%s", other->path));
    }
    return own;
}

void free_submissions(submissions *found)
{
    while (found->count > 0)
        free(found->all[--found->count].path);
    free(found->all);
}
