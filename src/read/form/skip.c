/* Text that is passed over: comments, links, an explanation, and what a solution printed. */
#include "read/form/form.h"

static void skip_comment(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    int marker = td_look(lexer, 0)->mark;
    if (!forms->asides && td_look(lexer, 0)->lead.first) { /* commented out twice */
        td_take(lexer, marker == '/');
        td_enter_text(lexer, lexer->quote);
    } else if (!forms->asides || lexer->quote) {
        td_take_line(lexer);
    } else {
        unsigned end = forms->variables.in_block ? td_until(lexer, 0, "") : 0;
        bool in_block = td_look(lexer, end)->lead.in_block; /* the line may hold the block's end */
        td_cursor *cursor = td_leave_tokens(lexer);
        lexer->lead.in_block = in_block;
        while (td_peek(cursor) == marker || td_peek(cursor) == '!')
            td_skip(cursor);
        td_take_aside(forms, 0);
    }
}

/* A comment beside a case may start with its answer: "# Expected: true", or just "// true". */
static void take_answer_in_comment(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    for (unsigned at = 1; lexer->watches && !td_ends_line_at(lexer, at); at++)
        td_watch(lexer, td_look(lexer, at));
    if (!forms->position.answer_next || td_look(lexer, 0)->lead.first)
        return;
    unsigned first = td_past(lexer, 0, "#/=->"), at = td_past_cue(lexer, first);
    const td_token *value = td_look(lexer, at ? at : first);
    if (!td_is_answer(value) || value->lead.first || (!at && td_kind_at(lexer, first + 1) == TD_TOKEN_WORD))
        return;
    td_cue cue = at ? td_label_cue(&lexer->taken, td_look(lexer, first)) : TD_CUE_BARE;
    td_emit_value(&forms->events, TD_NAME_NONE, cue, value, TD_MAY_BE_CODE);
}

static void skip_link(td_lexer *lexer)
{
    do
        td_take(lexer, 1);
    while (td_look(lexer, 0)->lead.touches && !td_ends_line_at(lexer, 0) &&
           !td_is_one_of(td_look(lexer, 0)->mark, TD_WRAPPING ",;|()[]{}<>") && td_name_at(lexer, 0) != TD_NAME_ROOT);
}

static bool is_label(td_lexer *lexer, td_word kind)
{
    const td_token *token = td_look(lexer, 0);
    return td_is(token, kind) && (token->lead.first || td_past_sign(lexer, 0));
}

static bool is_heading(td_lexer *lexer, td_word kind)
{
    return td_look(lexer, 0)->lead.first && is_label(lexer, kind) &&
           td_ends_line_at(lexer, td_past(lexer, 1, TD_WRAPPING ":"));
}

/* Of a whole line: the rest of an explanation's own line is a sentence. */
static bool line_names_x(td_lexer *lexer)
{
    for (unsigned at = 0; td_look(lexer, 0)->lead.starts_line && !td_ends_line_at(lexer, at); at++)
        if (td_name_at(lexer, at) == TD_NAME_X)
            return true;
    return false;
}

/* Is there a list that n or x follows, or a call? */
static bool starts_case(td_forms *forms, unsigned at)
{
    td_lexer *lexer = &forms->lexer;
    if (td_name_at(lexer, at) == TD_NAME_ROOT) {
        td_tree_phrase tree = td_find_tree(lexer, &forms->variables, td_past_sign(lexer, at));
        return tree.kind == TD_TREE_LIST &&
               (td_kind_at(lexer, tree.at) != TD_TOKEN_LIST || starts_case(forms, tree.at) || line_names_x(lexer) ||
                td_ends_line_at(lexer, td_past(lexer, tree.at + 1, TD_WRAPPING ")],;")));
    }
    if (td_kind_at(lexer, at) != TD_TOKEN_LIST)
        return td_past_call_name(lexer, at) != 0;
    td_name next = td_name_at(lexer, td_past(lexer, at + 1, TD_WRAPPING "),\n"));
    return td_look(lexer, at)->endless || td_numbers_after(lexer, at) == 2 || next == TD_NAME_N || next == TD_NAME_X;
}

static bool line_starts_case(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned first = td_past(lexer, 0, TD_WRAPPING ">-"), at = first;
    bool is_key = td_name_at(lexer, first) != TD_NAME_NONE && td_mark_at(lexer, first + 1, ":") &&
                  td_ends_line_at(lexer, first + 3); /* of the same item, in YAML */
    if (is_key || td_past_cue(lexer, first) || td_mark_at(lexer, first, "{[") ||
        (td_kind_at(lexer, first) == TD_TOKEN_LIST && td_kind_at(lexer, first + 1) != TD_TOKEN_WORD))
        return true;
    bool only_items = td_bare_items(lexer, first) > 0;
    for (; !td_ends_line_at(lexer, at); at++) {
        if (starts_case(forms, at))
            return true;
        only_items &= td_kind_at(lexer, at) != TD_TOKEN_WORD || td_is(td_look(lexer, at), TD_WORD_HOLE);
    }
    return only_items;
}

