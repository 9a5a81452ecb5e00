/* Running text: lists that stand by themselves, stated answers, and numbers that belong to nothing. */
#include "read/form/form.h"

/* Past the closer of a bracket that holds no other. Only one that resembles a list may span lines. */
static unsigned closer_of_flat(td_lexer *lexer)
{
    unsigned at = 1;
    bool spans = td_resembles_list(lexer, 0);
    while ((!td_ends_line_at(lexer, at) || (spans && td_kind_at(lexer, at) == TD_TOKEN_NEWLINE)) &&
           !td_is_opener(td_look(lexer, at)->mark) && !td_mark_at(lexer, at, "]}"))
        at++;
    return td_mark_at(lexer, at, "]}") ? at : 0;
}

static bool is_claimed(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *token = td_look(lexer, 0);
    bool is_list = token->kind == TD_TOKEN_LIST;
    if (token->mark == '(') /* it is a list only where a tree is expected */
        return false;
    if (token->endless ||
        (token->lead.first && (is_list ? token->labels > 1 : forms->asides && td_resembles_list(lexer, 0))))
        return true;
    unsigned end = is_list ? 0 : closer_of_flat(lexer);
    if (!is_list && !end)
        return false;
    unsigned numbers = td_numbers_after(lexer, end);
    td_name name = td_name_at(lexer, td_past(lexer, end + 1, TD_WRAPPING "),"));
    bool named_next = name == TD_NAME_N || name == TD_NAME_X;
    if (is_list && token->labels > 1)
        return numbers > 0 || named_next;

    /* One number in brackets is mostly an index, a footnote or a formula, and [1, n] is a range. */
    const td_token *before = &lexer->taken, *after = td_look(lexer, td_past(lexer, end + 1, TD_WRAPPING));
    if (token->mark == '[' && token->lead.touches && (before->kind == TD_TOKEN_WORD || before->kind == TD_TOKEN_LIST))
        return false;
    if (!is_list)
        return numbers == 2 && (token->mark == '[' || td_resembles_list(lexer, 0));
    bool stands_alone = token->lead.first && !token->wide && (token->labels > 0 || token->mark == '[') &&
                        after->kind != TD_TOKEN_WORD && !td_token_is_mark(after, ".:(=*");
    return stands_alone || numbers == 2 ||
           (named_next && token->labels > 0 && (token->holes == 0 || token->lead.first));
}

static void step_bracket(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *token = td_look(lexer, 0);
    if (td_is_constructor(&lexer->taken, token) && td_numbers_after(lexer, 0) == 2) {
        TD_TELL(td_damage(forms, false), TD_ERROR_SYNTAX, token->start.place,
                "a tree that constructors build is not read, so write it as a list such as [1,2,3]");
        td_take_line(lexer);
        return;
    }
    if (is_claimed(forms)) {
        td_claim_list(forms, 0, false, NULL);
        return;
    }
    if (token->kind == TD_TOKEN_LIST && token->labels > 1 && token->mark != '(')
        td_emit(&forms->events, TD_EVENT_SPARE, token->start.place)->variable =
            td_remember(&forms->variables, NULL, lexer, token, true);
    forms->position.answer_next = false;
    td_take(lexer, 1);
}

/* Such a line is what is left of a case, unless it only numbers the next one, is a score, or is one number in a
 * comment. */
static bool is_line_of_numbers(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned at = 0, numbers = 0;
    for (const td_token *token; !td_token_ends_line(token = td_look(lexer, at)); at++) {
        if (at > 0 && td_is_comment(lexer, at, td_look(lexer, at - 1)))
            break;
        if (token->kind == TD_TOKEN_LIST || td_token_is_mark(token, "%/") || token->mark > '~' ||
            (token->kind == TD_TOKEN_WORD && !(td_is(token, TD_WORD_HOLE) && numbers > 0 && token->length > 1)))
            return false;
        numbers += token->kind == TD_TOKEN_NUMBER;
    }
    return numbers > 1 ||
           (numbers == 1 && forms->asides && !td_mark_at(lexer, at - 1, ".):") && !td_mark_at(lexer, 0, "<"));
}

