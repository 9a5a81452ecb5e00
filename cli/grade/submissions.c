#include "grade/submissions.h"

#include "grade/archive.h"
#include "io/pattern.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

/* What a platform puts between the student's name and the file's, as in Moodle's mod/assign/classes/downloader.php and
 * Canvas's lib/content_zipper.rb. The first number is the id, which Moodle's default group lacks. */
static const char moodle[] = "(_[0-9]+)?_assignsubmission_[a-z]+(_|/?$)";
static const char canvas[] = "_(LATE_|late_)?[0-9]+_([0-9]+_|(text|link)\\.html$)";

const char *last_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* Canvas numbers a file whose name the student has used before, and from the eighth time on gives it a UUID. */
static char *original_name(span mark)
{
    static const char counted[] = "(-[0-9]{1,2}|-[-0-9a-f]{36})+(\\.[[:alnum:]]+)+$";
    const char *count = matches(moodle, mark) ? NULL : find_match(counted, span_of(mark.end)).start;
    return count ? format_string("%.*s%s", (int)(count - mark.end), mark.end, strchr(count, '.'))
                 : format_string("%s", mark.end);
}

bool list_folder(const char *path, string_list *names)
{
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (!matches("^\\.\\.?$", span_of(entry->d_name)))
            string_list_add(names, format_string("%s", entry->d_name));
    if (names->count > 0)
        qsort(names->items, names->count, sizeof *names->items, compare_naturally);
    return folder && closedir(folder) == 0;
}

/* Canvas gives no two files one number, so hw_1_2_ann.py and hw_1_2_bob.py are not of its naming. */
static span mark_among(const char *name, const string_list *names)
{
    span entry = span_of(last_name(name)), mark = find_match(matches(moodle, entry) ? moodle : canvas, entry);
    size_t alike = 0;
    for (size_t i = 0; mark.start && !matches(moodle, mark) && i < names->count; i++)
        alike += strncmp(names->items[i], name, (size_t)(mark.end - name)) == 0;
    return alike > 1 ? (span){0} : mark;
}

/* A name comes after `within` in its path, and after `shown` in the table. In a zip, a folder's ends in a slash. */
static void add_entries(submissions *found, string_list *names, submission like, const char *within, const char *shown)
{
    static const char extension[] = "(\\.(py|js|cpp|java)\\.txt|\\.tar\\.gz|\\.[^./]*)?$";
    qsort(names->items, names->count, sizeof *names->items, compare_naturally);
    for (size_t i = 0, first = found->count; i < names->count; i++) {
        char *name = names->items[i], *slash = like.archive ? strchr(name, '/') : NULL;
        if (slash)
            *slash = '\0';
        char *path = format_string("%s%s", within, name);
        span mark = mark_among(name, names), id = find_match("[0-9]+", mark.start ? mark : span_of(""));
        bool is_file = like.archive ? !slash : !is_folder(path);
        const char *end = mark.start ? mark.start : find_match(is_file ? extension : "$", span_of(name)).start;
        bool is_joined = mark.start && !like.is_operand;
        like.id = format_string("%.*s", (int)span_size(id), id.start ? id.start : "");
        like.stem = is_joined ? format_string("%s%.*s_%s", shown, (int)(end - name), name, like.id)
                              : format_string("%s%s", shown, name);
        size_t owner = is_joined ? first : found->count;
        while (owner < found->count && strcmp(found->all[owner].stem, like.stem) != 0)
            owner++;
        if (owner == found->count) {
            like.name = format_string("%s%s", shown, name);
            like.student = format_string("%.*s", (int)(end - last_name(name)), last_name(name));
            found->all = make_room(found->all, found->count, sizeof *found->all);
            found->all[found->count++] = like;
        } else {
            free(like.id);
            free(like.stem);
        }
        string_list_add(&found->all[owner].entries, path);
        string_list_add(&found->all[owner].originals,
                        is_joined ? original_name(mark) : format_string("%s", last_name(name)));
    }
}

/* The names in the folder `top` of a list of paths that is in order. */
static string_list names_in(const string_list *members, const char *top)
{
    string_list names = {0};
    for (size_t i = 0; i < members->count; i++) {
        const char *name = strncmp(members->items[i], top, strlen(top)) == 0 ? members->items[i] + strlen(top) : "";
        size_t size = strcspn(name, "/") + 1;
        if (!matches(LITTER_PATTERN, span_of(name)) &&
            (!names.count || strncmp(name, names.items[names.count - 1], size) != 0))
            string_list_add(&names, format_string("%.*s", (int)size, name));
    }
    return names;
}

static void add_class(submissions *found, const char *place, bool is_alone)
{
    string_list members = {0};
    const char *archive = is_folder(place) ? NULL : place;
    char *start = join_path(place, ""), *trouble = archive ? list_archive(archive, &members) : NULL;
    if (trouble || (!archive && !list_folder(place, &members)))
        exit(complain("cannot read %s: %s", place, trouble ? trouble : strerror(errno)));
    string_list outer = names_in(&members, "");
    span only = span_of(outer.count == 1 ? *outer.items : "");
    const char *top = matches("/$", only) && !matches(moodle, only) ? only.start : "";
    string_list names = names_in(&members, top);
    if (names.count == 0)
        exit(complain("there is nothing to grade in %s: it is empty", place));
    add_entries(found, &names, (submission){.archive = archive}, archive ? top : start, is_alone ? "" : start);
    string_list_free(&names);
    string_list_free(&outer);
    string_list_free(&members);
    free(start);
}

submissions find_submissions(char **operands)
{
    submissions found = {0};
    for (char **operand = operands; *operand; operand++)
        if (is_folder(*operand) || matches(ARCHIVE_PATTERN, span_of(*operand)))
            add_class(&found, *operand, !operands[1]);
        else
            add_entries(&found, &(string_list){operand, 1}, (submission){.is_operand = true}, "", "");
    qsort(need(found.all), found.count, sizeof *found.all, compare_naturally); /* the name comes first */
    return found;
}
