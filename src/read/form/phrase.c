#include "read/form/phrase.h"

bool td_is_comment(td_lexer *lexer, unsigned at, const td_token *before)
{
    const td_token *token = td_look(lexer, at);
    if (!td_token_is_mark(token, "#/"))
        return false;
    const td_token *next = td_look(lexer, at + 1);
    if (token->mark == '/')
        return next->mark == '/' && next->lead.touches && !(token->lead.touches && before->mark == ':');
    bool after_word = before->kind == TD_TOKEN_WORD && !token->lead.first;
    bool numbers = next->kind == TD_TOKEN_NUMBER && next->lead.touches; /* as in "Case #2" and "#2:" */
    return !(after_word && token->lead.touches) && !(numbers && (after_word || td_mark_at(lexer, at + 2, ":.)")));
}

unsigned td_past_lines(td_lexer *lexer, unsigned at, const char *marks)
{
    for (;; at++) {
        while (td_in_comment_at(lexer, at))
            at++;
        if (td_is_comment(lexer, at, td_before(lexer, at)))
            at = td_until(lexer, at, "");
        if (!td_mark_at(lexer, at, marks) && td_kind_at(lexer, at) != TD_TOKEN_NEWLINE)
            return at;
    }
}

unsigned td_past_sign(td_lexer *lexer, unsigned at)
{
    unsigned word = at;
    at = td_past(lexer, at + 1, TD_WRAPPING);
    if (!td_mark_at(lexer, at, ":="))
        return 0;
    int sign = td_look(lexer, at)->mark;
    if (sign == '=' && td_look(lexer, at)->lead.touches && td_mark_at(lexer, at - 1, "*") &&
        td_before(lexer, word)->mark != '*')
        return 0; /* *= and **= are no bold type */
    const td_token *next = td_look(lexer, at + 1);
    if (!next->lead.touches || !td_token_is_mark(next, ":=>"))
        return at + 1;
    return next->mark == sign ? 0 : at + 2; /* := and => assign, but not == or :: */
}

unsigned td_past_bracket(td_lexer *lexer, unsigned at)
{
    unsigned depth = 0;
    do {
        const td_token *token = td_look(lexer, at++);
        if (token->kind == TD_TOKEN_END || token->kind == TD_TOKEN_FAR ||
            (token->kind == TD_TOKEN_NEWLINE && token->lead.first))
            return 0;
        depth += td_token_is_mark(token, "([{");
        depth -= td_token_is_mark(token, ")]}");
    } while (depth > 0);
    return at;
}

/* A method of the list itself may only convert it, as in into_iter() and map(Some). With more arguments it computes. */
static bool computes(td_lexer *lexer, unsigned method)
{
    const td_token *name = td_look(lexer, method);
    return td_before(lexer, method - 1)->kind == TD_TOKEN_LIST && td_look(lexer, method + 1)->mark == '(' &&
           !td_mark_at(lexer, method + 2 + (td_kind_at(lexer, method + 2) == TD_TOKEN_WORD), ")") &&
           !td_is(name, TD_WORD_COPY) && !td_is(name, TD_WORD_BUILDER);
}

bool td_changes_list(td_lexer *lexer, unsigned at)
{
    const td_token *token = td_look(lexer, at);
    if (token->mark == '.' && token->lead.touches) {
        const td_token *member = td_look(lexer, at + 1);
        return member->lead.touches &&
               (td_is(member, TD_WORD_CHANGE) || td_is(member, TD_WORD_SIDE) || computes(lexer, at + 1));
    }
    bool is_sliced = td_token_is_mark(token, "[") && token->lead.touches && !token->lead.first;
    return is_sliced || (token->mark == '+' && td_is_opener(td_look(lexer, at + 1)->mark));
}

td_name td_name_at(td_lexer *lexer, unsigned at)
{
    td_name name = td_token_name(td_look(lexer, at));
    return name != TD_NAME_NONE && td_past_sign(lexer, at) ? name : TD_NAME_NONE;
}

/* A # that prose follows starts a comment, and an n that = follows is a name. */
static bool is_item(td_lexer *lexer, unsigned at)
{
    const td_token *token = td_look(lexer, at);
    if (token->mark == '#')
        return td_ends_line_at(lexer, at + 1) || td_mark_at(lexer, at + 1, ",#\"'`") ||
               td_is_digit(td_look(lexer, at + 1)->mark);
    return td_token_is_whole(token) || (td_is(token, TD_WORD_HOLE) && td_name_at(lexer, at) == TD_NAME_NONE);
}

