/* Each table below says, for one case, which of its rules that case bears out. What is told is the first rule that
 * all the cases bear out. A sentence states only what was seen, and a cause is a question: nobody has read the code.
 */
#include "search/why.h"

#include "search/survey.h"

enum { MOST_RULES = 20 };

typedef struct rule {
    bool holds;
    const char *says;
    bool once_enough; /* it holds if any one case bears it out */
    /* The rest is for patterns. */
    const char *question, *name;
    size_t shows;   /* how many cases prove it: a wrong one of more than one node, and then one */
    likeness alike; /* that is like it in this way */
} rule;

/* Rows that are left out hold for no case. */
typedef struct rules {
    rule row[MOST_RULES];
} rules;

static rules patterns(const sighting *c)
{
    bool right = !c->wrong, alone = c->n == 1;
    return (rules){{
        {right, .name = "large",
         .question = MARK("What changes on a larger tree: does an array fill up, a number overflow, or a sort take "
                          "numbers for text? Or does its rule fit only small trees?")},
        {right || alone, MARK("On 3, 5 and 7 nodes it is right. It errs only on the tree of one node."),
         .name = "one-node", .question = MARK("Red takes that node, so what is left for blue to colour?")},
        {c->got == c->group_got[SAME_SCALE], MARK("On 3, 5 and 7 nodes it always gives the same answer."),
         .name = "constant", .shows = 1, .question = MARK("Do the counts that it takes at x reach its last line?")},
        {alone || !right, MARK("On 3, 5 and 7 nodes it is always wrong."), .name = "inverted", .shows = 1,
         .question = MARK("Whose win does it return? True means that blue, the second player, can win.")},
        {c->got == c->group_got[SAME_TREE], MARK("On each tree it gives every x the same answer, as here:"),
         .name = "ignores-x", .shows = 2, .alike = SAME_TREE,
         .question = MARK("Are the counts taken at the node whose label is x, or does another node overwrite them?")},
        {c->got != c->group_got[SAME_PLACE],
         MARK("These two differ only in their labels, but it answers them differently:"), .name = "labels", .shows = 2,
         .alike = SAME_PLACE, .once_enough = true,
         .question = MARK("Labels may stand in any order. Does it look for x as in a search tree, or tell a node's "
                          "place from its label?")},
        {c->got != c->group_got[SAME_REGIONS],
         MARK("These two have regions of the same sizes, but it answers them differently:"), .name = "shape",
         .shows = 2, .alike = SAME_REGIONS, .once_enough = true,
         .question =
             MARK("So something other than those sizes decides. Does it find x wherever it stands, and count every "
                  "node below it? Can an inner call overwrite a variable that the outer call still needs?")},
        {right || c->largest == c->half || c->largest == c->half + 1,
         MARK("It is wrong only where the largest region is just over or just under half of the nodes."),
         .name = "near-half", .shows = 1,
         .question = MARK("Is it off by one, with >= for > or with x counted in a region? Does it compare each region "
                          "with the other two together?")},
        {right || c->parent == c->largest, MARK("It is wrong only where the parent side is the largest region."),
         .name = "parent-side", .shows = 1,
         .question = MARK("Does it look at the parent side, which has n - left - right - 1 nodes?")},
        {right || c->child == c->largest, MARK("It is wrong only where a subtree of x is the largest region."),
         .name = "children", .shows = 1, .question = MARK("Does it look at both subtrees of x, each by itself?")},
        {true, .name = "other", .shows = 1,
         .question = MARK(
             "Which three numbers does it compare with n / 2? Print them, and see if they are the regions' sizes.")},
    }};
}

/* What else all the wrong answers share: what they say, */
static rules answers(const sighting *c)
{
    return (rules){{
        {!c->wrong || c->got == 't', .says = MARK("It errs only by saying true.")},
        {!c->wrong || c->got == 'f', .says = MARK("It errs only by saying false.")},
        {!c->wrong || c->got == '?', .says = MARK("It errs only by returning neither true nor false.")},
    }};
}

