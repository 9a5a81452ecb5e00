#include "search/survey.h"

/* A solution that is too slow for the survey goes without. */
static const double PATIENCE_SECONDS = 20;
enum { MOST_NODES = 7 };

/* One case in so many is asked again. It shares no factor with any n, so that every x has its turn. */
enum { STRIDE = 4 };

typedef struct gathering {
    survey *all;
    size_t first; /* the first case of this n, */
    size_t start; /* and of these labels */
} gathering;

static uint32_t levels_of(const td_tree *tree, int32_t index)
{
    td_node node = td_tree_node(tree, index);
    return node.size ? 1 + larger(levels_of(tree, node.left), levels_of(tree, node.right)) : 0;
}

/* The cases of a tree come together, and the shapes in the same order for any labels. */
static bool take_case(void *context, td_case made, const char *name)
{
    const gathering *state = context;
    survey *all = state->all;
    (void)name;
    int32_t index = 0;
    while (td_tree_node(made.tree, index).label != made.x)
        index++;
    td_node x = td_tree_node(made.tree, index);
    size_t number = all->cases.count;
    const trial *added = add_case(&all->cases, &made);
    sighting seen = {.n = added->n,
                     .half = added->n / 2,
                     .largest = added->largest,
                     .parent = added->n - x.size,
                     .left = td_tree_node(made.tree, x.left).size,
                     .right = td_tree_node(made.tree, x.right).size,
                     .left_levels = levels_of(made.tree, x.left),
                     .right_levels = levels_of(made.tree, x.right)};
    seen.child = larger(seen.left, seen.right);
    seen.group[SAME_SCALE] = seen.n > 1;
    seen.group[SAME_TREE] = number - (number - state->start) % seen.n;
    seen.group[SAME_PLACE] = seen.group[SAME_TREE] - state->start + state->first + (size_t)index;
    seen.group[SAME_REGIONS] = ((size_t)seen.left * MOST_NODES + seen.right) * MOST_NODES + seen.parent;
    seen.group[SAME_SIDES] = ((size_t)seen.child * MOST_NODES + seen.parent) * MOST_NODES + seen.half;
    all->seen = make_room(all->seen, number, sizeof seen);
    all->seen[number] = seen;
    td_tree_free(made.tree);
    return true;
}

/* Returns the answers after a fresh start, to release with free, or NULL if one did not come. */
static char *ask(const runner *solution, const survey *all, const trial *trials, size_t count)
{
    batch cases = {trials, count, need(malloc(count)), .deadline = all->deadline, .stage = SURVEYING};
    solution->restart(solution->context);
    outcome result = run_batch(solution, cases);
    free_outcome(&result);
    if (result.kind == PASSED)
        return cases.answers;
    free(cases.answers);
    return NULL;
}

bool take_survey(const runner *solution, uint64_t seed, survey *all)
{
    solution->progress(solution->context, SURVEYING, 0, 0);
    *all = (survey){.deadline = time_of(solution) + PATIENCE_SECONDS};
    for (uint32_t n = 1; n <= MOST_NODES; n += 2) {
        gathering state = {all, all->cases.count, all->cases.count};
        must(td_make_all(n, &(td_gen_options){.ordered = true}, (td_case_sink){take_case, &state}, NULL));
        state.start = all->cases.count;
        must(td_make_all(n, &(td_gen_options){.seed = seed}, (td_case_sink){take_case, &state}, NULL));
    }
    close_plan(&all->cases, false);
    size_t count = all->cases.count;
    char *answers = ask(solution, all, all->cases.trials, count);
    if (!answers)
        return false;
    char(*firsts)[LIKENESSES] = need(calloc(count, sizeof *firsts));
    for (size_t i = 0; i < count; i++) {
        sighting *seen = &all->seen[i];
        seen->asked = &all->cases.trials[i];
        seen->got = answers[i];
        seen->wrong = !is_right(seen->asked, seen->got);
        for (int way = 0; way < LIKENESSES; way++) {
            char *first = &firsts[seen->group[way]][way];
            if (!*first)
                *first = seen->got;
            seen->group_got[way] = *first;
        }
    }
    free(firsts);
    free(answers);
    return true;
}

bool confirm(const runner *solution, const survey *all, const sighting *first, bool and_others)
{
    size_t more = and_others ? all->cases.count / STRIDE : 0;
    trial *trials = need(calloc(more + 1, sizeof *trials));
    for (size_t i = 0; i <= more; i++)
        trials[i] = *(i ? &all->seen[(more - i) * STRIDE] : first)->asked;
    char *answers = ask(solution, all, trials, more + 1);
    bool same = answers != NULL;
    for (size_t i = 0; same && i <= more; i++)
        same = answers[i] == (i ? &all->seen[(more - i) * STRIDE] : first)->got;
    free(answers);
    free(trials);
    return same;
}

void free_survey(survey *all)
{
    free_plan(&all->cases);
    free(all->seen);
}