unsigned td_bare_items(td_lexer *lexer, unsigned at)
{
    if (!td_token_is_whole(td_look(lexer, at)))
        return 0;
    unsigned second = td_past(lexer, at + 1, ",");
    if ((second == at + 1 && td_look(lexer, second)->lead.touches) || !is_item(lexer, second))
        return 0;
    return td_look(lexer, second)->mark == '#' || is_item(lexer, td_past(lexer, second + 1, ",")) ? 3 : 2;
}

bool td_resembles_list(td_lexer *lexer, unsigned at)
{
    if (!td_mark_at(lexer, at, "[{"))
        return td_kind_at(lexer, at) == TD_TOKEN_LIST;
    at = td_past(lexer, at + 1, "\n");
    const td_token *first = td_look(lexer, at);
    if (first->mark == ',')
        return true;
    if (first->kind == TD_TOKEN_NUMBER || (td_is(first, TD_WORD_HOLE) && first->length > 1))
        if (td_mark_at(lexer, at + 1, ",") || td_ends_line_at(lexer, at + 1) || is_item(lexer, at + 1))
            return true;
    unsigned numbers = 0, words = 0, commas = 0;
    for (const td_token *token; !td_token_is_mark(token = td_look(lexer, at), "]}"); at++) {
        if (td_token_ends_line(token) || td_is_opener(token->mark))
            return false;
        numbers += token->kind == TD_TOKEN_NUMBER;
        words += token->kind == TD_TOKEN_WORD && !td_is(token, TD_WORD_HOLE);
        commas += token->mark == ',';
    }
    return commas && numbers >= 2 && numbers > words;
}

enum { EN_DASH = 0x2013 };

/* A word after a dash or a slash is an operand only if no sentence goes on from it. */
static bool is_operand(td_lexer *lexer, unsigned at)
{
    const td_token *token = td_look(lexer, at);
    if (token->kind != TD_TOKEN_WORD)
        return token->kind == TD_TOKEN_NUMBER || token->mark == '(';
    return td_kind_at(lexer, at + 1) != TD_TOKEN_WORD && !td_past_sign(lexer, at) && !td_is_answer(token);
}

/* The last token of the expression that a number starts, or `at` if it stands alone. */
static unsigned end_of_expression(td_lexer *lexer, unsigned at)
{
    const td_token *sign = td_look(lexer, at + 1);
    if (sign->kind == TD_TOKEN_WORD)
        return td_is(sign, TD_WORD_RANGE) && td_kind_at(lexer, at + 2) == TD_TOKEN_NUMBER ? at + 2 : at;
    bool is_arithmetic = td_token_is_mark(sign, "+-*/%^<");
    if (!is_arithmetic && !td_token_is_mark(sign, ">&~.") && sign->mark != EN_DASH)
        return at;
    unsigned operand = at + 2 + (td_look(lexer, at + 2)->mark == sign->mark);
    bool is_number = td_kind_at(lexer, operand) == TD_TOKEN_NUMBER;
    bool starts_remark =
        sign->mark == EN_DASH && !sign->lead.touches && td_kind_at(lexer, operand + 1) == TD_TOKEN_WORD;
    if (!is_arithmetic) /* these are also punctuation, and one full stop always is */
        return is_number && !starts_remark && (sign->mark != '.' || operand > at + 2) ? operand : at;
    if (td_is_comment(lexer, at + 1, td_look(lexer, at))) /* or Python's division */
        return is_number && (td_ends_line_at(lexer, operand + 1) || td_mark_at(lexer, operand + 1, ",;)")) ? operand
                                                                                                           : at;
    bool is_markup = td_is_one_of(sign->mark, "<*") && sign->lead.touches && !is_number;
    return !is_markup && is_operand(lexer, operand) ? operand : at;
}

void td_value_at(td_lexer *lexer, unsigned at, td_token *value)
{
    *value = *td_look(lexer, at);
    for (unsigned end = value->kind == TD_TOKEN_NUMBER ? end_of_expression(lexer, at) : at; at < end;)
        td_token_join(value, td_look(lexer, ++at));
}

/* Of answers on lines in a row, the last is the last case's. "True if ..." is a rule, and "Expected true:" a
 * heading. */
static unsigned last_answer(td_lexer *lexer, unsigned at)
{
    while (td_look(lexer, at)->lead.first && td_kind_at(lexer, at + 1) == TD_TOKEN_NEWLINE &&
           td_is_answer(td_look(lexer, at + 2)) && td_ends_line_at(lexer, at + 3))
        at += 2;
    bool after_colon = td_mark_at(lexer, at - 1, ":");
    if (!after_colon && td_mark_at(lexer, at + 1, ":") && td_ends_line_at(lexer, at + 2))
        return 0;
    const td_token *next = td_look(lexer, at + 1);
    return td_is(next, TD_WORD_IF) || (!after_colon && td_is(next, TD_WORD_WHEN)) ? 0 : at;
}

