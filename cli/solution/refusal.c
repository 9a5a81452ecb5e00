/* Why a solution file gets no verdict. */
#include "solution/solution.h"

#include "solution/messages.h"

#include <stdlib.h>
#include <string.h>

bool refuse(refusal *why, const char *kind, size_t line, const char *format, ...)
{
    text message = {0};
    va_list values;
    va_start(values, format);
    text_vprint(&message, format, values);
    va_end(values);
    free_refusal(why);
    *why = (refusal){.kind = kind, .message = message.bytes, .line = line};
    return false;
}

static void refuse_node(refusal *why, const extract *taken, span node)
{
    refuse(why, "no-entry", line_of_part(taken, taken->entry),
           "the solution has a node type of its own, %.*s: the judge passes a TreeNode with val, left and right, so "
           "change it to take that",
           (int)span_size(node), node.start);
}

/* Does the error come of what is not on this machine? */
static bool refuse_lack(refusal *why, const extract *taken, const char *file, span error, bool is_known)
{
    span name = {0};
    const part *lost = lost_supplier(taken, error, &name);
    if (lost)
        refuse(why, "missing", line_of_part(taken, lost),
               "the solution uses %.*s, which this line would supply if it ran here: install what it needs, or put "
               "that beside the file",
               (int)span_size(name), name.start);
    else if (is_known)
        refuse(why, "missing", 0, "cannot test %s on this machine as it is", file);
    return lost || is_known;
}

void refuse_attempt(refusal *why, const extract *taken, const subject *tested, attempt ending)
{
    const char *file = tested->name;
    const text *messages = &tested->child.said[STREAM_ERR];
    span said = span_of_text(messages), node = other_node(taken);
    span cause = find_group("(error[^:\n]*|driver\\.go[0-9:]*): ([^\n]*)", said);
    bool blames_file = strstr(said.start, COPY_NAME ".") != NULL, shows_messages = blames_file;
    bool lacks_module = ending == DOES_NOT_LOAD && matches("No module named|Cannot find module|LoadError", said);
    bool only_names_it = !blames_file && taken->parts.first && (!taken->entry || taken->entry->kind == PART_IMPORT);
    if (refuse_lack(why, taken, file, said, ending == LACKS_SOMETHING || lacks_module)) {
        shows_messages = true;
    } else if (node.start && (!blames_file || has_word(said, node))) {
        refuse_node(why, taken, node);
    } else if (taken->version_count == 0 && (!strstr(taken->parts.code, taken->language->entry) || only_names_it)) {
        refuse(why, "no-entry", 0, "%s has no %s, in a class Solution or elsewhere", file, taken->language->entry);
    } else if (ending == DOES_NOT_COMPILE && !blames_file && taken->entry && cause.start &&
               matches("[Dd]river\\.", said)) {
        refuse(why, "no-entry", line_of_part(taken, taken->entry),
               "this cannot be called as on the judge, with a TreeNode, n and x, for a boolean: %.*s",
               (int)span_size(cause), cause.start);
    } else {
        refuse(why, "compile", 0, "%s does not %s%s", file, ending == DOES_NOT_COMPILE ? "compile" : "load",
               tested->child.ended ? "" : " in time");
        shows_messages = true;
    }
    if (shows_messages)
        add_messages(&why->details, messages, file);
}

bool excuse_solution(solution *file, const outcome *result)
{
    refusal *why = &file->refusal;
    const extract *taken = &file->taken;
    span said = span_of_text(&result->complained), node = other_node(taken);
    const part *plain = lost_decorator(taken);
    if (result->kind == PASSED)
        return false;
    free_refusal(why); /* an earlier version's matters no more */
    if (!refuse_lack(why, taken, file->name, result->kind == CRASH ? said : span_of(""), result->kind == UNTESTABLE)) {
        if (plain)
            refuse(why, "missing", line_of_part(taken, plain),
                   "the solution fails without this decorator, which does not run here: install what it needs, or "
                   "take it away");
        else if (node.start && is_script(taken) && relies_on_node(taken, node, said))
            refuse_node(why, taken, node);
        else
            return false;
    }
    text_add(&why->details, said.start, span_size(said));
    return true;
}

void word_refusal(text *to, const refusal *why, const char *file)
{
    if (why->line)
        text_print(to, "%s:%zu: ", file, why->line);
    text_print(to, "%s%s%.*s", why->message, why->details.size ? "\n" : "", MOST_MESSAGE,
               span_of_text(&why->details).start);
}

int show_refusal(const solution *file, bool json)
{
    const refusal *why = &file->refusal;
    if (json) {
        text whole = {0};
        word_refusal(&whole, why, file->name);
        print_error_record(why->kind, whole.bytes);
        text_free(&whole);
    }
    show_messages(&why->details);
    return why->line ? complain_at(file->name, why->line, 1, "%s", why->message) : complain("%s", why->message);
}

void free_refusal(refusal *why)
{
    free(why->message);
    text_free(&why->details);
    *why = (refusal){0};
}
