/* Objects and the arrays in them: JSON, and its relatives in Python, JavaScript and Go. Only brackets, strings and keys
 * matter. */
#include "read/form/form.h"

static td_frame *top(td_forms *forms)
{
    return forms->json.depth ? &forms->json.frames[forms->json.depth - 1] : NULL;
}

/* Takes the opener or the quote. */
static void push(td_forms *forms, bool is_text, bool under_key)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *token = td_look(lexer, 0);
    if (forms->json.depth == TD_MAX_DEPTH) {
        TD_TELL(td_damage(forms, true), TD_ERROR_LIMIT, token->start.place,
                "brackets are nested past the limit of {count} levels", TD_DIGITS(TD_MAX_DEPTH));
        return;
    }
    int quote = td_is_quote(token->mark) ? token->mark : 0;
    forms->json.frames[forms->json.depth++] = (td_frame){
        .closer = quote ? quote : td_closer_of(token->mark), .opened = token->start.place, .is_text = is_text};
    td_emit(&forms->events, TD_EVENT_OPEN, token->start.place)->flags = under_key ? TD_UNDER_KEY : 0;
    if (is_text)
        td_enter_text(lexer, quote ? quote : lexer->quote);
    else
        td_take(lexer, 1);
    forms->position = (td_position_state){0};
}

static void pop(td_forms *forms)
{
    forms->json.depth--;
    forms->position = (td_position_state){.answer_next = true};
    forms->skip.skips = TD_SKIPS_NOTHING;
    td_emit(&forms->events, TD_EVENT_CLOSE, TD_NOWHERE);
}

static void refuse_unclosed(td_forms *forms, const td_token *found)
{
    const td_frame *frame = top(forms);
    td_error *error = td_damage(forms, true);
    const char *line = TD_DIGITS(frame->opened.line), *column = TD_DIGITS(frame->opened.column);
    if (found->kind == TD_TOKEN_END)
        TD_TELL(error, TD_ERROR_SYNTAX, found->start.place,
                "the input is cut off: the closing {bracket} is missing for what opens at line {line}, column {column}",
                TD_CHARACTER(frame->closer), line, column);
    else
        TD_TELL(error, TD_ERROR_SYNTAX, found->start.place,
                "expected '{bracket}', not '{found}', to close what opens at line {line}, column {column}",
                TD_CHARACTER(frame->closer), TD_CHARACTER(found->mark), line, column);
}

/* Is this under another key of an object that is itself a case? */
static bool inside_case(const td_json_state *json)
{
    for (unsigned i = 0; i + 1 < json->depth; i++)
        if (json->frames[i].has_root)
            return true;
    return false;
}

static bool take_root(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    td_tree_phrase tree = td_find_tree(lexer, &forms->variables, 0);
    if (tree.kind == TD_TREE_UNKNOWN && td_mark_at(lexer, 0, "[") &&
        !td_is_opener(td_look(lexer, td_past(lexer, 1, "\n"))->mark))
        tree = (td_tree_phrase){.kind = TD_TREE_LIST, 0}; /* to be refused for its items */
    td_place place = td_look(lexer, tree.kind == TD_TREE_UNKNOWN ? 0 : tree.at)->start.place;

    if (inside_case(&forms->json)) {
        if (tree.kind == TD_TREE_LIST)
            td_note(forms, place, TD_MARK("this tree stands inside another case, and is not read"));
        return false;
    }
    if (tree.kind == TD_TREE_NULL || tree.kind == TD_TREE_UNKNOWN) {
        td_emit(&forms->events, tree.kind == TD_TREE_NULL ? TD_EVENT_NULL_TREE : TD_EVENT_NO_TREE, place);
        return false;
    }
    td_event *event = td_emit(&forms->events, TD_EVENT_LIST, place);
    event->flags = TD_NAMED;
    top(forms)->has_root = true;
    event->variable = tree.variable;
    forms->follow.allowed_end = td_look(lexer, tree.at)->end.offset;
    /* The quote that closes the list must not pass for the start of a string. */
    top(forms)->quotes = 0;
    for (unsigned at = 0; at < tree.at; at++)
        top(forms)->quotes += td_is_quote(td_look(lexer, at)->mark);
    td_take(lexer, tree.at);
    return true;
}

static void take_scalar(td_lexer *lexer, td_token *value)
{
    if (td_is_quote(td_look(lexer, 0)->mark)) {
        td_take_string(lexer, value);
        return;
    }
    td_value_at(lexer, 0, value);
    td_take(lexer, value->kind == TD_TOKEN_WORD || value->kind == TD_TOKEN_NUMBER);
}

