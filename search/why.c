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
    const char *question;
    /* The rest is for patterns. */
    const char *name;
    size_t shows;   /* how many cases prove it: a wrong one of more than one node, and then one */
    likeness alike; /* that is like it in this way */
} rule;

/* Rows that are left out hold for no case. */
typedef struct rules {
    rule row[MOST_RULES];
} rules;

static rules patterns(const sighting *c)
{
    /* What is neither true nor false may be another value each time. */
    bool right = !c->wrong, alone = c->n == 1, is_bool = c->got != '?';
    return (rules){{
        {right, .name = "large", .question = MARK("What in it holds only while the tree is small?")},
        {right || alone, MARK("Among these cases it errs only on the tree of one node."), .name = "one-node",
         .question = MARK("Red takes that node, so what is left for blue to colour?")},
        {alone || (is_bool && c->got == c->group_got[SAME_SCALE]),
         MARK("Among these cases it gives one answer to all of 3, 5 and 7 nodes."), .name = "constant", .shows = 1,
         .question = MARK("Do the counts that it takes at x reach its last line?")},
        {alone || (is_bool && !right), MARK("Among these cases it is wrong on all of 3, 5 and 7 nodes."),
         .name = "inverted", .shows = 1,
         .question = MARK("Whose win does it return? True means that blue, the second player, can win.")},
        {alone || (is_bool && c->got == c->group_got[SAME_TREE]),
         MARK("Among these cases it gives every x of a tree the same answer, as here:"), .name = "ignores-x",
         .shows = 2, .alike = SAME_TREE, .question = MARK("Are its counts those of the node whose label is x?")},
        {c->got != c->group_got[SAME_PLACE],
         MARK("These two differ only in their labels, but it answers them differently:"), .name = "labels", .shows = 2,
         .alike = SAME_PLACE, .once_enough = true,
         .question = MARK("Labels may stand in any order. Where does it rely on one?")},
        {c->got != c->group_got[SAME_REGIONS],
         MARK("These two have regions of the same sizes, but it answers them differently:"), .name = "shape",
         .shows = 2, .alike = SAME_REGIONS, .once_enough = true,
         .question = MARK("What, besides those sizes, decides its answer?")},
        {right || c->largest == c->half || c->largest == c->half + 1,
         MARK("Among these cases it is wrong only where the largest region is just over or just under half of the "
              "nodes."),
         .name = "near-half", .shows = 1, .question = MARK("Is a count or a comparison off by one?")},
        {right || c->parent == c->largest,
         MARK("Among these cases it is wrong only where the parent side is the largest region."), .name = "parent-side",
         .shows = 1, .question = MARK("Does it look at the parent side, which has n - left - right - 1 nodes?")},
        {right || c->child == c->largest,
         MARK("Among these cases it is wrong only where a subtree of x is the largest region."), .name = "children",
         .shows = 1, .question = MARK("Does it look at both subtrees of x, each by itself?")},
        {true, .name = "other", .shows = 1,
         .question = MARK(
             "Which three numbers does it compare with n / 2? Print them, and see if they are the regions' sizes.")},
    }};
}

/* What else all the wrong answers share: what they say, */
static rules answers(const sighting *c)
{
    return (rules){{
        {!c->wrong || c->got == 't', .says = MARK("Among these cases it errs only by saying true.")},
        {!c->wrong || c->got == 'f', .says = MARK("Among these cases it errs only by saying false.")},
        {!c->wrong || c->got == '?',
         .says = MARK("Among these cases it errs only by returning neither true nor false.")},
    }};
}

