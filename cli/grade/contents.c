#include "grade/contents.h"

#include "grade/archive.h"
#include "solution/extract/entry.h"
#include "solution/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* For what is not cut into declarations: plain text, code whose brackets do not pair up, or a method of an object. */
#define DEFINITION                                                                                                     \
    "(def|function|func|fn|fun|bool|boolean) +[[:alnum:]:]*" ENTRY_PATTERN "|" ENTRY_PATTERN                           \
    " *([(][^()]*[)] *[{]|[:=] *(function|[(]))"

/* The judge's other languages. No hint in Markdown may stand in for a solution in one of these. */
#define FOREIGN "\\.(scala|swift|dart|rkt|erl|exs?)$"

enum { MOST_ARCHIVES = 100, MOST_SOLUTIONS = 20, MOST_COPIED = 16 << 20 };

static bool is_text(const char *path)
{
    return matches("^([Tt][Xx][Tt])?$", span_of(spelling_of(path).text)) || means_markdown(spelling_of(path).text);
}

bool open_handed_in(solution *file, const char *path, const char *named)
{
    bool is_dialect = named && language_named(named) == language_named("python") &&
                      matches("^([Pp][Yy]|ipynb)$", span_of(spelling_of(path).text));
    if (open_solution(file, path, is_dialect ? named : NULL) || !named || !is_text(path))
        return !file->refusal.kind;
    free_solution(file);
    return open_solution(file, path, named);
}

static rank rank_of_code(const char *code, const language *written_in)
{
    extract taken;
    open_extract(&taken, code, written_in, 0);
    rank found = taken.entry && taken.entry->kind != PART_IMPORT ? NAMED : OTHER_SOURCE;
    if (matches(DEFINITION, span_of(taken.parts.code)))
        found = taken.parts.first ? NAMED : DEFINED;
    FOR_EACH_PART (each, &taken.parts)
        if (each->is_version && found < DEFINED && parameter_count(each) >= 3)
            found = matches(ENTRY_PATTERN "$", each->name) && !is_template(each) ? DEFINED : UNFINISHED;
    close_extract(&taken);
    return found;
}

static void consider(contents *all, const char *path, const char *name)
{
    solution file;
    bool is_open = open_handed_in(&file, path, all->named);
    bool is_read = file.source.bytes || !read_source(path, &file.source);
    bool quotes = file.is_markdown ? is_open : is_read && matches(DEFINITION, span_of_text(&file.source));
    rank found = is_text(path) ? (quotes ? QUOTED : NO_CODE)
                 : is_open     ? rank_of_code(file.source.bytes, file.language)
                               : NAMED; /* source that cannot be read may be the solution */
    free_solution(&file);
    if (found > all->best) {
        string_list_free(&all->paths);
        string_list_free(&all->names);
        all->best = found;
    }
    if (found == all->best) {
        string_list_add(&all->paths, format_string("%s", path));
        string_list_add(&all->names, format_string("%s", name));
    }
}

/* Returns the folder in the store that it went to, or NULL with a refusal. */
static char *unpack(contents *all, const char *path, const char *name, const string_list *members)
{
    char *trouble = all->archives++ < MOST_ARCHIVES ? unpack_archive(path, members)
                                                    : format_string("it comes after %d other zips", MOST_ARCHIVES);
    all->bytes += members ? 0 : workspace_bytes();
    char *from = join_path(workspace_folder(), UNPACKED), *to = format_string("%s/%zu", store_folder(), all->archives);
    if (trouble || rename(from, to) != 0)
        refuse(&all->refusal, "unreadable", 0, "cannot unpack %s: %s", name, trouble ? trouble : strerror(errno));
    return all->refusal.kind ? NULL : to;
}

static bool is_searched(const char *path)
{
    static const char others[] = "/(node_modules|site-packages|build|dist|out|obj|target|cmake-build-[^/]*|"
                                 "[Bb]ackups?|bak)$";
    return !matches(LITTER_PATTERN, span_of(last_name(path))) && !(is_folder(path) && matches(others, span_of(path))) &&
           access(join_path(path, "pyvenv.cfg"), F_OK) != 0 && access(join_path(path, "conda-meta"), F_OK) != 0;
}

/* What may be source is copied, since a solution finds its helpers beside its real place. All else is only linked, and
 * nothing is read through a student's link, which could lead to any file. A zip becomes a folder of its name. */