static void take_value(td_forms *forms, const td_token *key)
{
    td_lexer *lexer = &forms->lexer;
    td_take(lexer, td_past(lexer, 0, "\n"));
    const td_token *token = td_look(lexer, 0);
    td_name name = td_token_name(key);
    bool prints_answer = td_is(key, TD_WORD_STDOUT) && td_is_answer(td_look(lexer, td_past(lexer, 0, TD_WRAPPING)));
    td_cue cue = prints_answer ? TD_CUE_ATTEMPT : td_label_cue(key, key);
    bool is_input = (td_is(key, TD_WORD_INPUT) || td_is(key, TD_WORD_INPUT_KEY)) && !top(forms)->has_root &&
                    !inside_case(&forms->json);
    if ((name == TD_NAME_ROOT || (is_input && token->labels > 0)) && take_root(forms))
        return;
    bool holds_objects = td_mark_at(lexer, 0, "[") && td_mark_at(lexer, td_past(lexer, 1, "\n"), "{");
    if (is_input && !holds_objects && td_mark_at(lexer, 0, "[\"'`") && !lexer->quote) {
        top(forms)->has_root = td_mark_at(lexer, 0, "[") && td_look(lexer, td_past(lexer, 1, "\"\n"))->labels > 0;
        push(forms, true, true);
    } else if (td_mark_at(lexer, 0, "{")) {
        push(forms, false, true);
    } else if (token->kind == TD_TOKEN_LIST && name != TD_NAME_N && name != TD_NAME_X) {
        td_emit(&forms->events, TD_EVENT_SPARE, token->start.place);
    } else if (name != TD_NAME_ROOT && (name != TD_NAME_NONE || cue != TD_CUE_NONE) && !inside_case(&forms->json) &&
               token->kind != TD_TOKEN_FAR) {
        td_token value;
        take_scalar(lexer, &value);
        td_emit_value(&forms->events, name, cue, &value, TD_NAMED | TD_HELD);
    }
}

/* Past a key that starts there, in quotes or not, and its sign. A key too long to look past counts too. */
static unsigned past_key(td_lexer *lexer, unsigned at)
{
    int quote = td_look(lexer, at)->mark;
    if (!td_is_quote(quote)) {
        bool is_key =
            td_kind_at(lexer, at) == TD_TOKEN_WORD && td_mark_at(lexer, at + 1, ":") && !td_mark_at(lexer, at + 2, "=");
        return is_key ? td_past_sign(lexer, at) : 0;
    }
    while (td_look(lexer, ++at)->mark != quote)
        if (td_ends_line_at(lexer, at) && !td_look(lexer, at)->typed)
            return 0;
    return td_past_sign(lexer, td_past(lexer, at + 1, "\n") - 1);
}

static bool starts_object(td_lexer *lexer, unsigned at)
{
    if (!td_mark_at(lexer, at, "{"))
        return false;
    at = td_past(lexer, at + 1, "\n");
    return past_key(lexer, at) ||
           (td_mark_at(lexer, at, "\"") && td_kind_at(lexer, td_until(lexer, at + 1, "\"")) == TD_TOKEN_FAR);
}

/* An object, or arrays that open with one. Arrays that pass the limit are taken to be refused. */
bool td_start_json(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned at = 0, arrays = 0;
    for (; arrays <= TD_MAX_DEPTH && td_mark_at(lexer, at, "["); arrays++)
        at = td_past(lexer, at + 1, "\n");
    if (arrays <= TD_MAX_DEPTH && !starts_object(lexer, at))
        return false;
    push(forms, false, false);
    return true;
}

static void step_string_or_key(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    int quote = td_is_quote(td_look(lexer, 0)->mark) ? td_look(lexer, 0)->mark : 0;
    bool is_key = top(forms)->closer == '}' && !td_token_is_mark(&lexer->taken, ":>") && past_key(lexer, 0);
    if (forms->asides && top(forms)->closer == '}') /* only the strings of one array are lines of one text */
        forms->asides->awaits_line = false;
    if (is_key || (quote && (!forms->asides || lexer->quote))) {
        td_token key;
        take_scalar(lexer, &key);
        if (is_key) {
            td_take(lexer, td_past(lexer, 0, "\n:=>"));
            take_value(forms, &key);
        }
    } else if (quote) {
        for (unsigned at = 1; lexer->watches && !td_ends_line_at(lexer, at) && td_look(lexer, at)->mark != quote; at++)
            td_watch(lexer, td_look(lexer, at));
        if (!forms->asides->awaits_line && quote == '"')
            td_pass_over(forms, td_look(lexer, 0));
        td_cursor *cursor = td_leave_tokens(lexer);
        td_skip(cursor);
        td_take_aside(forms, quote);
    } else {
        td_take(lexer, 1);
    }
}

/* Does a later key of an open object hold a case's own list? */
static bool has_root_later(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    for (unsigned at = 0, open = forms->json.depth, inner = 0; open > 0; at++) {
        at = td_look(lexer, at)->lead.quote ? at : td_past(lexer, at, "\n");
        const td_token *token = td_look(lexer, at);
        if (token->kind == TD_TOKEN_END || token->kind == TD_TOKEN_FAR)
            break;
        if (token->kind != TD_TOKEN_MARK || token->lead.quote)
            continue;
        inner += td_is_opener(token->mark);
        if (td_is_one_of(token->mark, "]}"))
            --*(inner ? &inner : &open);
        unsigned key = token->mark == ',' && !inner ? td_past(lexer, at + 1, "\n") : 0;
        unsigned value = key ? past_key(lexer, key) : 0;
        const td_token *name = td_look(lexer, value ? td_past(lexer, key, TD_WRAPPING) : at);
        if ((td_is(name, TD_WORD_ROOT) || td_is(name, TD_WORD_INPUT)) &&
            td_look(lexer, td_past(lexer, value, "[\"'\n"))->labels > 0)
            return true;
    }
    return false;
}