unsigned td_past_cue(td_lexer *lexer, unsigned at)
{
    if (td_token_cue(td_look(lexer, at)) == TD_CUE_NONE)
        return 0;
    unsigned end = ++at;
    while (end < at + 4 && !td_is_answer(td_look(lexer, end)) &&
           (td_kind_at(lexer, end) == TD_TOKEN_WORD || td_kind_at(lexer, end) == TD_TOKEN_NUMBER ||
            td_mark_at(lexer, end, "()#")))
        end++;
    if (td_ends_line_at(lexer, end) || td_mark_at(lexer, td_past(lexer, end, TD_WRAPPING), ":"))
        at = end;
    for (;;) {
        at = td_past(lexer, at, TD_WRAPPING ":=>-|{(]\n");
        if (td_is_answer(td_look(lexer, at)))
            return last_answer(lexer, at);
        if (td_mark_at(lexer, at, "<")) /* a tag of HTML */
            at = td_until(lexer, at, ">");
        else if (td_is(td_look(lexer, at), TD_WORD_BOOL) ||
                 (td_mark_at(lexer, at - 1, "`") && td_kind_at(lexer, at) == TD_TOKEN_WORD &&
                  td_kind_at(lexer, at + 1) == TD_TOKEN_NEWLINE)) /* a type, or a code block's language */
            at++;
        else
            return 0;
    }
}

unsigned td_past_call_name(td_lexer *lexer, unsigned at)
{
    static const char *const parts[] = {"btree", "-", "game", "-", "winning", "-", "move"};
    const td_token *token = td_look(lexer, at);
    if (token->mark != 'b' && token->mark != 'B')
        return 0;
    if (td_is(token, TD_WORD_CALL))
        return at + 1;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (!td_matches(td_look(lexer, at++)->text, parts[i]))
            return 0;
    return at;
}

bool td_is_constructor(const td_token *before, const td_token *bracket)
{
    return before && (bracket->kind != TD_TOKEN_LIST || bracket->labels < 2) && bracket->mark != '[' &&
           (td_is(before, TD_WORD_NODE) || td_is(before, TD_WORD_NEW));
}

/* Round brackets around one number are any call, and full_tree(5) is no list. */
static bool holds_tree(td_lexer *lexer, unsigned at, const td_token *wrapper, bool may_be_one_node)
{
    const td_token *list = td_look(lexer, at);
    if (list->labels > 1)
        return true;
    if (td_is_constructor(wrapper, list))
        return false;
    return list->mark != '(' || list->holes > 0 ||
           (wrapper && (td_is(wrapper, TD_WORD_LISTER) || (td_is(wrapper, TD_WORD_BUILDER) && may_be_one_node)));
}

/* Past a type that stands before a list's braces: []int{, int[3]{, (int[]){, List<int>() {. */
static unsigned past_type(td_lexer *lexer, unsigned at)
{
    const td_token *token = td_look(lexer, at);
    if (td_token_is_mark(token, "("))
        return td_mark_at(lexer, at + 1, ")") && td_look(lexer, td_past(lexer, at + 2, "\n"))->mark == '{'
                   ? td_past(lexer, at + 2, "\n")
                   : 0;
    if (token->kind != TD_TOKEN_LIST || token->labels + token->holes > 1 || token->endless)
        return 0;
    const td_token *next = td_look(lexer, at + 1);
    if (!next->lead.touches && !td_is_opener(next->mark))
        return 0;
    if (next->mark == ')')
        return td_is_opener(td_look(lexer, at + 2)->mark) ? at + 2 : 0;
    return next->kind == TD_TOKEN_WORD || next->kind == TD_TOKEN_LIST || td_token_is_mark(next, "*{") ? at + 1 : 0;
}

/* A list variable counts as itself, but not where it is indexed, called or asked for a member. */
static bool is_whole_variable(td_lexer *lexer, unsigned at)
{
    const td_token *next = td_look(lexer, at + 1);
    if (next->mark == '.')
        return td_is(td_look(lexer, at + 2), TD_WORD_COPY) ||
               (td_mark_at(lexer, at + 2, ".") && td_mark_at(lexer, at + 4, ")"));
    return td_token_ends_line(next) || next->kind == TD_TOKEN_NUMBER || td_token_is_mark(next, ",;)}#/!\"'`");
}

/* What td_find_tree has passed. */
typedef struct wrapping {
    const td_token *word; /* the latest */
    bool changes;         /* one of them makes another list */
    bool in_builder;      /* among the arguments of one, of which any may be the list */
} wrapping;

