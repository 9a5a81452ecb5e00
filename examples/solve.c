/* Solves the worked example, and then plays it out.
 *
 *     cc solve.c $(pkg-config --cflags --libs treeduel) -o solve
 */
#include <stdio.h>
#include <treeduel/treeduel.h>

int main(void)
{
    const int32_t labels[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    td_tree *tree = NULL;
    td_game *game = NULL;
    td_verdict verdict;
    td_error error;
    if (td_tree_from_array(labels, 11, TD_LAYOUT_LEVEL, &tree, &error) != TD_OK ||
        td_solve(tree, 3, &verdict, &error) != TD_OK || td_game_new(tree, &game, &error) != TD_OK) {
        fprintf(stderr, "%s\n", error.message);
        td_tree_free(tree);
        return 1;
    }
    printf("%s: reply %d gives blue %u and red %u\n", verdict.outcome == TD_WIN ? "true" : "false", (int)verdict.best,
           (unsigned)verdict.blue, (unsigned)verdict.red);

    printf("a perfect game:");
    for (int32_t move = verdict.x; move != TD_NONE; move = td_game_position(game).hint) {
        td_game_play(game, move, NULL);
        printf(" %d", (int)move);
    }
    printf("\n");
    td_game_free(game);
    td_tree_free(tree);
    return 0;
}