/* Is that a list with its n and x, in an object that is no case itself? The lexer may be at the array around them. */
static bool is_case_by_position(td_forms *forms, unsigned at)
{
    td_lexer *lexer = &forms->lexer;
    return td_look(lexer, at)->labels > 0 && td_has_n_and_x(lexer, at, "\",)]}\n") && !top(forms)->has_root &&
           !inside_case(&forms->json) && !has_root_later(forms);
}

/* A list that no key names. With its n and x it stands in code, such as args{[]int{1,2,3}, 3, 1}. */
static void step_list(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *list = td_look(lexer, 0);
    forms->json.is_code = is_case_by_position(forms, 0);
    if (forms->json.is_code)
        return;
    if (list->labels > 0 && td_numbers_after(lexer, 0) == 2)
        td_note(forms, list->start.place,
                TD_MARK("this looks like a case, but is not read; name its parts root, n and x"));
    else if (list->labels > 1 && !top(forms)->has_root && !inside_case(&forms->json))
        td_emit(&forms->events, TD_EVENT_NAMELESS, list->start.place);
    if (list->endless)
        push(forms, false, true);
    else
        td_take(lexer, 1);
}

/* Running text has its turn in such a frame, up to its end. */
static bool step_text(td_forms *forms, td_frame *frame)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *token = td_look(lexer, 0);
    bool is_string = td_is_quote(frame->closer);
    bool is_closed = token->kind == TD_TOKEN_END && is_string && token->mark == lexer->quote;
    if (is_closed)
        td_enter_text(lexer, 0);
    if (!is_closed && token->kind == TD_TOKEN_END) {
        refuse_unclosed(forms, token);
    } else if (is_string ? !lexer->quote : td_token_is_mark(token, "]") && frame->brackets == 0) {
        td_take(lexer, !is_string);
        pop(forms);
    } else if (!is_string && td_token_is_mark(token, "[]") && !td_resembles_list(lexer, 0)) {
        frame->brackets += token->mark == '[' ? 1 : -1U;
        td_take(lexer, 1);
    } else {
        return false;
    }
    return true;
}

/* A block comment is a frame of running text too. Its end closes all that is open in it. */
static void cross_comment(td_forms *forms)
{
    td_position_state outside = forms->position;
    bool is_first = td_look(&forms->lexer, 0)->lead.first;
    if (forms->variables.in_block) {
        const td_frame *frame = top(forms);
        td_end_block(forms, &forms->lexer.taken);
        pop(forms);
        forms->variables.in_block = frame->closer != '*';
        forms->position = frame->outside;
        return;
    }
    push(forms, false, false);
    if (forms->events.queue[0].kind != TD_EVENT_OPEN)
        return;
    forms->events.queue[0].flags = TD_COMMENT;
    *top(forms) = (td_frame){.closer = '*', .is_text = true, .outside = outside};
    forms->position.answer_next = outside.answer_next && !is_first;
    forms->variables.in_block = true;
}

/* object = "{" {key (":" | "=>") value [","]} "}", where value = tree | number | string | array | object */
bool td_form_json(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    td_frame *frame = top(forms);
    if (td_look(lexer, 0)->lead.in_block != forms->variables.in_block && !forms->table.in_row) {
        cross_comment(forms);
        return true;
    }
    forms->json.is_code &= frame && !frame->is_text;
    if (!frame || frame->is_text)
        return frame && frame->closer != '*' && step_text(forms, frame);
    const td_token *token = td_look(lexer, 0);
    forms->json.is_code |= td_token_is_mark(token, ";=") || td_past_call_name(lexer, 0);
    if (forms->json.is_code) {
        pop(forms);
    } else if (token->mark == frame->closer) {
        td_take(lexer, 1);
        pop(forms);
    } else if (token->kind == TD_TOKEN_END || td_is_one_of(token->mark, "]}")) {
        refuse_unclosed(forms, token);
    } else if (td_token_is_mark(token, "[")) {
        bool is_case = is_case_by_position(forms, td_past(lexer, 1, "\"\n")); /* [[1,2,3], 3, 1] */
        push(forms, is_case, !is_case);
    } else if (token->kind == TD_TOKEN_LIST) {
        step_list(forms);
    } else if (td_token_is_mark(token, "{")) {
        push(forms, false, false);
    } else if (td_is_quote(token->mark) && frame->quotes > 0) {
        frame->quotes--;
        td_take(lexer, 1);
    } else if (td_is_comment(lexer, 0, &lexer->taken)) {
        return false;
    } else {
        step_string_or_key(forms);
    }
    return true;
}