static void lay_out(contents *all, const char *from, const char *to, const char *name, bool is_entry)
{
    struct stat status = {0};
    string_list inside = {0};
    text bytes = {0};
    bool is_read = lstat(from, &status) == 0, is_written = true, is_wanted = is_entry || is_searched(from);
    bool is_file = is_wanted && S_ISREG(status.st_mode);
    if (is_file && matches(ARCHIVE_PATTERN, span_of(to))) {
        string_list_add(&all->opened, format_string("%s", to));
        if ((from = unpack(all, from, name, NULL)))
            lay_out(all, from, to, name, true);
    } else if (is_wanted && S_ISDIR(status.st_mode)) {
        is_read = list_folder(from, &inside);
        for (char **each = inside.items; each && *each && !all->refusal.kind; each++)
            lay_out(all, join_path(from, *each), join_path(to, *each), join_path(name, *each), false);
    } else if (is_file &&
               (is_text(to) || language_with_extension(spelling_of(to).text) || matches(FOREIGN, span_of(to)))) {
        int descriptor = open(from, O_RDONLY);
        is_read = descriptor >= 0 && read_all(descriptor, &bytes, MOST_COPIED) && close(descriptor) == 0;
        is_written = !is_read || (make_folders_for(to, NULL) && create_file(to, bytes.bytes, bytes.size));
        all->bytes += strncmp(from, store_folder(), strlen(store_folder())) ? bytes.size : 0;
        if (is_read && is_written)
            consider(all, to, name);
    } else if (is_read) {
        is_written = make_folders_for(to, NULL) && symlink(from, to) == 0;
        if (is_wanted && all->best == NO_CODE)
            string_list_add(&all->names, format_string("%s", name));
    }
    if (!is_written && errno != ENAMETOOLONG && errno != EEXIST)
        exit(complain("cannot write %s: %s", to, strerror(errno)));
    if (!is_read || !is_written)
        refuse(&all->refusal, "unreadable", 0, "cannot read %s: %s", name, strerror(errno));
    else if (all->bytes > MOST_BYTES && !all->refusal.kind)
        refuse(&all->refusal, "unreadable", 0, "its files come to more than %d MiB", MOST_MIB);
    text_free(&bytes);
}

/* A platform takes no folder, so a helper package comes as a zip beside the solution. A name that is taken stays. */
static void link_beside(const char *zip)
{
    string_list inside = {0};
    list_folder(zip, &inside);
    for (char **each = inside.items; each && *each; each++)
        if (symlink(join_path(zip, *each), format_string("%s/../%s", zip, *each)) != 0 && errno != EEXIST)
            exit(complain("cannot write beside %s: %s", zip, strerror(errno)));
}

static void refuse_contents(contents *all)
{
    text names = {0};
    for (size_t i = 0; i < all->names.count && i < 5; i++)
        text_print(&names, "%s%.150s", i ? ", " : ": ", last_name(all->names.items[i]));
    if (all->best > OTHER_SOURCE)
        refuse(&all->refusal, "no-entry", 0, "it holds more than %d solutions%s", MOST_SOLUTIONS, names.bytes);
    else if (matches("(onlinetext|_text)\\.html", span_of_text(&names)))
        refuse(&all->refusal, "no-entry", 0, "this is an online text, which is a web page: ask for a source file");
    else if (names.size > 0)
        refuse(&all->refusal, "no-entry", 0, "no source file here defines btreeGameWinningMove%s", names.bytes);
    else
        refuse(&all->refusal, "no-entry", 0, "this is empty, but for anything hidden, built or installed");
}

/* This runs in a worker, whose end frees the paths. */
void gather_contents(contents *all, const submission *one)
{
    char *own = join_path(store_folder(), OWN_FOLDER);
    const char *unpacked = one->archive ? unpack(all, one->archive, one->name, &one->entries) : NULL;
    string_list_add(&all->visible, format_string("%s", store_folder()));
    for (char **entry = one->entries.items; *entry && !all->refusal.kind; entry++) {
        const char *last = last_name(*entry);
        char *from = unpacked ? join_path(unpacked, *entry) : *entry, *real = realpath(from, NULL);
        char *to = join_path(own, one->originals.items[entry - one->entries.items]);
        char *name = format_string("%.*s%s", (int)(last_name(one->name) - one->name), one->name, last);
        struct stat status;
        if (!real || (!one->is_operand && lstat(from, &status) == 0 && S_ISLNK(status.st_mode))) {
            refuse(&all->refusal, "unreadable", 0, "a link is followed only if it is named on the command line");
            return;
        }
        if (lstat(to, &status) == 0 || (!*last_name(to) && !is_folder(real)))
            to = join_path(own, last);
        string_list_add(&all->visible, real);
        lay_out(all, real, to, name, true);
    }
    for (size_t i = 0; i < all->opened.count; i++)
        link_beside(all->opened.items[i]);
    size_t most = all->best > OTHER_SOURCE ? MOST_SOLUTIONS : all->best == OTHER_SOURCE;
    if (!all->refusal.kind && (all->paths.count == 0 || all->paths.count > most))
        refuse_contents(all);
}