static void refuse_line(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    while (td_kind_at(lexer, 0) != TD_TOKEN_NUMBER)
        td_take(lexer, 1);
    const td_token *number = td_look(lexer, 0);
    if (td_mark_at(lexer, 1, "]") && lexer->taken.mark != '[' && lexer->taken.mark != ',') {
        td_claim_list(forms, 0, false, NULL); /* to be refused for its missing bracket */
        return;
    }
    TD_TELL(td_damage(forms, number->length >= TD_TOKEN_LIMIT), TD_ERROR_SYNTAX, number->start.place,
            "stray number {number} belongs to no case: a case is a list, n and x, such as [1,2,3] 3 1; put # before a "
            "remark",
            number->text);
    td_take_line(lexer);
}

static void step_number(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    td_place place = td_look(lexer, 0)->start.place;
    unsigned numbers = 0;
    while (td_kind_at(lexer, 0) == TD_TOKEN_NUMBER || td_mark_at(lexer, 0, ",") ||
           (td_is(td_look(lexer, 0), TD_WORD_HOLE) && td_look(lexer, 0)->length > 1)) {
        numbers += numbers < 3 && td_kind_at(lexer, 0) == TD_TOKEN_NUMBER;
        td_take(lexer, 1);
    }
    if (numbers == 3)
        td_note(forms, place, TD_MARK("these numbers in a row are no list; if they are a tree, put them in [ ]"));
    forms->position.answer_next = false;
}

/* Does the other answer follow this one on its line, as in a row that holds an output and the expected one? */
static bool has_rival(td_lexer *lexer)
{
    const td_token *next = td_look(lexer, td_past(lexer, 1, TD_WRAPPING ",;|"));
    return td_is(next, td_is(td_look(lexer, 0), TD_WORD_TRUE) ? TD_WORD_FALSE : TD_WORD_TRUE);
}

/* Where each answer stands between two cases, only the end shows which way they point: a last case with no answer
 * after it has its answer above. */
static bool ends_with_list(td_lexer *lexer, unsigned at)
{
    bool had_list = false, is_list = false;
    for (const td_token *token; (token = td_look(lexer, ++at))->kind != TD_TOKEN_END;) {
        if (token->kind == TD_TOKEN_FAR || (!had_list && token->kind == TD_TOKEN_NEWLINE && token->lead.first))
            return false;
        had_list |= token->kind == TD_TOKEN_LIST;
        is_list = token->kind == TD_TOKEN_LIST || (is_list && !td_is_answer(token));
    }
    return is_list;
}

/* Within "assert not ..." or "assertNotEquals(...)", the true or false that follows a case is not its answer. */
static void see_denial(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    bool denies = td_is(td_look(lexer, 0), TD_WORD_DENY), asserts = td_matches(td_look(lexer, 0)->text, "assert*");
    if (!denies && !asserts)
        return;
    unsigned open = 1U + (td_mark_at(lexer, 1, "!") && td_mark_at(lexer, 2, "(") && td_look(lexer, 1)->lead.touches);
    bool is_called = td_mark_at(lexer, open, "(");
    unsigned end = open + is_called;
    bool negates =
        td_mark_at(lexer, end, "!") ? !td_mark_at(lexer, end + 1, "!") : td_matches(td_look(lexer, end)->text, "not");
    if (!(denies && is_called) && !(asserts && negates))
        return;
    end = is_called ? td_past_bracket(lexer, open) : td_until(lexer, end, ";");
    if (end)
        forms->denial_end = td_look(lexer, end - 1)->end.offset;
}

