/* The quiz. What a seed gives is promised, so nothing here may draw its random numbers differently. */
#include "game/verdict.h"
#include "gen/random.h"

enum { MOST_NODES = 21 };

static const uint8_t sizes[TD_QUIZ_LENGTH] = {5, 7, 7, 9, 11, 13, 15, 17, 19, MOST_NODES};

typedef struct order {
    td_question asked;
    uint32_t n;
    bool blue_wins, centroid_is_root, parent_wins;
} order;

static void shuffle(uint8_t *cards, uint32_t count, td_random *random)
{
    for (; count > 1; count--) {
        uint32_t other = td_random_below(random, count);
        uint8_t card = cards[other];
        cards[other] = cards[count - 1];
        cards[count - 1] = card;
    }
}

/* What the question of that number is to be like. It reseeds `random` for that question alone. */
static order order_of(uint32_t number, td_random *random)
{
    uint8_t kinds[TD_QUIZ_LENGTH] = {TD_ASK_WIN,   TD_ASK_WIN,   TD_ASK_WIN,   TD_ASK_WIN,     TD_ASK_WIN,
                                     TD_ASK_REPLY, TD_ASK_REPLY, TD_ASK_REPLY, TD_ASK_OPENING, TD_ASK_OPENING};
    /* The five yes-or-no answers come from these eight: about even, and yet the earlier ones seldom tell the next. */
    uint8_t wins[] = {1, 1, 1, 1, 0, 0, 0, 0};
    shuffle(kinds + 1, TD_QUIZ_LENGTH - 1, random);
    shuffle(wins, sizeof wins, random);
    uint32_t dealt = 0;
    for (uint32_t i = 0; i < number; i++)
        dealt += kinds[i] == TD_ASK_WIN;
    *random = td_random_from(random->state + number);
    td_question asked = (td_question)kinds[number];
    /* Left to chance, the root or x's parent would be a good guess. They are right once and twice in five. */
    uint32_t fifth = td_random_below(random, 5);
    bool blue_wins = asked == TD_ASK_WIN ? wins[dealt] : asked == TD_ASK_REPLY;
    return (order){asked, sizes[number], blue_wins, .centroid_is_root = fifth == 0, .parent_wins = fifth < 2};
}

/* The tree must be low enough for a phone and a worksheet, and a win narrow enough to need counting. With x at most
 * two steps from the centroid, at most four replies win. */
static bool fits(td_case drawn, order wanted)
{
    const td_tree *tree = drawn.tree;
    uint32_t levels = 1;
    for (uint32_t node = tree->n - 1; node > 0; node = tree->next[TD_UP][node])
        levels++;
    td_verdict verdict = td_verdict_at(tree, td_tree_find(tree, drawn.x)), nearer = verdict;
    for (int step = 0; step < 2 && nearer.outcome == TD_WIN; step++)
        nearer = td_verdict_at(tree, td_tree_find(tree, nearer.best));
    return levels <= 4 + tree->n / 6 && verdict.blue <= 2 * tree->n / 3 && nearer.outcome != TD_WIN &&
           (verdict.outcome == TD_WIN) == wanted.blue_wins &&
           (wanted.asked != TD_ASK_REPLY || (2 * verdict.regions.parent > tree->n) == wanted.parent_wins) &&
           (td_verdict_at(tree, 0).outcome != TD_WIN) == wanted.centroid_is_root;
}

static bool keep(void *kept, td_case made, const char *name)
{
    (void)name;
    *(td_case *)kept = made;
    return true;
}

/* The centroid wins. If x is two steps from it, and so too far to take it first, its neighbours win as well. */
static uint32_t winning_replies(const td_tree *tree, int32_t x)
{
    uint32_t centroid = td_tree_centroid(tree), itself = 1U << tree->label[centroid], neighbours = 0;
    for (int way = 0; way < TD_WAYS; way++)
        if (tree->next[way][centroid] != TD_NO_NODE)
            neighbours |= 1U << tree->label[tree->next[way][centroid]];
    return neighbours >> x & 1 ? itself : itself | neighbours;
}

td_status td_make_question(uint64_t seed, uint32_t number, td_question *asked, td_case *made, uint32_t *right,
                           td_error *error)
{
    *made = (td_case){NULL, TD_NONE, false};
    if (number >= TD_QUIZ_LENGTH)
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "a quiz has questions 0 to %d", TD_QUIZ_LENGTH - 1);
    td_random random = td_random_from(seed);
    order wanted = order_of(number, &random);
    /* Next to the centroid, x leaves only one reply that wins. Further off, it leaves several. */
    td_gen_options options = {.answer = wanted.asked == TD_ASK_REPLY ? TD_ANSWER_TRUE : TD_ANSWER_CLOSE,
                              .seed = td_mix(random.state)};
    td_case drawn = {0};
    do {
        td_tree_free(drawn.tree);
        td_status status = td_make(wanted.n, 1, &options, (td_case_sink){keep, &drawn}, error);
        if (status != TD_OK)
            return status;
        options.seed++;
    } while (!fits(drawn, wanted));
    *asked = wanted.asked;
    *made = (td_case){drawn.tree, *asked == TD_ASK_OPENING ? TD_NONE : drawn.x, false};
    *right = *asked == TD_ASK_WIN ? 1U << wanted.blue_wins
             : *asked == TD_ASK_REPLY
                 ? winning_replies(drawn.tree, drawn.x)
                 : 1U << drawn.x; /* where blue cannot win, x is the centroid: the one good opening */
    return TD_OK;
}