/* and where they are. */
static rules places(const sighting *c)
{
    return (rules){{
        {!c->wrong || c->parent == 0, .says = MARK("It errs only where x is the root.")},
        {!c->wrong || c->child == 0, .says = MARK("It errs only where x has no child.")},
        {!c->wrong || c->parent > c->half, .says = MARK("It errs only where blue wins by the parent side.")},
        {!c->wrong || c->child > c->half, .says = MARK("It errs only where blue wins by a subtree of x.")},
        {!c->wrong || c->parent > 0, .says = MARK("It made no mistake where x is the root.")},
        {!c->wrong || !c->left || !c->right, .says = MARK("It made no mistake where x has two children.")},
    }};
}

/* Whether it answers as a solution that takes a region of this size for the largest. One node is often a case apart. */
static bool as_if(const sighting *c, uint32_t size)
{
    return c->n == 1 || c->got == (size > c->half ? 't' : 'f');
}

/* Common mistakes. Where the answers are just those of one, it makes a sharper question than the pattern's. */
static rules mistakes(const sighting *c)
{
    const char *lost = MARK("It answers as if it found x only at the root. Does it look for x further down, and does "
                            "that search return what its inner calls find?");
    uint32_t levels = larger(c->left_levels, c->right_levels), below = c->left + c->right;
    uint32_t middle = larger(below - c->child, c->child + c->parent - c->largest);
    return (rules){{
        {!c->wrong || c->got == '?', .says = MARK("Is a return missing, on one of the ways through it?")},
        {as_if(c, c->n),
         .says = MARK("It answers as if x never had a child. Does a helper set only its own copies of the counts at x? "
                      "Is x compared with each node's val? Does the counting add 1 for each node?")},
        {as_if(c, 0),
         .says = MARK("It answers as if no region were ever large enough. One region of more than half wins: does it "
                      "ask that of all three, or compare with n? Do the counts at x reach its last line?")},
        {as_if(c, c->parent ? c->n : c->largest), .says = lost},
        {as_if(c, c->parent ? 0 : c->largest), .says = lost},
        {as_if(c, c->largest + 1), .says = MARK("It answers as if n / 2 nodes, rounded down, were enough to win. Is "
                                                "there a >= where > belongs, or is x counted in the regions?")},
        {as_if(c, c->largest - 1), .says = MARK("It answers as if blue needed one node more than a majority. Does it "
                                                "round n / 2 up, or count each region one short?")},
        {as_if(c, larger(c->child, c->parent + 1)),
         .says = MARK("It answers as if the parent side had one node more. Is the - 1 for x itself missing there?")},
        {as_if(c, larger(c->child + 1, c->parent)),
         .says = MARK("It answers as if the subtrees of x had one node more. Is x itself counted in them?")},
        {as_if(c, c->parent),
         .says = MARK("It answers as if blue could take only the parent side. What if blue colours a child of x?")},
        {as_if(c, c->parent ? c->parent : c->child),
         .says = MARK("It answers as if blue had to take the parent side wherever there is one. What if a subtree of x "
                      "is larger?")},
        {as_if(c, c->child),
         .says = MARK("It answers as if blue could take only a subtree of x. What if blue colours the parent of x?")},
        {as_if(c, larger(below, c->parent)),
         .says = MARK(
             "It answers as if blue could take both subtrees of x. Does it add them up, though blue cannot cross x?")},
        {as_if(c, c->n - 1 - middle), .says = MARK("It answers as if blue got the smallest region as well as the "
                                                   "largest. Does it add two regions, though blue cannot cross x?")},
        {as_if(c, larger(levels, c->n - 1 - c->left_levels - c->right_levels)),
         .says = MARK("It answers as if a subtree's size were its height. Does it count levels, with max(left, right), "
                      "where it should count nodes, with left + right?")},
        {c->got != c->group_got[SAME_SIDES], .once_enough = true,
         .says = MARK("Its answer can change when the left and right subtrees of x trade sizes. Is one of them left "
                      "out, or used twice?")},
    }};
}

