/* A game in progress, and its exact value.
 *
 * Each colour is one connected piece, so a single path of uncoloured nodes, the gap, joins them:
 *
 *     path:   x - R - R - . - . - . - B - y        With perfect play the two sides take turns at the
 *                     ^   '--gap--'   ^            gap and meet in its middle. Blue then ends with all
 *                red_front       blue_front        that lies behind its last node, as seen from x.
 */
#ifndef TD_GAME_GAME_H
#define TD_GAME_GAME_H

#include "game/verdict.h"

_Static_assert(TD_NOBODY == 0, "an owner is tested as a truth value");

/* A move that was made. */
typedef struct td_ply {
    uint32_t node, lost;
    uint32_t best; /* an optimal move that was open instead, where `lost` is not 0 */
} td_ply;

enum { TD_SETTINGS = TD_SET_CALLS + 1, TD_MOST_RETURNED = 5 };

/* What td_game_mark_call keeps of a node. */
typedef struct td_call_mark {
    td_call call;
    char returned[TD_MOST_RETURNED + 1];
} td_call_mark;

struct td_game {
    const td_tree *tree;
    uint32_t *by_label; /* all nodes, sorted */
    uint8_t *owner;     /* a td_player for each node */
    td_ply *plies;
    uint32_t played, held_by_blue;

    /* The tree as it hangs from x; until x is played, from the centroid. */
    uint32_t *order;  /* all nodes, depth first */
    uint32_t *toward; /* each node's neighbour on the way to x */
    uint32_t *behind; /* how many nodes are reached from x through each, itself included */
    uint32_t *score;  /* blue's final count for each y */

    /* Set when y is played. */
    uint32_t *path;
    uint32_t red_front, blue_front; /* indexes into `path` */

    const char *refusal; /* why the last illegal move was refused: a sentence, or NULL */
    int32_t refused;     /* its {node} */
    uint32_t setting[TD_SETTINGS], language;
    td_call_mark *marks; /* one for each node, or NULL while there are none */
};

static inline const char *td_player_name(td_player player)
{
    return player == TD_RED ? "red" : player == TD_BLUE ? "blue" : "none";
}

static inline td_player td_opponent(td_player player)
{
    return player == TD_RED ? TD_BLUE : TD_RED;
}

/* x, or the best x while there is none. */
static inline uint32_t td_opening(const td_game *game)
{
    return game->order[0];
}

static inline td_player td_mover(const td_game *game, uint32_t number)
{
    return (td_player)game->owner[game->plies[number].node];
}

/* Whether the other player's first pass comes just before that move. Whoever passes once passes for good. */
static inline bool td_follows_first_pass(const td_game *game, uint32_t number)
{
    return number >= 2 && td_mover(game, number) == td_mover(game, number - 1) &&
           td_mover(game, number - 1) != td_mover(game, number - 2);
}

/* The length of the gap, once y is played. */
static inline uint32_t td_gap(const td_game *game)
{
    return game->blue_front - game->red_front - 1;
}

/* These are in value.c. Each takes constant time once y is played. */
td_player td_turn(const td_game *game);
uint32_t td_blue_final(const td_game *game);
uint32_t td_blue_final_after(const td_game *game, uint32_t node); /* for a legal move */
bool td_is_legal(const td_game *game, uint32_t node);

/* The one move that cannot cost anything: the centroid, the best reply, or the step into the gap.
 * TD_NO_NODE once the gap is closed, when no move can. */
uint32_t td_key_move(const td_game *game);

/* An optimal move, in O(n). `searched` starts at 0. Kept over a run of one player's moves, it makes the run O(n). */
uint32_t td_perfect_move(const td_game *game, uint32_t *searched);

/* The node with that label, or TD_NO_NODE. O(log n). */
uint32_t td_game_find(const td_game *game, int32_t label);

/* In replies.c: fills in `order`, `toward`, `behind` and `score`. */
void td_hang_from(td_game *game, uint32_t x);

#endif
