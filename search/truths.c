/* Puts a truth in the place of one part of a solution. The copy brings the code that knows the truth with it. */
#include "search/changes.h"

#include <string.h>

#define NATIVE_HELPERS(sizes)                                                                                          \
    sizes " int treeduel_sizes[3] = {0};"                                                                              \
          "static int treeduel_size(struct TreeNode *t) { return t ? 1 + treeduel_size(t->left) + "                    \
          "treeduel_size(t->right) : 0; } static struct TreeNode *treeduel_find(struct TreeNode *t, int x) {"          \
          "return !t || t->val == x ? t : treeduel_find(t->left, x) ?: treeduel_find(t->right, x); } "

static const char *const helpers[DIALECTS] = {
    [IN_PYTHON] = "\ntreeduel_sizes = [0, 0, 0]\n"
                  "def treeduel_size(t): return 1 + treeduel_size(t.left) + treeduel_size(t.right) if t else 0\n"
                  "def treeduel_find(t, x): return t and (t if t.val == x else treeduel_find(t.left, x) or "
                  "treeduel_find(t.right, x))\n",
    [IN_JAVASCRIPT] =
        "\nvar treeduel_sizes = [];\n"
        "function treeduel_size(t) { return t ? 1 + treeduel_size(t.left) + treeduel_size(t.right) : 0; }\n"
        "function treeduel_find(t, x) { return t && (t.val === x ? t : treeduel_find(t.left, x) || "
        "treeduel_find(t.right, x)); }\n",
    [IN_C] = NATIVE_HELPERS("static"),
    [IN_CPP] = NATIVE_HELPERS("static inline"),
    [IN_JAVA] = "static int[] treeduel_sizes = new int[3]; static int treeduel_size(TreeNode t) { return t == null ? 0 "
                ": 1 + treeduel_size(t.left) + treeduel_size(t.right); } static TreeNode treeduel_find(TreeNode t, int "
                "x) { if (t == null || t.val == x) return t; TreeNode l = treeduel_find(t.left, x); return l != null ? "
                "l : treeduel_find(t.right, x); } ",
};

/* A script's helpers come after its last token, and any other's before the first function that is live. */
static void add_truth(const outline *code, change truth, changes *list)
{
    const token *last = code->tokens;
    const function *first = code->functions;
    while (last[1].kind)
        last++;
    while (!first->body->is_live || is(first->name, "Solution"))
        first++;
    const char *at = code->written_in <= IN_JAVASCRIPT ? last->end : first->name->statement->at;
    if (add_splice(&truth, (splice){at, at, helpers[code->written_in]}))
        add_change(list, truth);
}

static void replace_function(const outline *code, const function *own, const token *node, const token *x, changes *list)
{
    bool has_braces = code->written_in != IN_PYTHON;
    char *body = format_string("%sreturn treeduel_%s(%s%s%s)%s", has_braces ? "{ " : "", x ? "find" : "size",
                               node->word, x ? ", " : "", x ? x->word : "", has_braces ? "; }" : "");
    change truth = {x ? "find" : "size", .first = own->name};
    add_splice(&truth, (splice){own->body->at, own->end[-1].end, keep_text(list, body)});
    add_truth(code, truth, list);
}

/* What is assigned, a call of an own function, or a sum that starts with n. Returns its end, or NULL. A first value,
 * such as 0, would pass wherever a region is forgotten, and is not at fault. */
static const token *past_value(const outline *code, const token *t)
{
    const token *end = past_level(t, VALUE);
    if (!t->is_live || !t->function || t->is_fixed || end == t + (t->kind == LITERAL) || t->statement == t)
        return NULL;
    if (is(t - 1, "="))
        return t[-2].same->is_node || t[-2].same->is_collection || t[-1].outer != t->statement->outer ? NULL : end;
    if (function_named(code, t) && is(t + 1, "("))
        return past(t + 1);
    return starts_level(t, SUM) && past_level(t, SUM) > past_level(t, OPERAND) &&
                   is(t, code->entry->parameters[1]->word)
               ? past_level(t, SUM)
               : NULL;
}

static void replace_values(const outline *code, splice measure, const token *t, changes *list)
{
    static const char *const regions[] = {"left", "right", "parent"};
    static const char *const sizes[] = {"treeduel_sizes[0]", "treeduel_sizes[1]", "treeduel_sizes[2]"};
    const token *end = past_value(code, t);
    change truth = {.cost = 1, .first = t, .splices = {measure}, .count = 1};
    for (size_t region = 0; end && region < 3; region++) {
        change one = truth;
        one.proof = regions[region];
        if (add_splice(&one, (splice){t->at, end[-1].end, sizes[region]}))
            add_truth(code, one, list);
    }
    size_t partners = 0;
    for (const token *other = end; end && other->function == t->function && partners < 2; other++) {
        const token *other_end = past_value(code, other);
        change two = {"sides", truth.cost + 1, t, other - t, .splices = {measure}, .count = 1};
        if (other_end && add_splice(&two, (splice){t->at, end[-1].end, sizes[0]}) &&
            add_splice(&two, (splice){other->at, other_end[-1].end, sizes[1]}) && ++partners)
            add_truth(code, two, list);
    }
}

void list_truths(const outline *code, changes *list)
{
    const function *entry = code->entry;
    const token *root = entry->parameters[0], *x = entry->parameters[2];
    for (const function *own = code->functions; own < code->functions + code->function_count; own++) {
        for (token *const *node = own->parameters; *node && own != entry && own->body->is_live; node++) {
            if (!(*node)->same->is_node)
                continue;
            replace_function(code, own, *node, NULL, list);
            for (token *const *label = own->parameters; *label; label++)
                if (label != node)
                    replace_function(code, own, *node, *label, list);
            if (own->outer == entry)
                replace_function(code, own, *node, x, list);
        }
    }
    /* The entry point first measures the regions. */
    const token *start = entry->start;
    const char *dot = code->written_in == IN_C || code->written_in == IN_CPP ? "->" : ".";
    text measure = {0};
    for (int side = 0; side < 2; side++)
        text_print(&measure, "treeduel_sizes[%d] = treeduel_size(treeduel_find(%s, %s)%s%s); ", side, root->word,
                   x->word, dot, side ? "right" : "left");
    text_print(&measure, "treeduel_sizes[2] = %s - treeduel_sizes[0] - treeduel_sizes[1] - 1;\n%.*s",
               entry->parameters[1]->word, start->margin ? (int)(start->at - start->margin) : 0,
               start->margin ? start->margin : "");
    keep_text(list, measure.bytes);
    for (const token *t = code->tokens; t->kind; t++)
        replace_values(code, (splice){start->at, start->at, measure.bytes}, t, list);
}