static rule first_that_holds(const survey *all, rules table(const sighting *))
{
    rules sum = table(&all->seen[0]);
    for (size_t i = 1; i < all->cases.count; i++) {
        rules next = table(&all->seen[i]);
        for (size_t k = 0; k < MOST_RULES; k++)
            if (next.row[k].holds == next.row[k].once_enough)
                sum.row[k].holds = next.row[k].holds;
    }
    for (size_t k = 0; k < MOST_RULES; k++)
        if (sum.row[k].holds)
            return sum.row[k];
    return (rule){0};
}

/* In how many bytes two cases differ. Lists that read alike are trees that look alike. */
static size_t distance(const trial *a, const trial *b)
{
    size_t count = a->size > b->size ? a->size - b->size : b->size - a->size;
    for (size_t i = 0; i < a->size && i < b->size; i++)
        count += a->lines[i] != b->lines[i];
    return count;
}

/* The nearest case that is like this one, but for its answer or the right one. NULL if there is none. */
static const sighting *partner_of(const survey *all, const sighting *one, likeness alike)
{
    const sighting *best = NULL;
    for (const sighting *other = all->seen; other < all->seen + all->cases.count && other->n <= one->n; other++)
        if (other->group[alike] == one->group[alike] &&
            (other->got != one->got || other->asked->expected != one->asked->expected) &&
            (!best || distance(one->asked, other->asked) < distance(one->asked, best->asked)))
            best = other;
    return best;
}

/* Finds the smallest cases that prove a pattern. The failing case is preferred, since the reader has met it already. */
static void find_proof(const survey *all, const rule *pattern, const trial *failing, const sighting *proof[MOST_SHOWN])
{
    for (const sighting *one = all->seen; one < all->seen + all->cases.count; one++) {
        if (!one->wrong || one->n == 1 || (proof[0] && (one->n > proof[0]->n || !is_same_case(one->asked, failing))))
            continue;
        const sighting *partner = pattern->shows == 2 ? partner_of(all, one, pattern->alike) : NULL;
        if (partner || pattern->shows == 1) {
            proof[0] = one;
            proof[1] = partner;
        }
    }
}

static void explain(const runner *solution, const survey *all, const finding *found, why *reason)
{
    rule pattern = first_that_holds(all, patterns);
    const sighting *proof[MOST_SHOWN] = {pattern.shows ? NULL : all->seen};
    find_proof(all, &pattern, &found->failing, proof);
    if (!proof[0] || !confirm(solution, all, proof[proof[1] != NULL], true))
        return;
    /* The failing case has had its fresh start already. */
    bool is_known = is_same_case(proof[0]->asked, &found->failing) && proof[0]->got == found->outcome.answer;
    if (proof[1] && !is_known && !confirm(solution, all, proof[0], false))
        return;
    *reason = (why){pattern.name, .of = all->cases.count, .seen = pattern.says, .question = pattern.question};
    for (size_t i = 0; i < all->cases.count; i++)
        reason->wrong += all->seen[i].wrong;
    for (size_t i = 0; i < MOST_SHOWN && i < pattern.shows; i++) {
        add_trial(&reason->shown, proof[i]->asked);
        reason->got[i] = proof[i]->got;
    }
    close_plan(&reason->shown, false);
    if (pattern.shows == 0)
        return;
    reason->remarks[0] = first_that_holds(all, answers).says;
    rule sharper = first_that_holds(all, mistakes);
    /* Where more than the sizes decides, trading them proves nothing. */
    if (sharper.says && !(sharper.once_enough && proof[1]))
        reason->question = sharper.says;
    else
        reason->remarks[1] = first_that_holds(all, places).says;
}

void find_why(const runner *solution, const finding *found, uint64_t seed, why *reason)
{
    if (found->outcome.kind != WRONG_ANSWER || found->after || found->unrepeatable || solution->is_command)
        return;
    survey all;
    if (take_survey(solution, seed, &all))
        explain(solution, &all, found, reason);
    free_survey(&all);
}

void free_why(why *reason)
{
    free_plan(&reason->shown);
    *reason = (why){0};
}