/* and where they are. */
static rules places(const sighting *c)
{
    return (rules){{
        {!c->wrong || c->parent == 0, .says = MARK("Among these cases it errs only where x is the root.")},
        {!c->wrong || c->child == 0, .says = MARK("Among these cases it errs only where x has no child.")},
        {!c->wrong || c->parent > c->half,
         .says = MARK("Among these cases it errs only where blue wins by the parent side.")},
        {!c->wrong || c->child > c->half,
         .says = MARK("Among these cases it errs only where blue wins by a subtree of x.")},
        {!c->wrong || c->parent > 0, .says = MARK("Among these cases it made no mistake where x is the root.")},
        {!c->wrong || !c->left || !c->right,
         .says = MARK("Among these cases it made no mistake where x has two children.")},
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
    const char *lost = MARK("Among these cases it answers as if it found x only at the root.");
    const char *returns = MARK("Does its search for x return what its inner calls find?");
    uint32_t levels = larger(c->left_levels, c->right_levels), below = c->left + c->right;
    uint32_t middle = larger(below - c->child, c->child + c->parent - c->largest);
    return (rules){{
        {!c->wrong || c->got == '?', .question = MARK("Does every way through it return the boolean true or false?")},
        {as_if(c, c->n), .says = MARK("Among these cases it answers as if x never had a child."),
         .question = MARK("What are its counts of x's subtrees when it decides?")},
        {as_if(c, 0), .says = MARK("Among these cases it answers as if no region were ever large enough."),
         .question = MARK("What does it ask of the regions, when one of more than half is enough?")},
        {as_if(c, c->parent ? c->n : c->largest), .says = lost, .question = returns},
        {as_if(c, c->parent ? 0 : c->largest), .says = lost, .question = returns},
        {as_if(c, c->largest + 1),
         .says = MARK("Among these cases it answers as if n / 2 nodes, rounded down, were enough to win."),
         .question = MARK("How many of the n nodes make a majority?")},
        {as_if(c, c->largest - 1),
         .says = MARK("Among these cases it answers as if blue needed one node more than a majority."),
         .question = MARK("How many of the n nodes make a majority?")},
        {as_if(c, larger(c->child, c->parent + 1)),
         .says = MARK("Among these cases it answers as if the parent side had one node more."),
         .question = MARK("Is the - 1 for x itself missing there?")},
        {as_if(c, larger(c->child + 1, c->parent)),
         .says = MARK("Among these cases it answers as if the subtrees of x had one node more."),
         .question = MARK("Is x itself counted in them?")},
        {as_if(c, c->parent), .says = MARK("Among these cases it answers as if blue could take only the parent side."),
         .question = MARK("What if blue colours a child of x?")},
        {as_if(c, c->parent ? c->parent : c->child),
         .says = MARK("Among these cases it answers as if blue had to take the parent side wherever there is one."),
         .question = MARK("What if a subtree of x is larger?")},
        {as_if(c, c->child), .says = MARK("Among these cases it answers as if blue could take only a subtree of x."),
         .question = MARK("What if blue colours the parent of x?")},
        {as_if(c, larger(below, c->parent)),
         .says = MARK("Among these cases it answers as if blue could take both subtrees of x."),
         .question = MARK("Does it add them up, though blue cannot cross x?")},
        {as_if(c, c->n - 1 - middle),
         .says = MARK("Among these cases it answers as if blue got the smallest region as well as the largest."),
         .question = MARK("Does it add two regions, though blue cannot cross x?")},
        {as_if(c, larger(levels, c->n - 1 - c->left_levels - c->right_levels)),
         .says = MARK("Among these cases it answers as if a subtree's size were its height."),
         .question = MARK("Does it count levels where it should count nodes?")},
        {c->got != c->group_got[SAME_SIDES], .once_enough = true,
         .says = MARK("Its answer can change when the left and right subtrees of x trade sizes."),
         .question = MARK("Is one of them left out, or used twice?")},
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
    rule sharper = first_that_holds(all, mistakes);
    /* Where more than the sizes decides, trading them proves nothing. */
    if (sharper.once_enough && proof[1])
        sharper = (rule){0};
    reason->question = sharper.question ? sharper.question : reason->question;
    reason->remarks[0] = sharper.says ? sharper.says : first_that_holds(all, answers).says;
    reason->remarks[1] = sharper.question ? NULL : first_that_holds(all, places).says;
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
