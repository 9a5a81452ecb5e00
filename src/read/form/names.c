/* By name: root, n and x with their values, and any other variable that a call may use. */
#include "read/form/form.h"

/* Past the sign, and past a type as in "int root[] =" or "val x: Int =". A name alone on its line needs no sign. */
static unsigned past_declaration(td_lexer *lexer)
{
    const td_token *size = td_look(lexer, 1);
    unsigned at = size->kind == TD_TOKEN_LIST && size->mark == '[' && size->labels + size->holes < 2 &&
                  td_mark_at(lexer, 2, "=") && td_is_opener(td_look(lexer, 3)->mark);
    if (size->kind == TD_TOKEN_LIST && size->mark == '{' && td_token_is_mark(&lexer->taken, ">") &&
        !lexer->taken.lead.first) /* vector<int> v{1,2,3} */
        return 1;
    at = td_past_sign(lexer, at);
    if (!at) {
        bool alone = td_look(lexer, 0)->lead.first && td_kind_at(lexer, 1) == TD_TOKEN_NEWLINE;
        return alone && td_token_name(td_look(lexer, 0)) != TD_NAME_NONE;
    }
    const td_token *type = td_look(lexer, at);
    if (td_look(lexer, at - 1)->mark != ':' || td_token_name(type) != TD_NAME_NONE ||
        !((type->mark >= 'A' && type->mark <= 'Z') || td_is(type, TD_WORD_TYPE)))
        return at;
    unsigned end = at + 1;
    while (td_mark_at(lexer, end, "<>[]|?.") || td_is_empty_list(td_look(lexer, end)) ||
           (td_kind_at(lexer, end) == TD_TOKEN_WORD && td_kind_at(lexer, end - 1) == TD_TOKEN_MARK))
        end++;
    return td_mark_at(lexer, end, "=") ? end + 1 : at;
}

/* No call may use what a name gets in a string, among arguments, or after a mark of a condition, scope or comment. */
static td_variable *check_value(td_forms *forms, const td_token *name, td_variable *variable)
{
    const td_token *before = &forms->lexer.taken;
    bool is_marked = td_token_is_mark(before, before->lead.doubled ? "%&|:-" : before->lead.touches ? "%" : "%?");
    if (name->lead.quote || name->start.offset < forms->follow.arguments_end || is_marked)
        td_obstruct(variable, name);
    return variable;
}

/* In code, these go on from a number with an expression: "|| 2", "shr 1", ".pred". */
static bool goes_on(td_lexer *lexer, unsigned at)
{
    bool has_operand = td_kind_at(lexer, at + 1) == TD_TOKEN_NUMBER;
    if (td_kind_at(lexer, at) == TD_TOKEN_WORD)
        return has_operand && td_ends_line_at(lexer, td_past(lexer, at + 2, ";"));
    if (td_mark_at(lexer, at, "."))
        return td_kind_at(lexer, at + 1) == TD_TOKEN_WORD && td_look(lexer, at + 1)->lead.touches;
    return td_mark_at(lexer, at, "|=?") && (has_operand || td_mark_at(lexer, at + 1, "|="));
}

static void take_number(td_forms *forms, const td_token *name, unsigned at, unsigned flags, bool alone)
{
    td_lexer *lexer = &forms->lexer;
    td_token value;
    td_value_at(lexer, at, &value);
    td_variable *variable =
        td_kind_at(lexer, at) == TD_TOKEN_NUMBER ? td_remember(&forms->variables, name, lexer, &value, false) : NULL;
    if (check_value(forms, name, variable) &&
        (!(flags & TD_ASSIGNED) || (!td_ends_line_at(lexer, at + 1) && goes_on(lexer, at + 1))))
        td_obstruct(variable, name);
    td_name which = td_token_name(name);
    if (which != TD_NAME_N && which != TD_NAME_X)
        return;
    if (alone) {
        td_take(lexer, at + (td_is_digit(value.mark) || td_kind_at(lexer, at) == TD_TOKEN_NUMBER));
        td_finish_value(forms, &value, which, TD_NAMED | flags);
    } else {
        td_emit_value(&forms->events, which, TD_CUE_NONE, &value, TD_NAMED | flags);
    }
}

/* pair = name "," name "=" number "," number */
static bool step_pair(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned at = td_mark_at(lexer, 1, ",") && td_kind_at(lexer, 2) == TD_TOKEN_WORD ? td_past_sign(lexer, 2) : 0;
    if (!at || td_kind_at(lexer, at) != TD_TOKEN_NUMBER || !td_mark_at(lexer, at + 1, ",") ||
        td_kind_at(lexer, at + 2) != TD_TOKEN_NUMBER || td_mark_at(lexer, at + 3, ",") ||
        (td_token_name(td_look(lexer, 2)) != TD_NAME_NONE && td_look(lexer, 0)->length > 1))
        return false;
    take_number(forms, td_look(lexer, 0), at, TD_ASSIGNED, false);
    take_number(forms, td_look(lexer, 2), at + 2, TD_ASSIGNED, false);
    td_take(lexer, at + 3);
    return true;
}

