#include "test/solution.h"

#include "test/build_script.h"
#include "test/messages.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ATTEMPTS = 30 };

/* Returns NULL after complaining. */
static const language *choose_language(const char *path, const char *named)
{
    const language *spoken = named ? language_named(named) : language_with_extension(extension_of(path));
    if (spoken)
        return spoken;
    char *all = describe_languages();
    if (named)
        complain("no language is called '%s'. %s", quote(named).text, all);
    else
        complain("cannot tell the language of %s: give --language. %s", strcmp(path, "-") ? path : "<stdin>", all);
    free(all);
    return NULL;
}

int check_solution(const char *path, const char *named)
{
    text source = {0};
    int result = choose_language(path, named) ? read_source(path, &source) : EXIT_TROUBLE;
    text_free(&source);
    return result;
}

/* After a syntax error, the parts of a file are not what they seem. Node.js has two that are none. */
static bool leave_out_blamed(extract *taken, span said)
{
    bool any = false;
    if (matches("SyntaxError|IndentationError|TabError|[Ss]yntax error|error TS1[01][0-9][0-9]:", said) &&
        !matches("SyntaxError: (await is only|[^\n]* JSON)", said))
        return false;
    for (span line = first_line_of(said); line.start < said.end; line = line_after(line, said))
        if (blamed_line(line))
            any |= leave_out_line(taken, blamed_line(line));
    return any;
}

/* The rules in their order. Returns false when nothing more can go. */
static bool take_more_out(extract *taken, span said)
{
    bool any = leave_out_blamed(taken, said);
    any |= leave_out_examples(taken);
    return any || leave_out_foreign_node(taken) || open_namespace(taken) || keep_only_marked(taken);
}

static int explain_refusal(const solution *file, const subject *tested, attempt ending)
{
    const text *said = &tested->child.said[STREAM_ERR];
    const extract *taken = &file->taken;
    bool lacks_entry = !taken->entry && !strstr(taken->parts.code, taken->spoken->entry);
    if (ending == DOES_NOT_COMPILE && !strstr(said->bytes, COPY_NAME ".") && taken->entry) {
        span cause = find_group("(error[^:\n]*|driver\\.go[0-9:]*): ([^\n]*)", span_of_text(said));
        if (cause.start && matches("[Dd]river\\.", span_of_text(said)))
            return complain_at(file->name, first_line(taken, taken->entry), 1,
                               "this cannot be called as on the judge, with a TreeNode, n and x, for a boolean: %.*s",
                               (int)span_size(cause), cause.start);
    }
    text shown = {0};
    add_messages(&shown, said, file->name);
    if (!lacks_entry || ending == LACKS_SOMETHING || strstr(said->bytes, COPY_NAME "."))
        show_messages(&shown);
    text_free(&shown);
    if (ending == LACKS_SOMETHING)
        return complain("cannot test %s until what it needs is installed", file->name);
    if (lacks_entry)
        return complain("%s has no %s, in a class Solution or elsewhere", file->name, taken->spoken->entry);
    return complain("%s does not %s%s", file->name, ending == DOES_NOT_COMPILE ? "compile" : "load",
                    tested->child.ended ? "" : " in time");
}

int prepare_solution(solution *file, subject *tested, const char *path, const char *named)
{
    const language *spoken = choose_language(path, named);
    int result = spoken ? read_source(path, &file->source) : EXIT_TROUBLE;
    if (result != 0)
        return result;
    tested->name = file->name = strcmp(path, "-") ? path : "<stdin>";
    extract *taken = &file->taken;
    open_extract(taken, file->source.bytes, spoken);
    if (own_node(taken) && !matches("[Ll]eft", span_of(taken->parts.code)))
        return complain_at(file->name, first_line(taken, own_node(taken)), 1,
                           "this TreeNode lacks the judge's val, left and right, so no tree can be built of it");

    text remarks = {0};
    attempt ending = DOES_NOT_COMPILE;
    write_build_script(taken, path, named ? named : extension_of(path));
    for (int count = 1;; count++) {
        ending = run_build_script(taken, tested, &remarks);
        if (ending == RUNS || ending == LACKS_SOMETHING || !tested->child.ended || count == MOST_ATTEMPTS ||
            !take_more_out(taken, span_of_text(&tested->child.said[STREAM_ERR])))
            break;
    }
    note_left_out(taken, file->name);
    show_messages(&remarks);
    text_free(&remarks);
    return ending == RUNS ? 0 : explain_refusal(file, tested, ending);
}

int excuse_solution(const solution *file, const outcome *result)
{
    static const char unknown_member[] =
        "(attribute '|method [`']|method [[:alnum:]_]+::|TypeError: this\\.)([[:alnum:]_]+)";
    const extract *taken = &file->taken;
    span said = is_script(taken) && result->kind == CRASH ? span_of_text(&result->complained) : span_of("");
    span name = is_script(taken) ? find_group(taken->spoken->unknown_name, said) : (span){0};
    const part *lost = name.start ? lost_supplier(taken, name) : NULL;
    if (!lost && !matches("NoneType|for nil", said) && (name = find_group(unknown_member, said)).start)
        lost = lost_base(taken);
    if (!lost && result->kind != UNTESTABLE)
        return 0;
    show_messages(&result->complained);
    if (!lost)
        return complain("cannot test %s until what it needs is installed", file->name);
    return complain_at(file->name, first_line(taken, lost), 1,
                       "the solution uses %.*s, which this line would supply if it ran here: install what it needs, "
                       "or put that beside the file",
                       (int)span_size(name), name.start);
}

void free_solution(solution *file)
{
    close_extract(&file->taken);
    text_free(&file->source);
}
