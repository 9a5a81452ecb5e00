/* What code does to a variable between its value and the call. Only what is known to be harmless leaves it followed. */
#include "read/form/form.h"

void td_change(td_forms *forms, td_variable *variable, bool at_once)
{
    if (!variable->is_list)
        td_token_change(&variable->value);
    forms->variables.shared_changes += variable->shared > 0;
    variable->changed = true;
    variable->claimed |= at_once;
    if (at_once)
        td_emit(&forms->events, TD_EVENT_ALTERED, td_look(&forms->lexer, 0)->start.place)->variable = variable;
}

/* Past the operator that starts there. Sets whether it is one that only reads what stands before it. */
static unsigned past_operator(td_lexer *lexer, unsigned at, bool is_whole_list, bool *reads)
{
    char sign[8] = " ";
    unsigned size = 0;
    at += td_mark_at(lexer, at, ".") && td_mark_at(lexer, at + 1, "="); /* PHP's .= */
    for (; size < 4 && td_mark_at(lexer, at + size, "+-*/%^&|<>=!?~@") &&
           (!size || td_look(lexer, at + size)->lead.touches);
         size++)
        sign[size + 1] = (char)td_look(lexer, at + size)->mark;
    bool compares = td_is_one_of(sign[1], "<>=!") && sign[2] == '=';
    bool steps = (sign[1] == '+' || sign[1] == '-') && sign[2] == sign[1] && size == 2 &&
                 td_kind_at(lexer, at + 2) != TD_TOKEN_WORD;
    bool assigns = strchr(sign, '=') != NULL;
    *reads = compares || !(assigns || steps || !strcmp(sign, " <-") || (is_whole_list && !strcmp(sign, " <<")));
    return at + size;
}

/* The end of the members, indexes and calls that follow a name. Finds the first member that may change the variable. */
static unsigned past_members(td_lexer *lexer, unsigned at, const td_token **unknown)
{
    for (bool called = false; td_look(lexer, at)->lead.touches;) {
        unsigned below = td_past(lexer, at, "\n");
        at = td_mark_at(lexer, below, ".") ? below : at;
        unsigned word = td_past(lexer, at, ".->?!");
        const td_token *member = td_look(lexer, word);
        if (word > at && td_mark_at(lexer, word - 1, ".>") && member->kind == TD_TOKEN_WORD && member->lead.touches) {
            bool reads = td_is(member, TD_WORD_READ) || td_is(member, TD_WORD_COPY) || td_is(member, TD_WORD_SIDE) ||
                         td_is(member, TD_WORD_CALL);
            bool has_bang = td_mark_at(lexer, word + 1, "!") && !td_mark_at(lexer, word + 2, "!=.") &&
                            td_look(lexer, word + 1)->lead.touches; /* Ruby's map! */
            *unknown = *unknown || called || (reads && !has_bang) ? *unknown : member;
            at = word + 1;
        } else if (word == at && td_is_one_of(member->mark, "[(") && td_past_bracket(lexer, at)) {
            called |= member->mark == '(';
            at = td_past_bracket(lexer, at);
        } else {
            break;
        }
    }
    return at;
}

/* Past the further names and the closer of a tuple that a name stands in. */
static unsigned past_tuple(td_lexer *lexer, unsigned at)
{
    while (td_mark_at(lexer, at, ",") && td_kind_at(lexer, td_past(lexer, at + 1, "$*")) == TD_TOKEN_WORD)
        at = td_past(lexer, at + 1, "$*") + 1;
    return td_past(lexer, at, ")]}");
}

/* A loop or a declaration makes it another variable of the same name. */
static bool is_bound_anew(td_lexer *lexer, unsigned after)
{
    const td_token *before = &lexer->taken, *next = td_look(lexer, after);
    if (td_is(td_look(lexer, past_tuple(lexer, after)), TD_WORD_IN))
        return td_is(before, TD_WORD_FOR) || td_is(before, TD_WORD_DECLARE) || td_token_is_mark(before, ",(");
    if (before->mark == '|' && td_look(lexer, 0)->lead.touches && !before->lead.doubled) /* Ruby's and Rust's |x| */
        return next->lead.touches && td_token_is_mark(next, "|,");
    return td_is(before, TD_WORD_DECLARE) && td_token_is_mark(next, ":;,)");
}

/* "Here root[0] = 1 is the top" tells of a list, and does not change it. `value` is what follows the operator. */
static bool is_in_sentence(td_lexer *lexer, unsigned value)
{
    return (lexer->taken.kind == TD_TOKEN_WORD && !td_is(&lexer->taken, TD_WORD_EXPOSE)) ||
           (td_kind_at(lexer, value) == TD_TOKEN_NUMBER && td_kind_at(lexer, value + 1) == TD_TOKEN_WORD &&
            !td_is(td_look(lexer, value + 1), TD_WORD_IF));
}