/* built = name "=" builder "(" variable ... ")". Any other use of the variable there is a mention. */
static td_variable *build_from(td_forms *forms, const td_token *name, unsigned at, td_variable *list)
{
    td_lexer *lexer = &forms->lexer;
    bool builds = false, is_called = td_mark_at(lexer, at + 1, ".");
    for (unsigned i = 1; i < at; i++) {
        unsigned end = td_mark_at(lexer, i + 1, "(") ? td_past_bracket(lexer, i + 1) : 0;
        is_called |= end > 0;
        if (end && (td_is(td_look(lexer, i), TD_WORD_BUILDER) ||
                    (td_is(name, TD_WORD_ROOT) && name->path != td_look(lexer, at)->path))) {
            builds = true;
            forms->follow.allowed_end = td_look(lexer, end - 1)->end.offset;
        }
    }
    bool is_itself = td_find_own(&forms->variables, name) == list;
    list->spent |= is_itself;
    td_variable *built = td_add_variable(&forms->variables, name, list, list->text);
    list->claimed = true; /* the new name answers for it */
    if (!builds)
        td_obstruct(list, name);
    if (!builds && (is_itself || !is_called)) /* two names of one list, of which either may change it */
        td_obstruct(built, name);
    return check_value(forms, name, built);
}

static bool take_tree(td_forms *forms, const td_token *name, td_tree_phrase tree, bool assigns)
{
    td_lexer *lexer = &forms->lexer;
    bool named = td_token_name(name) == TD_NAME_ROOT;
    const td_token *list = td_look(lexer, tree.at);
    if (named && (tree.kind == TD_TREE_NULL || (tree.kind == TD_TREE_UNKNOWN && assigns))) {
        td_event *event = td_emit(&forms->events, tree.kind == TD_TREE_NULL ? TD_EVENT_NULL_TREE : TD_EVENT_NO_TREE,
                                  td_look(lexer, tree.kind == TD_TREE_NULL ? tree.at : 0)->start.place);
        event->variable = td_find_variable(&forms->variables, name);
    }
    if (tree.obstructed && assigns) {
        tree.obstructed->claimed = true;
        build_from(forms, name, tree.at, tree.obstructed);
        td_take(lexer, tree.at + 1);
        return true;
    }
    if (tree.kind == TD_TREE_VARIABLE) {
        td_variable *variable = build_from(forms, name, tree.at, tree.variable);
        td_event *event = td_emit(&forms->events, named ? TD_EVENT_LIST : TD_EVENT_SPARE, list->start.place);
        event->variable = variable;
        event->flags = named ? TD_NAMED : 0;
        td_take(lexer, tree.at + 1);
        return true;
    }
    if (tree.kind != TD_TREE_LIST || (!named && list->kind != TD_TOKEN_LIST))
        return false;
    td_variable *variable = check_value(forms, name, td_remember(&forms->variables, name, lexer, list, true));
    unsigned next = td_past(lexer, tree.at + 1, ")");
    if (td_mark_at(lexer, next, "+") ||
        (td_kind_at(lexer, next) == TD_TOKEN_NEWLINE && td_mark_at(lexer, next + 1, ".") &&
         td_is(td_look(lexer, next + 2), TD_WORD_CHANGE)))
        td_obstruct(variable, list); /* the expression goes on */
    if (tree.changed && variable) {
        variable->claimed = true;
        td_obstruct(variable, list);
        if (named)
            td_refuse_changed_list(forms, list->start.place);
        td_take(lexer, tree.at + 1);
    } else if (named || list->endless || td_numbers_after(lexer, tree.at) == 2) {
        td_claim_list(forms, tree.at, named, variable);
    } else {
        td_emit(&forms->events, TD_EVENT_SPARE, list->start.place)->variable = variable;
        td_take(lexer, tree.at + 1);
    }
    return true;
}

/* [a,b,c] is no list, but where n or x follows it is meant for one. */
static bool is_bad_list(td_lexer *lexer, unsigned at)
{
    if (!td_mark_at(lexer, at, "[{"))
        return false;
    at = td_until(lexer, at + 1, "[]{}");
    td_name next = td_name_at(lexer, td_past(lexer, at + 1, TD_WRAPPING ","));
    return td_mark_at(lexer, at, "]}") && (next == TD_NAME_N || next == TD_NAME_X);
}

/* In "root, err := build([1,2,3])", the first name gets the first list. What the others get is not known, and nor
 * is it in "n, x = 3, f()". */