static void step_word(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *word = td_look(lexer, 0);
    bool follows_case = forms->position.answer_next;
    /* Away from a case, a solution's own variables and what it "returns" are no answers. A variable that starts its
     * line or follows a comma may be a case's field, which the assembler decides. */
    bool assigns = td_mark_at(lexer, 1, "=");
    bool is_weak = !follows_case && td_is(word, assigns ? TD_WORD_OWN_CUE : TD_WORD_RETURNS);
    bool may_be_field = assigns && (word->start.place.column == 1 || lexer->taken.mark == ',');
    unsigned at = is_weak && !may_be_field ? 0 : td_past_cue(lexer, 0);
    bool is_above = lexer->watches && td_is_answer(word) && word->lead.starts_line &&
                    td_kind_at(lexer, 1) == TD_TOKEN_NEWLINE && td_list_later_on_line(lexer, 2);
    bool starts_paragraph = lexer->taken.kind != TD_TOKEN_NEWLINE || lexer->taken.lead.first;
    if (at || (is_above && starts_paragraph) ||
        (follows_case && td_is_answer(word) && word->start.offset >= forms->denial_end &&
         !(word->lead.first && (td_kind_at(lexer, 1) == TD_TOKEN_WORD || td_list_later_on_line(lexer, 0))))) {
        td_cue cue = at ? td_label_cue(&lexer->taken, word) : has_rival(lexer) ? TD_CUE_UNCLEAR : TD_CUE_BARE;
        bool may_lead = (at ? assigns || !td_is(word, TD_WORD_OUTPUT) : !follows_case) ||
                        (lexer->watches && forms->after_blank && ends_with_list(lexer, at));
        unsigned flags = (is_weak ? TD_MAY_BE_CODE : 0) | (may_lead ? TD_MAY_LEAD : 0) |
                         (is_above ? TD_ABOVE_LIST : 0) | (td_list_later_on_line(lexer, at) ? TD_BEFORE_LIST : 0);
        td_emit_value(&forms->events, TD_NAME_NONE, cue, td_look(lexer, at), flags);
        forms->after_blank = false;
    }
    forms->position.answer_next = false;
    td_take(lexer, at + 1);
}

/* A line such as "[[case]]" or "Example 2:". */
static bool is_heading(td_lexer *lexer)
{
    unsigned at = td_past(lexer, 0, "[");
    if (at > 0 && td_kind_at(lexer, at) == TD_TOKEN_WORD && td_token_cue(td_look(lexer, at)) == TD_CUE_NONE)
        return td_mark_at(lexer, td_until(lexer, at, "") - 1, "]");
    while (td_is(td_look(lexer, at), TD_WORD_CASE) || (at > 0 && td_mark_at(lexer, at, "#")))
        at++;
    return at > 0 && td_kind_at(lexer, at) == TD_TOKEN_NUMBER &&
           td_ends_line_at(lexer, td_past(lexer, at + 1, TD_WRAPPING ":."));
}

/* prose = list | bare-list | [label] ("true" | "false") | heading | newline | any other token */
void td_form_prose(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *token = td_look(lexer, 0);
    bool is_bracket = td_is_opener(token->mark) || token->kind == TD_TOKEN_LIST;
    if (token->lead.first && is_heading(lexer))
        td_emit(&forms->events, TD_EVENT_HEADING, TD_NOWHERE);
    if (token->kind == TD_TOKEN_END) {
        td_emit(&forms->events, TD_EVENT_END, token->start.place);
    } else if (token->kind == TD_TOKEN_NEWLINE) {
        td_emit(&forms->events, token->lead.first ? TD_EVENT_PARAGRAPH : TD_EVENT_LINE, TD_NOWHERE);
        forms->after_blank |= token->lead.first;
        td_take(lexer, 1);
    } else if (is_bracket && (token->kind == TD_TOKEN_LIST || is_claimed(forms))) {
        step_bracket(forms);
    } else if (token->lead.first && td_bare_items(lexer, 0)) {
        td_claim_list(forms, 0, false, NULL);
    } else if (token->lead.first && !td_token_is_mark(token, TD_WRAPPING ">") && is_line_of_numbers(forms)) {
        refuse_line(forms);
    } else if (token->kind == TD_TOKEN_NUMBER) {
        step_number(forms);
    } else if (token->kind == TD_TOKEN_WORD) {
        if (lexer->watches)
            see_denial(forms);
        step_word(forms);
    } else {
        if (token->mark == '-' && token->lead.first)
            td_emit(&forms->events, TD_EVENT_ITEM, TD_NOWHERE);
        if (token->mark == '.' && td_kind_at(lexer, 1) == TD_TOKEN_WORD && !td_look(lexer, 1)->lead.touches)
            td_emit(&forms->events, TD_EVENT_SENTENCE, TD_NOWHERE);
        bool asks = token->mark == '?' && token->lead.touches && td_ends_line_at(lexer, 2); /* and is no ternary */
        forms->position.answer_next &= asks || !td_is_one_of(token->mark, "!?([{");
        td_take(lexer, 1);
    }
}