static bool ends_explanation(td_forms *forms)
{
    const td_token *token = td_look(&forms->lexer, 0);
    return (token->kind == TD_TOKEN_NEWLINE && token->lead.first) || is_label(&forms->lexer, TD_WORD_INPUT) ||
           (token->lead.starts_line ? line_starts_case(forms) : starts_case(forms, 0));
}

/* Printed lists are common, so here one by position counts only with the n that fits it. */
static bool line_holds_whole_case(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned at = 0, numbers = 0;
    for (; !td_ends_line_at(lexer, at); numbers += td_token_is_whole(td_look(lexer, at++)))
        if (td_kind_at(lexer, at) == TD_TOKEN_LIST ? td_has_n_and_x(lexer, at, TD_WRAPPING ",;|)\n")
                                                   : starts_case(forms, at))
            return true;
    bool is_bare =
        td_bare_items(lexer, 0) > 2 && td_look(lexer, at + 1)->value == numbers && td_bare_items(lexer, at + 1) < 3;
    return is_bare || td_name_at(lexer, 0) == TD_NAME_N || td_name_at(lexer, 0) == TD_NAME_X;
}

static bool ends_stdout(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *label = td_look(lexer, 0);
    unsigned last = 0; /* of a label such as "Last executed input" */
    while (last < 2 && td_kind_at(lexer, last) == TD_TOKEN_WORD && td_kind_at(lexer, last + 1) == TD_TOKEN_WORD)
        last++;
    bool is_input = td_is(label, TD_WORD_INPUT) || td_is(td_look(lexer, last), TD_WORD_INPUT);
    if (label->lead.starts_line && (is_input || forms->skip.may_be_over) && line_holds_whole_case(forms))
        return true;
    return label->lead.first && (is_input || td_is(label, TD_WORD_OUTPUT) || td_is(label, TD_WORD_EXPECTED)) &&
           (td_ends_line_at(lexer, td_past(lexer, last * is_input + 1, TD_WRAPPING ":")) || td_past_cue(lexer, 0) ||
            td_name_at(lexer, td_past_sign(lexer, 0)) == TD_NAME_ROOT || (is_input && forms->skip.may_be_over));
}

static bool step_within(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *token = td_look(lexer, 0);
    bool in_stdout = forms->skip.skips == TD_SKIPS_STDOUT;
    if (token->kind == TD_TOKEN_END || (in_stdout ? ends_stdout(forms) : ends_explanation(forms))) {
        forms->skip.skips = TD_SKIPS_NOTHING;
        return false;
    }
    if (in_stdout && token->kind == TD_TOKEN_LIST && starts_case(forms, 0))
        td_note(forms, token->start.place, TD_MARK("this looks like a case, but stands in what a solution printed"));
    if (token->kind == TD_TOKEN_NEWLINE)
        td_emit(&forms->events, TD_EVENT_LINE, TD_NOWHERE);
    forms->skip.may_be_over |= token->kind == TD_TOKEN_NEWLINE && token->lead.first;
    bool may_answer = in_stdout ? token->lead.first && td_ends_line_at(lexer, 1) : lexer->taken.mark == ':';
    td_take(lexer, 1);
    lexer->loose = may_answer ? lexer->loose : TD_NOWHERE;
    return true;
}

/* Markdown's "## Expected", above its answer, is no comment. */
static bool heads_answer(td_lexer *lexer)
{
    if (!td_mark_at(lexer, 0, "#") || !td_look(lexer, 0)->lead.first)
        return false;
    unsigned answer = td_past_cue(lexer, td_past(lexer, 0, "#"));
    return answer && td_look(lexer, answer)->lead.first;
}

/* skipped = ("#" | "//") line | link | "Explanation" paragraph | "Stdout" {line that has no label} */
bool td_form_skip(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    if (heads_answer(lexer)) {
        td_take(lexer, td_past(lexer, 0, "#"));
        forms->skip.skips = TD_SKIPS_NOTHING;
        return true;
    }
    if (td_is_comment(lexer, 0, &lexer->taken) && forms->skip.skips != TD_SKIPS_STDOUT) {
        take_answer_in_comment(forms);
        skip_comment(forms);
        return true;
    }
    if (forms->skip.skips != TD_SKIPS_NOTHING && step_within(forms))
        return true;
    if (td_kind_at(lexer, 0) != TD_TOKEN_WORD)
        return false;
    if (td_mark_at(lexer, 1, ":") && td_mark_at(lexer, 2, "/") && td_mark_at(lexer, 3, "/") &&
        td_look(lexer, 2)->lead.touches) {
        skip_link(lexer);
    } else if (is_heading(lexer, TD_WORD_STDOUT)) {
        forms->skip.skips = TD_SKIPS_STDOUT;
        forms->skip.may_be_over = td_past_sign(lexer, 0) > 0; /* a log's "stdout:" may have nothing under it */
        td_take(lexer, 1);
    } else if (is_label(lexer, TD_WORD_EXPLANATION) || is_label(lexer, TD_WORD_STDOUT)) {
        forms->skip.skips = TD_SKIPS_EXPLANATION;
        td_take(lexer, 1);
    } else {
        return false;
    }
    forms->position = (td_position_state){0};
    return true;
}
