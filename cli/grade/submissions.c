#include "grade/submissions.h"

#include "args/arguments.h"
#include "grade/archive.h"
#include "io/pattern.h"
#include "solution/workspace.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

/* What a platform puts between the student's name and the file's, as in Moodle's mod/assign/classes/downloader.php and
 * Canvas's lib/content_zipper.rb. The first number is the id, which Moodle's default group lacks. */
static const char moodle[] = "(_[0-9]+)?_assignsubmission_[a-z]+(_|$)";
static const char canvas[] = "_(LATE_|late_)?[0-9]+_([0-9]+_|(text|link)\\.html$)";

static span platform_mark(const char *entry)
{
    return find_match(matches(moodle, span_of(entry)) ? moodle : canvas, span_of(entry));
}

const char *last_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

char *original_name(const char *entry)
{
    span mark = platform_mark(entry), file = span_of(mark.start ? mark.end : entry);
    /* Canvas numbers a file whose name the student has used before, and from the eighth time on gives it a UUID. */
    static const char counted[] = "(-[0-9]{1,2}|-[-0-9a-f]{36})+(\\.[[:alnum:]]+)+$";
    span count = mark.start && !matches(moodle, mark) ? find_match(counted, file) : (span){0};
    return format_string("%.*s%s", (int)((count.start ? count.start : file.end) - file.start), file.start,
                         count.start ? strchr(count.start, '.') : "");
}

bool is_litter(const char *name)
{
    return matches("^(\\.|$|(__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini)(/|$))", span_of(name));
}

static void sort_names(string_list *names)
{
    if (names->count > 0)
        qsort(names->items, names->count, sizeof *names->items, compare_naturally);
}

bool list_folder(const char *path, string_list *names)
{
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (!matches("^\\.\\.?$", span_of(entry->d_name)))
            string_list_add(names, format_string("%s", entry->d_name));
    sort_names(names);
    return folder && closedir(folder) == 0;
}

/* Canvas gives no two files one number, so hw_1_2_ann.py and hw_1_2_bob.py are not of its naming. */
static span mark_among(const char *path, const string_list *paths)
{
    span mark = platform_mark(last_name(path));
    size_t alike = 0;
    for (size_t i = 0; mark.start && !matches(moodle, mark) && i < paths->count; i++)
        alike += strncmp(paths->items[i], path, (size_t)(mark.end - path)) == 0;
    return alike > 1 ? (span){0} : mark;
}

/* A folder's path ends in a slash. In the table, `shown` takes the place of a path's first `cut` bytes. */
static void add_entries(submissions *found, const string_list *paths, submission like, const char *shown, size_t cut)
{
    static const char extension[] = "(\\.(py|js|cpp|java)\\.txt|\\.tar\\.gz|\\.[^./]*|/)?$";
    for (size_t i = 0, first = found->count; i < paths->count; i++) {
        span whole = span_of(paths->items[i]);
        char *path = format_string("%.*s", (int)span_size(whole) - (whole.end[-1] == '/'), whole.start);
        const char *entry = last_name(path);
        span mark = mark_among(path, paths), id = find_match("[0-9]+", mark.start ? mark : span_of(""));
        int size = (int)(mark.start ? mark.start - path : find_match(extension, whole).start - whole.start);
        like.id = format_string("%.*s", (int)span_size(id), id.start ? id.start : "");
        like.stem = mark.start ? format_string("%s%.*s_%s", shown, size - (int)cut, path + cut, like.id)
                               : format_string("%s%s", shown, path + cut);
        size_t owner = mark.start ? first : found->count;
        while (owner < found->count && strcmp(found->all[owner].stem, like.stem) != 0)
            owner++;
        if (owner == found->count) {
            like.name = format_string("%s%s", shown, path + cut);
            like.student = format_string("%.*s", size - (int)(entry - path), entry);
            found->all = make_room(found->all, found->count, sizeof *found->all);
            found->all[found->count++] = like;
        } else {
            free(like.id);
            free(like.stem);
        }
        string_list_add(&found->all[owner].entries, path);
    }
}

static int add_folder(submissions *found, const char *folder, bool is_alone)
{
    string_list names = {0}, paths = {0};
    char *start = join_path(folder, "");
    int result = list_folder(folder, &names) ? 0 : complain("cannot read %s: %s", folder, strerror(errno));
    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(folder, names.items[i]);
        if (!is_litter(names.items[i]))
            string_list_add(&paths, format_string("%s%s", path, is_folder(path) ? "/" : ""));
        free(path);
    }
    add_entries(found, &paths, (submission){0}, "", is_alone ? strlen(start) : 0);
    string_list_free(&names);
    string_list_free(&paths);
    free(start);
    return result;
}

/* The entries in one folder of a zip, whose path is the first `cut` bytes of every member's that is no litter. */
static string_list entries_in(const string_list *members, size_t cut)
{
    string_list paths = {0};
    for (char **member = members->items; member && *member; member++) {
        if (is_litter(*member) || is_litter(*member + cut))
            continue;
        char *path = format_string("%.*s", (int)(cut + strcspn(*member + cut, "/") + 1), *member);
        size_t known = paths.count;
        while (known > 0 && strcmp(path, paths.items[known - 1]) != 0)
            known--;
        if (known == 0)
            string_list_add(&paths, path);
        else
            free(path);
    }
    return paths;
}

static int add_archive(submissions *found, const char *archive, bool is_alone, bool in_sandbox)
{
    string_list members = {0};
    open_workspace();
    char *trouble = list_archive(archive, in_sandbox, &members), *shown = join_path(archive, "");
    close_workspace();
    int result = trouble ? complain("cannot read %s: %s", archive, trouble) : 0;
    string_list paths = entries_in(&members, 0);
    span top = span_of(paths.count == 1 ? paths.items[0] : "");
    size_t cut = matches("/$", top) && !matches("_assignsubmission_", top) ? span_size(top) : 0;
    string_list_free(&paths);
    paths = entries_in(&members, cut);
    sort_names(&paths);
    add_entries(found, &paths, (submission){.archive = archive}, is_alone ? "" : shown, cut);
    string_list_free(&paths);
    string_list_free(&members);
    free(trouble);
    free(shown);
    return result;
}

int find_submissions(submissions *found, const arguments *args)
{
    string_list files = {0};
    int result = 0;
    for (char **operand = args->operands; *operand && result == 0; operand++) {
        size_t before = found->count + files.count;
        if (is_folder(*operand))
            result = add_folder(found, *operand, args->operand_count == 1);
        else if (is_archive(*operand))
            result = add_archive(found, *operand, args->operand_count == 1, !given(args, OPT_NO_SANDBOX));
        else
            string_list_add(&files, format_string("%s", *operand));
        if (result == 0 && found->count + files.count == before)
            result = complain("there is nothing to grade in %s: it is empty", *operand);
    }
    add_entries(found, &files, (submission){.is_operand = true}, "", 0);
    string_list_free(&files);
    if (found->count > 0)
        qsort(found->all, found->count, sizeof *found->all, compare_naturally); /* the name comes first */
    return result;
}

void free_submissions(submissions *found)
{
    for (submission *each = found->all; found->count > 0; each++, found->count--) {
        free(each->name);
        free(each->stem);
        free(each->student);
        free(each->id);
        string_list_free(&each->entries);
    }
    free(found->all);
}
