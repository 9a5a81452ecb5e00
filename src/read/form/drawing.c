/* A tree drawn with / and \, whose rows of labels are no bare lists. */
#include "read/form/form.h"

static bool is_branch(int c)
{
    return c == '/' || c == '\\' || (c >= 0x2500 && c < 0x2580); /* box drawing */
}

static bool is_line_of_branches(td_lexer *lexer, unsigned at)
{
    bool found = false;
    for (at = td_past(lexer, at, "*>"); !td_ends_line_at(lexer, at); at++) {
        const td_token *token = td_look(lexer, at);
        if (!is_branch(token->mark) && !td_is_one_of(token->mark, "_|-^."))
            return false;
        /* The end of a block comment is no branch, and nor is the start of a line's. */
        found |= is_branch(token->mark) && !(token->mark == '/' && token->lead.touches && !token->lead.starts_line) &&
                 !td_is_comment(lexer, at, token);
    }
    return found;
}

bool td_above_branches(td_lexer *lexer, unsigned at)
{
    at = td_until(lexer, at, "");
    return td_kind_at(lexer, at) == TD_TOKEN_NEWLINE && is_line_of_branches(lexer, at + 1);
}

static bool is_row_of_labels(td_lexer *lexer)
{
    unsigned at = td_past(lexer, 0, "*>(<_");
    const td_token *first = td_look(lexer, at);
    if (first->kind != TD_TOKEN_NUMBER && !td_is(first, TD_WORD_HOLE) && first->mark != '_' &&
        !is_branch(first->mark) && !(first->kind == TD_TOKEN_LIST && first->labels == 1))
        return false;
    for (; !td_ends_line_at(lexer, at); at++)
        if (td_look(lexer, at)->labels > 1 || td_name_at(lexer, at) == TD_NAME_ROOT)
            return false;
    return true;
}

/* drawing = labels newline {branches newline labels newline} */
bool td_form_drawing(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    if (!td_look(lexer, 0)->lead.starts_line)
        return false;
    bool below = forms->skip.below_branches;
    forms->skip.below_branches = is_line_of_branches(lexer, 0);
    /* A list of one node above an empty line must not wait to see the line after it. */
    if (!forms->skip.below_branches &&
        !(is_row_of_labels(lexer) && (below || (td_kind_at(lexer, 0) != TD_TOKEN_LIST && td_above_branches(lexer, 0)))))
        return false;
    td_take_line(lexer);
    return true;
}