static bool step_tuple(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    const td_token name = *td_look(lexer, 0);
    unsigned last = 0;
    while (name.lead.first && td_mark_at(lexer, last + 1, ",") && td_kind_at(lexer, last + 2) == TD_TOKEN_WORD &&
           td_token_name(td_look(lexer, last + 2)) != TD_NAME_ROOT)
        last += 2;
    unsigned sign = last ? td_past_sign(lexer, last) : 0;
    if (!sign || td_look(lexer, sign - 1)->mark != '=')
        return false;
    td_tree_phrase tree = td_find_tree(lexer, &forms->variables, sign);
    bool starts_with_number = name.mark >= 'a' && td_kind_at(lexer, sign) == TD_TOKEN_NUMBER &&
                              td_mark_at(lexer, sign + 1, ",") && td_kind_at(lexer, sign + 2) == TD_TOKEN_WORD &&
                              td_kind_at(lexer, sign + 3) != TD_TOKEN_WORD && !td_past_sign(lexer, sign + 2);
    if (tree.kind != TD_TREE_LIST && !starts_with_number)
        return false;
    for (; last > 0; last -= 2)
        td_reuse_name(forms, td_look(lexer, last));
    td_take(lexer, starts_with_number ? sign + 1 : 0);
    return starts_with_number || take_tree(forms, &name, tree, true);
}

/* "depth of x = 1" and "distance to x: 1" are about something else, but "at x = 1" is not. */
static bool step_about_field(td_lexer *lexer)
{
    if (!td_is(td_look(lexer, 1), TD_WORD_OF) || td_is(td_look(lexer, 0), TD_WORD_VALUE))
        return false;
    unsigned at = td_past(lexer, 2U + td_is(td_look(lexer, 2), TD_WORD_NODE), TD_WRAPPING "$");
    td_name name = td_name_at(lexer, at);
    bool is_about = (name == TD_NAME_N || name == TD_NAME_X) &&
                    (td_is(td_look(lexer, 1), TD_WORD_IN) || td_mark_at(lexer, td_past_sign(lexer, at) - 1, ":"));
    td_take(lexer, is_about ? at + 1 : 0);
    return is_about;
}

static bool ends_phrase(const td_token *before, const td_token *name)
{
    if (before->kind == TD_TOKEN_WORD)
        return !td_is(before, TD_WORD_DECLARE) && !td_is(before, TD_WORD_PREFIX);
    return name->path != name->hash || (before->mark == '-' && name->lead.touches && !before->lead.first);
}

/* The {} and ${v} of a format are no trees. */
static bool is_tree_in_string(td_lexer *lexer, unsigned at, td_tree_phrase tree)
{
    const td_token *value = td_look(lexer, at);
    return tree.kind != TD_TREE_UNKNOWN && value->mark != '$' && (value->mark != '{' || value->labels > 0);
}

/* named = ("root" | "tree") sign tree | ("n" | "x") sign number | word "=" (tree | number), where sign = "=" | ":" */
bool td_form_name(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    if (td_kind_at(lexer, 0) != TD_TOKEN_WORD)
        return false;
    if (step_pair(forms) || step_tuple(forms) || step_about_field(lexer))
        return true;
    const td_token name = *td_look(lexer, 0);
    td_name which = td_token_name(&name);
    unsigned sign = past_declaration(lexer);
    bool assigns = sign > 1 ? td_look(lexer, sign - 1)->mark != ':' : sign && td_kind_at(lexer, 1) == TD_TOKEN_LIST;
    if (!sign || (!assigns && which == TD_NAME_NONE))
        return false;

    unsigned at = td_past(lexer, sign, TD_WRAPPING "\n");
    td_tree_phrase tree = td_find_tree(lexer, &forms->variables, at);
    if (which == TD_NAME_ROOT && tree.kind == TD_TREE_UNKNOWN && is_bad_list(lexer, at))
        tree = (td_tree_phrase){.kind = TD_TREE_LIST, at};
    bool is_field = which == TD_NAME_N || which == TD_NAME_X;
    if (name.lead.quote && (is_field || !is_tree_in_string(lexer, at, tree)) &&
        td_kind_at(lexer, at) != TD_TOKEN_NUMBER && td_find_variable(&forms->variables, &name))
        return false; /* the string only shows the variable, as in print(f"x={x}") */
    if (!is_field && take_tree(forms, &name, tree, assigns))
        return true;
    bool is_number = td_kind_at(lexer, at) == TD_TOKEN_NUMBER;
    if (assigns && (!is_number || (!is_field && td_bare_items(lexer, at))))
        td_reuse_name(forms, &name);
    bool numbers_sentence = td_look(lexer, at)->lead.first && is_number && td_mark_at(lexer, at + 1, ".)") &&
                            td_kind_at(lexer, at + 2) == TD_TOKEN_WORD;
    if (which == TD_NAME_ROOT || numbers_sentence || td_is_opener(td_look(lexer, at)->mark) ||
        td_ends_line_at(lexer, at) || (!is_number && (!is_field || sign == 1)))
        return false;
    if (!is_field && td_bare_items(lexer, at))
        return false;
    take_number(forms, &name, at,
                (assigns ? TD_ASSIGNED : 0) | (ends_phrase(&lexer->taken, &name) ? TD_ENDS_PHRASE : 0), true);
    return is_field;
}