static bool is_step(const td_token *second_sign)
{
    return second_sign->lead.doubled && td_token_is_mark(second_sign, "+-");
}

/* As in *(v + 1) = 5. `sum` is what follows the list. */
static bool is_written_through(td_lexer *lexer, unsigned sum)
{
    bool reads = true;
    unsigned closer = td_past(lexer, sum, "+-") + 1;
    if (lexer->taken.mark == '(' && !td_is(td_look(lexer, sum - 1), TD_WORD_SIDE) &&
        td_is_one_of(td_look(lexer, sum)->mark, "+-") && td_mark_at(lexer, closer, ")"))
        past_operator(lexer, closer + 1, false, &reads);
    return !reads;
}

static void see_use(td_forms *forms, unsigned at, td_variable *variable)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *before = &lexer->taken, *unknown = NULL;
    bool is_dereferenced = before->mark == '*' && td_mark_at(lexer, at + 1, ")") && td_mark_at(lexer, at + 2, ".");
    unsigned end = past_members(lexer, at + 1 + is_dereferenced, &unknown), tuple = past_tuple(lexer, end);
    bool is_whole = end == at + 1, reads = false, touches = td_look(lexer, 0)->lead.touches;
    if (is_whole && is_bound_anew(lexer, end)) {
        td_unname(&forms->variables, td_look(lexer, at));
        return;
    }
    /* names.c reads an assignment, and nothing but a method can change a number from within. */
    if (is_whole ? td_past_sign(lexer, at) > 0 : !variable->is_list && !(unknown && td_mark_at(lexer, at + 3, "(")))
        return;
    unsigned operand = past_operator(lexer, end, is_whole && variable->is_list, &reads);
    bool in_tuple = tuple > end && td_mark_at(lexer, tuple, "=") && td_past_sign(lexer, tuple - 1) &&
                    (td_look(lexer, 0)->lead.first || before->mark == ';' || td_mark_at(lexer, tuple - 1, ")]}"));
    unsigned sign = td_past(lexer, end, ")"); /* of (x)++ or x --> 0, but "(n, x) --> wins" has an arrow */
    bool is_arrow = sign > end && !td_look(lexer, sign)->lead.touches && td_mark_at(lexer, sign + 2, ">");
    bool is_stepped =
        ((is_step(before) && (touches || td_mark_at(lexer, end, ";"))) ||
         (!is_arrow && is_step(td_look(lexer, sign + 1)) && td_kind_at(lexer, sign + 2) != TD_TOKEN_WORD)) &&
        (!is_whole || !variable->is_list);
    bool is_exposed = (td_is(before, TD_WORD_EXPOSE) && td_kind_at(lexer, end) != TD_TOKEN_WORD) ||
                      (!variable->is_list && (before->lead.doubled ? before->mark == '>' && !before->lead.first
                                                                   : before->mark == '&' && touches));
    if (!reads)
        td_change(forms, variable, is_whole || !is_in_sentence(lexer, operand));
    else if (is_stepped) /* --x may also be an option or a dash */
        td_change(forms, variable, td_mark_at(lexer, end, ";"));
    else if (unknown)
        td_change(forms, variable, td_is(unknown, TD_WORD_CHANGE));
    else if (in_tuple || is_exposed || (variable->is_list && is_written_through(lexer, end)))
        td_change(forms, variable, false);
    else if (before->mark == '=' && td_is(td_look(lexer, end - 1), TD_WORD_SIDE)) /* a name for a part of the tree */
        variable->lent = td_look(lexer, at)->start.place;
}

/* A reference or a pointer, as in "int &r = x", "for (int &e : v)" or "int *p = v + 1", can change a variable under
 * another name. So can a function that is called with no brackets, or whose name says so though its result is used. */
static void see_loan(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    const td_token *word = td_look(lexer, 0);
    unsigned at = 0;
    if (lexer->taken.mark == '&' && !lexer->taken.lead.doubled)
        at = td_past_sign(lexer, 0);
    else if (lexer->taken.mark == '*' && td_mark_at(lexer, 1, "=") &&
             (td_mark_at(lexer, 2, "&") || td_look(lexer, 3)->mark == '+'))
        at = td_past(lexer, 2, "&");
    else if (td_is(word, TD_WORD_CHANGE) && td_mark_at(lexer, 1, "(") && lexer->taken.mark != '.')
        at = td_past(lexer, 2, "$&");
    else if (word->lead.first && td_kind_at(lexer, 1) == TD_TOKEN_WORD &&
             (td_ends_line_at(lexer, 2) || td_mark_at(lexer, 2, ",")))
        at = !td_is(word, TD_WORD_READ) && !td_is(word, TD_WORD_CONTROL) && !td_is(word, TD_WORD_GLOBAL);
    td_variable *variable = at ? td_find_to_change(&forms->variables, td_look(lexer, at)) : NULL;
    if (variable && (variable->is_list || lexer->taken.mark == '&'))
        variable->lent = td_look(lexer, at)->start.place;
}