static td_tree_phrase list_phrase(td_lexer *lexer, unsigned at, wrapping passed, bool may_be_one_node)
{
    const td_token *token = td_look(lexer, at);
    if (token->kind != TD_TOKEN_LIST)
        return (td_tree_phrase){.kind = td_is_constructor(passed.word, token) ? TD_TREE_UNKNOWN : TD_TREE_LIST, at};
    bool is_index = token->mark == '[' && token->lead.touches && token->labels + token->holes == 1 && passed.word &&
                    td_look(lexer, at - 1) == passed.word;
    bool is_repeated = td_mark_at(lexer, at + 1, "*") && !td_look(lexer, at + 1)->lead.touches;
    bool is_series = token->mark == '(' && passed.word && td_is(passed.word, TD_WORD_SERIES);
    if (is_index || is_repeated || is_series || !holds_tree(lexer, at, passed.word, may_be_one_node))
        return (td_tree_phrase){.kind = TD_TREE_UNKNOWN, at};
    bool changed = passed.changes || td_changes_list(lexer, td_past(lexer, at + 1, ")"));
    return (td_tree_phrase){.kind = TD_TREE_LIST, at, .changed = changed};
}

/* tree = {word | "(" | "." | quote | type} (list | bare-list | "null" | variable) */
td_tree_phrase td_find_tree(td_lexer *lexer, td_variables *variables, unsigned at)
{
    wrapping passed = {0};
    for (at = td_past(lexer, at, "\n");; at++) {
        const td_token *token = td_look(lexer, at);
        bool may_be_one_node = false;
        if (td_token_is_mark(token, "(")) {
            unsigned first = td_past(lexer, at + 1, "\n");
            const td_token *item = td_look(lexer, first);
            may_be_one_node = item->kind == TD_TOKEN_NUMBER &&
                              (item->value == 1 || td_look(lexer, td_past(lexer, first + 1, "),"))->value == 1);
            if (td_is_digit(item->mark) || td_is(item, TD_WORD_SOME))
                td_try_round_list(lexer, at);
        }
        unsigned typed = past_type(lexer, at);
        if (typed) {
            at = typed - 1;
        } else if (td_is_empty_list(token) || (td_is(token, TD_WORD_HOLE) && token->length > 2 && !passed.word)) {
            return (td_tree_phrase){.kind = TD_TREE_NULL, at};
        } else if (td_resembles_list(lexer, at) || td_bare_items(lexer, at)) {
            return list_phrase(lexer, at, passed, may_be_one_node);
        } else if (token->kind == TD_TOKEN_WORD && !td_past_call_name(lexer, at)) { /* which gives no tree */
            td_variable *variable = td_find_variable(variables, token);
            if (variable && variable->is_list && is_whole_variable(lexer, at)) {
                if (passed.changes || td_changes_list(lexer, td_past(lexer, at + 1, ")")))
                    break;
                return variable->obstacle ? (td_tree_phrase){.kind = TD_TREE_UNKNOWN, at, .obstructed = variable}
                                          : (td_tree_phrase){.kind = TD_TREE_VARIABLE, at, variable};
            }
            if (td_kind_at(lexer, at + 1) == TD_TOKEN_WORD
                    ? !td_is(token, TD_WORD_PREFIX)
                    : td_is(token, TD_WORD_RETURN) || td_is(token, TD_WORD_DEFINE))
                break; /* a sentence or a statement */
            passed.word = token;
            passed.changes |= td_is(token, TD_WORD_CHANGE) || td_is(token, TD_WORD_LENGTH) ||
                              (variable && variable->is_list && td_mark_at(lexer, at + 1, ".") &&
                               td_mark_at(lexer, at + 3, "(") && !td_is(td_look(lexer, at + 2), TD_WORD_BUILDER));
        } else if (td_token_is_mark(token, "(")) {
            unsigned end = passed.word ? 0 : td_past_bracket(lexer, at);
            if (end && td_mark_at(lexer, end, "=") && td_mark_at(lexer, end + 1, ">"))
                break; /* a function's parameters */
            passed.in_builder = passed.word &&
                                (td_is(passed.word, TD_WORD_BUILDER) ||
                                 (td_is(td_look(lexer, at + 1), TD_WORD_HOLE) && td_look(lexer, at + 1)->length > 2)) &&
                                !td_is(passed.word, TD_WORD_NODE);
            at = td_past(lexer, at + 1, "\n") - 1;
        } else if (!td_token_is_mark(token, TD_WRAPPING ".:<>!&?$@\\") &&
                   !(passed.in_builder && (td_token_is_mark(token, ",=") || token->kind == TD_TOKEN_NUMBER)) &&
                   !(passed.word && token->mark == '-' && token->lead.touches && td_mark_at(lexer, at + 1, ">"))) {
            break;
        }
    }
    return (td_tree_phrase){.kind = TD_TREE_UNKNOWN, at};
}