/* Past what clings to a function's name, as in f!(v), f?.(v), f<int>(v) and f[0](v), if its bracket comes next. */
static unsigned past_function(td_lexer *lexer, unsigned name)
{
    unsigned at = name + 1;
    for (int open = 0; td_look(lexer, at)->mark != '('; at++) {
        const td_token *token = td_look(lexer, at);
        bool clings = token->lead.touches && (token->kind == TD_TOKEN_LIST || td_token_is_mark(token, "!?.:<["));
        if (td_token_ends_line(token) || at > name + 16 || !(open > 0 || clings))
            return name + 1;
        open += td_token_is_mark(token, "<[") - td_token_is_mark(token, ">]");
    }
    return td_look(lexer, at)->lead.touches ? at : name + 1;
}

/* The bracket of the last call in a statement such as "await new Helper().tidy(v);", or 0 if its result is used.
 * Sets where that function's name is. */
static unsigned last_call(td_lexer *lexer, unsigned *function)
{
    for (unsigned at = td_past(lexer, 0, "$"), word;; at = word) {
        const td_token *name = td_look(lexer, at);
        unsigned open = past_function(lexer, at);
        *function = at;
        bool is_called = td_look(lexer, open)->mark == '(';
        unsigned end = is_called ? td_past_bracket(lexer, open) : at + 1;
        if (!end || td_is(name, TD_WORD_CALL) || (is_called && td_is(name, TD_WORD_CONTROL)))
            return 0;
        word = td_past(lexer, end, ".:->");
        if (td_kind_at(lexer, word) != TD_TOKEN_WORD ||
            !(word > end ? td_look(lexer, word)->lead.touches : td_is(name, TD_WORD_PREFIX)))
            return is_called && (td_ends_line_at(lexer, end) || td_mark_at(lexer, end, ";}#/?")) ? open : 0;
    }
}

/* Such a statement is there for what it does, perhaps to any variable in it. */
static void see_statement(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned name = 0, open = last_call(lexer, &name), inner_end = open;
    if (!open)
        return;
    const td_token *function = td_look(lexer, name);
    bool reads = td_is(function, TD_WORD_READ), changes = td_is(function, TD_WORD_CHANGE);
    for (unsigned at = 0, end = td_past_bracket(lexer, open); at < end; at++) {
        const td_token *token = td_look(lexer, at);
        if (td_is(token, TD_WORD_CALL))
            return;
        if (at > open && at >= inner_end && td_token_is_mark(token, "([{") &&
            !td_is(td_look(lexer, at - 1), TD_WORD_LISTER))
            inner_end = td_past_bracket(lexer, at);
        td_variable *variable = token->lead.quote ? NULL : td_find_to_change(&forms->variables, token);
        bool is_argument = at >= inner_end;
        if (!variable || (is_argument ? reads && (!variable->is_list || td_mark_at(lexer, at + 1, "."))
                                      : reads || td_is(function, TD_WORD_COPY) || !variable->is_list))
            continue;
        if (is_argument && changes && !td_token_is_mark(td_before(lexer, name), ".>"))
            td_change(forms, variable, forms->events.count == 0);
        else if (is_argument && changes && td_is(token, TD_WORD_ROOT) && forms->events.count == 0)
            td_note_loan(forms, token->start.place); /* it may be a case with no call */
        else
            variable->lent = token->start.place;
    }
}

void td_see_uses(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned at = td_mark_at(lexer, 0, "$"); /* PHP's names are seen from their sign on */
    if (!forms->variables.oldest || td_kind_at(lexer, at) != TD_TOKEN_WORD || lexer->taken.mark == '$' ||
        td_look(lexer, 0)->lead.quote)
        return;
    forms->variables.assigns_locally &= !td_is(td_look(lexer, 0), TD_WORD_GLOBAL);
    see_loan(forms);
    if (td_look(lexer, 0)->lead.first || td_token_is_mark(&lexer->taken, ";{}:)") ||
        td_matches(lexer->taken.text, "else"))
        see_statement(forms);
    td_variable *variable = td_find_to_change(&forms->variables, td_look(lexer, at));
    if (variable)
        see_use(forms, at, variable);
}
