/* treeduel: the Binary Tree Coloring Game, solved.
 *
 * Red colours node x of a binary tree and blue colours y. Then, red first, each in turn colours a
 * neighbour of a node that they hold. The larger colour wins.
 *
 * Throughout this header:
 *   - Nodes are named by their labels: distinct whole numbers from 0 to INT32_MAX.
 *   - A function that can fail returns a td_status and describes the failure in `error`, which may be
 *     NULL. A failed call leaks nothing, and sets the handle that it would have made to NULL.
 *   - A NULL options pointer means the same as a zeroed struct: the defaults.
 *   - The td_*_free functions accept NULL. No other pointer may be NULL unless its comment says so.
 *   - A callback must return: one that throws or calls longjmp leaks memory and spoils the handle.
 *   - While the soname stays, no struct changes, and an enumeration grows only at its end.
 *   - There is no global state. Threads may share a tree, and need no locks for separate handles.
 */
#ifndef TREEDUEL_TREEDUEL_H
#define TREEDUEL_TREEDUEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__) && !defined(__wasm__)
#define TD_API __attribute__((visibility("default")))
#else
#define TD_API
#endif

#define TD_VERSION "2.0.0"
#define TD_MAX_NODES 1000000000 /* in one tree */
#define TD_MAX_DRAWN 2000       /* in one picture */
#define TD_NONE (-1)            /* in place of a label: a hole, or no node */

/* TD_VERSION as it was when the library was built, which may be later than your program. */
TD_API const char *td_version(void);

/* ---- Errors ---- */

typedef enum td_status {
    TD_OK,
    TD_END,            /* not a failure: the reader has no more cases */
    TD_ERROR_ARGUMENT, /* the request makes no sense or cannot be met */
    TD_ERROR_MEMORY,
    TD_ERROR_READ,    /* the source failed */
    TD_ERROR_WRITE,   /* the sink failed */
    TD_ERROR_LIMIT,   /* too many nodes, or JSON nested too deeply */
    TD_ERROR_BINARY,  /* the input is not text */
    TD_ERROR_NO_CASE, /* the input holds no case at all */
    TD_ERROR_SYNTAX,  /* an unclosed list or object, or numbers that belong to no case */
    TD_ERROR_ITEM,    /* an item of a list is neither a label nor a hole */
    TD_ERROR_EMPTY,   /* the tree has no nodes */
    TD_ERROR_REPEAT,  /* a label stands twice */
    TD_ERROR_ORPHAN,  /* a node has no parent */
    TD_ERROR_LAYOUT,  /* the list could be level order or preorder, and no layout was named */
    TD_ERROR_LOOP,    /* pointers reach the same node twice */
    TD_ERROR_N,       /* n is not the number of nodes */
    TD_ERROR_X,       /* x is missing or not in the tree */
    TD_ERROR_MOVE,    /* the move is illegal */
    TD_ERROR_INVALID  /* the case breaks the judge's limits, or its stated answer is wrong */
} td_status;

typedef struct td_error {
    td_status code;
    uint64_t line;     /* in text, from 1; otherwise 0 */
    uint64_t column;   /* in text, characters from 1; in an array, the index plus 1; otherwise 0 */
    char message[320]; /* printable ASCII, without the position; its wording may change */
    /* What td_error_write translates. A message that stays English has no sentences. */
    const char *sentences[3]; /* constant English, with {places}; NULL past the last */
    char values[160];         /* what fills the places, in order, each followed by a newline */
} td_error;

/* ---- Output ---- */

/* Where text goes. `write` takes all `size` bytes and returns true, or returns false to stop. */
typedef struct td_sink {
    bool (*write)(void *context, const char *bytes, size_t size);
    void *context;
} td_sink;

/* ---- Trees ---- */

typedef struct td_tree td_tree;

typedef enum td_layout {
    TD_LAYOUT_DEFAULT, /* level order, but text that is as likely preorder is refused */
    TD_LAYOUT_LEVEL,   /* LeetCode's: a hole has no child slots */
    TD_LAYOUT_HEAP,    /* the children of slot i are at 2i + 1 and 2i + 2 */
    TD_LAYOUT_PREORDER /* node, left, right */
} td_layout;

/* You define this as LeetCode does, and it must start with these fields in this order:
 * { int val; struct TreeNode *left; struct TreeNode *right; } */
struct TreeNode;

/* Builds the tree of the first case in `text`. A list alone will do. */
TD_API td_status td_tree_from_text(const char *text, size_t size, td_layout layout, td_tree **tree, td_error *error);

/* Builds a tree from labels, with TD_NONE for holes. Trailing holes may be left out. */
TD_API td_status td_tree_from_array(const int32_t *items, size_t count, td_layout layout, td_tree **tree,
                                    td_error *error);

/* Copies a tree of pointers. A NULL root is TD_ERROR_EMPTY. */
TD_API td_status td_tree_from_nodes(const struct TreeNode *root, td_tree **tree, td_error *error);

TD_API void td_tree_free(td_tree *tree);

/* The number of nodes, n. */
TD_API uint32_t td_tree_size(const td_tree *tree);

/* For walking a tree, its nodes have indexes: the root is 0, and a parent comes before its children. */
typedef struct td_node {
    int32_t label;
    int32_t left, right, parent; /* indexes, or TD_NONE */
    uint32_t size;               /* of the subtree, with this node */
} td_node;

/* The node of that index, in O(1). Any index outside 0..n - 1, such as TD_NONE, gives an empty tree: size 0, and
 * TD_NONE for the rest. */
TD_API td_node td_tree_node(const td_tree *tree, int32_t index);

/* Writes the tree as LeetCode does, such as [1,null,2], with no newline. */
TD_API td_status td_tree_write(const td_tree *tree, td_sink sink, td_error *error);

/* ---- The verdict ---- */

/* The sizes of the three regions that are left when x is taken out. */
typedef struct td_regions {
    uint32_t left, right, parent;
} td_regions;

typedef enum td_outcome { TD_LOSS, TD_DRAW, TD_WIN } td_outcome;

typedef struct td_verdict {
    uint32_t n;
    int32_t x;
    td_regions regions;
    td_outcome outcome; /* blue's; LeetCode's answer is outcome == TD_WIN */
    int32_t best;       /* x's neighbour in the largest region, the smallest on a tie; TD_NONE for n = 1 */
    uint32_t blue, red; /* the final counts after that reply */
} td_verdict;

TD_API td_status td_solve(const td_tree *tree, int32_t x, td_verdict *verdict, td_error *error);

/* The verdict straight from pointers, in O(n) time and O(height) space. It refuses a wrong n, an x that
 * is absent or stands twice, a negative label and pointers that loop. That little space cannot show
 * other repeated labels or a shared subtree: td_tree_from_nodes checks those too. */
TD_API td_status td_solve_nodes(const struct TreeNode *root, int n, int x, td_verdict *verdict, td_error *error);

/* Writes the verdict as one line of JSON. */
TD_API td_status td_verdict_write(const td_verdict *verdict, td_sink sink, td_error *error);

/* ---- Reading cases ---- */

typedef struct td_reader td_reader;

/* Where text comes from. Both functions return how many bytes they stored, which may be fewer than
 * `size`: 0 at the end, or -1 on failure.
 *
 * `read_at` may be NULL. Give it for a file, with the file's `size`: td_read_verdict then need not keep
 * the labels, since it can look at one again. Offsets count from the first byte that `read`
 * gave, and `read_at` must not disturb `read`. */
typedef struct td_source {
    ptrdiff_t (*read)(void *context, void *buffer, size_t size);
    ptrdiff_t (*read_at)(void *context, void *buffer, size_t size, uint64_t offset);
    uint64_t size;
    void *context;
} td_source;

/* What scans the plain stretches of a list. All give the same results. */
typedef enum td_kernel {
    TD_KERNEL_AUTO,     /* the fastest that this processor runs */
    TD_KERNEL_AVX2,     /* TD_ERROR_ARGUMENT where the processor lacks it */
    TD_KERNEL_PORTABLE, /* plain C */
    TD_KERNEL_NONE,     /* the grammar alone, one character at a time */
    TD_KERNEL_AVX512    /* with VBMI2; TD_ERROR_ARGUMENT where the processor lacks it */
} td_kernel;

typedef struct td_read_options {
    td_layout layout;
    td_kernel kernel;
    bool override_x; /* use `x` for every case, whatever the text says */
    int32_t x;
    bool x_optional; /* td_read_case gives x = TD_NONE where a case has none */
} td_read_options;

typedef struct td_case {
    td_tree *tree; /* yours to free */
    int32_t x;
    bool also_heap; /* the list was read in level order, and is a valid but different tree in heap order */
} td_case;

TD_API td_status td_reader_new(td_source source, const td_read_options *options, td_reader **reader, td_error *error);

/* A reader of `text`, which must outlive it. */
TD_API td_status td_reader_from_text(const char *text, size_t size, const td_read_options *options, td_reader **reader,
                                     td_error *error);

TD_API void td_reader_free(td_reader *reader);

/* Each of the next three reads one case, or returns TD_END. After an error you may call again: the reader
 * goes on with the next case if it can tell where that starts, and otherwise returns TD_END. */

/* Builds the case's tree. */
TD_API td_status td_read_case(td_reader *reader, td_case *result, td_error *error);

/* Solves the case; in level order, without building a tree. Like td_read_case, it asks the source for
 * nothing past the end of a three-line case. */
TD_API td_status td_read_verdict(td_reader *reader, td_verdict *verdict, td_error *error);

/* Holds the case to the judge's limits (n odd and at most `max_n`, labels 1..n) and checks any answer
 * that the text states for it. */
TD_API td_status td_read_audit(td_reader *reader, uint32_t max_n, td_error *error);

/* Has `note` called for text that looks like a case but is not read as one. A note has the form of an error, with
 * the code TD_OK. After three notes the rest are only counted, in a last one with no position. With a NULL `note`,
 * none is given. */
TD_API void td_reader_on_note(td_reader *reader, void (*note)(void *context, const td_error *note), void *context);

/* Threads that a reader may borrow. `start` has `work(argument)` run on another thread and returns a handle for
 * `join`, which waits for that call to end. `start` may return NULL: the reader then does that work itself. */
typedef struct td_threads {
    unsigned count; /* the most at work at once, the caller's included */
    void *(*start)(void *context, void (*work)(void *argument), void *argument);
    void (*join)(void *context, void *handle);
    void *context;
} td_threads;

/* Lets td_read_verdict and td_read_audit use threads, with the same results. The source needs `read_at`, which
 * is then called from several threads at once, and in place of `read`. They may work on between your calls, until
 * td_reader_free. */
TD_API void td_reader_use_threads(td_reader *reader, td_threads threads);

/* What lies behind a message, for front ends that add a remedy or speak another language. */
typedef enum td_fact {
    TD_FACT_VALUE,   /* what the last call refused: n, x, a repeated label or a node with no parent */
    TD_FACT_NODES,   /* how many nodes that case has, if its list is sound */
    TD_FACT_FITS,    /* a td_layout that its list fits, where it failed in another */
    TD_FACT_ANSWERS, /* how many stated answers td_read_audit has checked so far */
    TD_FACT_PREORDER /* 1 if td_read_case last read a list that writes every hole, and is another tree in preorder */
} td_fact;

/* Returns TD_NONE where there is none, such as the value of an x that is missing. */
TD_API int64_t td_reader_fact(const td_reader *reader, td_fact fact);

/* ---- Playing ---- */

typedef struct td_game td_game;

typedef enum td_player { TD_NOBODY, TD_RED, TD_BLUE } td_player;

typedef struct td_position {
    td_player turn;     /* who moves, after any forced pass; TD_NOBODY at the end */
    bool passed;        /* the other player has no move, and passes */
    uint32_t played;    /* how many nodes are coloured, x included */
    uint32_t blue, red; /* the final counts under perfect play */
    int32_t hint;       /* an optimal move, heading for the opponent where it can; TD_NONE at the end */
} td_position;

typedef struct td_move {
    td_player player;
    int32_t node;
    uint32_t lost; /* how many nodes it cost its player against perfect play */
} td_move;

typedef struct td_reply {
    int32_t y;
    uint32_t blue; /* blue's final count under perfect play */
} td_reply;

typedef enum td_list {
    TD_LIST_LEGAL,        /* the legal moves, by label */
    TD_LIST_OPTIMAL,      /* those that cost nothing, by label */
    TD_LIST_FINISH,       /* one perfect finish, in order */
    TD_LIST_SAFE_OPENINGS /* the one or two x that blue cannot beat, by label */
} td_list;

/* A game on `tree`, which must outlive it. Its first move is red's x, and its second blue's y. */
TD_API td_status td_game_new(const td_tree *tree, td_game **game, td_error *error);

TD_API void td_game_free(td_game *game);

/* Colours a node for the player whose turn it is. Forced passes happen by themselves. An illegal move
 * changes nothing. The first two moves take O(n) time, and the others O(log n). */
TD_API td_status td_game_play(td_game *game, int32_t node, td_error *error);

/* Plays a list of labels such as "2,1,4" or "[2, 1, 4]": all of them, or on an error none. */
TD_API td_status td_game_play_text(td_game *game, const char *text, size_t size, td_error *error);

/* Takes back the last move. Returns false if there is none. */
TD_API bool td_game_undo(td_game *game);

/* The position after the moves so far. Finding its hint takes O(n). */
TD_API td_position td_game_position(const td_game *game);

/* The move of that number: 0 is x and 1 is y. Past the last move, the player is TD_NOBODY. */
TD_API td_move td_game_move(const td_game *game, uint32_t number);

/* Stores a list in `labels`, which needs room for n, and returns its length. O(n). */
TD_API uint32_t td_game_list(const td_game *game, td_list list, int32_t *labels);

/* Stores the score of every y, by label, and returns how many: n - 1, or 0 before x is played. O(n). */
TD_API uint32_t td_game_replies(const td_game *game, td_reply *replies);

/* Makes perfect moves for as long as it is the turn of TD_SET_COMPUTER's side. O(n) in all. */
TD_API void td_game_respond(td_game *game);

/* How many moves stay when the last move of a person is taken back, with the computer's replies to it. TD_NONE if
 * no person has moved. */
TD_API int32_t td_game_undo_point(const td_game *game);

/* The textbook algorithm is one depth-first search, which counts every subtree and keeps the two counts at x. It
 * has 2n + 1 steps: each node is entered and returns, and the last step is the verdict. This gives the step, from
 * 1, that enters a node; 0 if there is no such node. O(n). */
TD_API uint32_t td_game_step_of(const td_game *game, int32_t node);

/* ---- Settings ---- */

/* Each is 0 in a new game. */
typedef enum td_setting {
    TD_SET_COMPUTER, /* the td_player that td_game_respond plays */
    TD_SET_STEP,     /* pictures show the algorithm after this step, and not the moves; 0 for none */
    TD_SET_CODE,     /* the td_code that TD_VIEW_STEP shows */
    TD_SET_SIZES,    /* 1: pictures mark every node with the size of its subtree */
    TD_SET_WIDTH,    /* with both, up to 100,000 pixels, an SVG is laid out for that room and has that size */
    TD_SET_HEIGHT,
    TD_SET_BARE,        /* 1: for a front end with its own frame: a picture is the tree alone, a verdict has no table */
    TD_SET_SCORE_MOVES, /* 1: td_style's `scores` marks the moves that are legal now, in place of every y */
    TD_SET_CALLS        /* 1: pictures show x, all sizes and td_game_mark_call's marks, which 0 and 1 both wipe */
} td_setting;

typedef enum td_code { TD_CODE_PYTHON, TD_CODE_C } td_code;

/* A value out of range is TD_ERROR_ARGUMENT, and changes nothing. */
TD_API td_status td_game_set(td_game *game, td_setting setting, uint32_t value, td_error *error);

typedef enum td_call { TD_CALL_NONE, TD_CALL_CURRENT, TD_CALL_WAITING, TD_CALL_DONE } td_call;

/* For pictures of someone's own code at work: says how far its call on a node has come. `returned` stands beside the
 * node's size, and "" is nothing. All but a short word, number or list of them is shown as "...". */
TD_API td_status td_game_mark_call(td_game *game, int32_t node, td_call call, const char *returned, td_error *error);

/* The code of each language that the library speaks, such as "th": first "en", and NULL past the last. */
TD_API const char *td_language(uint32_t index);

/* Sets the language of the game's pictures and words, which are UTF-8. Errors stay English. A tag such as "zh-CN" or
 * "th_TH.UTF-8" names its language; an unknown one is TD_ERROR_ARGUMENT. */
TD_API td_status td_game_set_language(td_game *game, const char *language, td_error *error);

/* ---- Pictures and words ---- */

typedef enum td_view {
    /* Pictures of the position; TD_ERROR_LIMIT above TD_MAX_DRAWN nodes. */
    TD_VIEW_TEXT,
    TD_VIEW_SVG,
    TD_VIEW_DOT,
    /* Sentences, for people: their wording may change. */
    TD_VIEW_TURN,      /* who must pass, who moves and where; at the end, the score */
    TD_VIEW_HINT,      /* an optimal move, and why */
    TD_VIEW_LAST_MOVE, /* the last move and what it cost */
    TD_VIEW_REVIEW,    /* the moves after x that cost nodes */
    /* These need x to have been played. */
    TD_VIEW_VERDICT,     /* the regions, the replies and where red should have opened */
    TD_VIEW_EXPLANATION, /* the picture if there is room, the verdict, every move and a perfect finish */
    TD_VIEW_JSON,        /* the same as one line of JSON */
    TD_VIEW_TRACE,       /* the algorithm's log of calls */
    TD_VIEW_TRACE_JSON,  /* a line of JSON for each of its steps */
    /* These need x and TD_SET_STEP. */
    TD_VIEW_STEP,      /* the code beside the stack, and what just happened */
    TD_VIEW_STEP_JSON, /* the same as one line of JSON: step, steps, event, node, says, stack, kept and code */
    /* These need neither x nor a step. */
    TD_VIEW_NEWS,      /* the last move of a person, and each pass and move since */
    TD_VIEW_REFUSAL,   /* why the last illegal move was refused */
    TD_VIEW_MOVES_JSON /* a JSON array of moves and passes (node null): number, player, node, lost, best, says */
} td_view;

typedef struct td_style {
    uint32_t columns; /* the display width for text; 0 means 100, and the least is 32 */
    bool unicode;     /* draw lines in UTF-8, not ASCII */
    bool color;       /* use ANSI colours */
    bool scores;      /* mark every y with blue's final count, whatever has been played since x */
    bool no_spoilers; /* for a game in progress: leave out the opening's regions, and what a move cost */
    bool also_heap;   /* add to the verdict what td_case's `also_heap` says */
} td_style;

TD_API td_status td_game_write(const td_game *game, td_view view, const td_style *style, td_sink sink, td_error *error);

/* For front ends, whose own sentences stand in the same catalogues. Writes the translation of `english`, or that
 * itself where the language or the sentence is unknown. `places` is NULL, or holds names and values in turn and then
 * NULL: {"x", "3", NULL} fills each {x}. Other places stay as they are. Lines wrap at `columns`, unless it is 0. */
TD_API td_status td_sentence_write(const char *language, const char *english, const char *const *places,
                                   uint32_t columns, td_sink sink, td_error *error);

/* Writes the message of a reader's refusal or note in that language, with no position and no newline. Other
 * messages, and those in an unknown language, come as they are. A td_error that you fill in must start zeroed. */
TD_API td_status td_error_write(const td_error *told, const char *language, td_sink sink, td_error *error);

/* ---- Making cases ---- */

typedef enum td_gen_shape {
    TD_SHAPE_RANDOM, /* uniform over all shapes */
    TD_SHAPE_COMPLETE,
    TD_SHAPE_PATH, /* zigzags at random */
    TD_SHAPE_COMB, /* two such paths under one root */
    TD_SHAPE_LEFT, /* a straight chain of left children */
    TD_SHAPE_RIGHT
} td_gen_shape;

typedef enum td_gen_answer {
    TD_ANSWER_ANY,
    TD_ANSWER_TRUE,
    TD_ANSWER_FALSE,
    TD_ANSWER_CLOSE /* x at or next to the centroid, half and half */
} td_gen_answer;

typedef struct td_gen_options {
    td_gen_shape shape;
    td_gen_answer answer;
    bool ordered; /* number the nodes in level order, not at random */
    uint64_t seed;
} td_gen_options;

/* Writes `count` three-line cases of n nodes. The same arguments give the same bytes on every platform. */
TD_API td_status td_generate(uint32_t n, uint64_t count, const td_gen_options *options, td_sink sink, td_error *error);

/* Writes every shape of n nodes with every x. Of the options it uses `ordered` and `seed`. */
TD_API td_status td_generate_all(uint32_t n, const td_gen_options *options, td_sink sink, td_error *error);

/* Writes a few dozen cases within the judge's limits that are made to catch real mistakes, the two
 * official examples first. A line "# sample/NAME" or "# secret/NAME" stands before each. */
TD_API td_status td_generate_suite(uint64_t seed, td_sink sink, td_error *error);

/* Where cases go as trees. `take` owns the case's tree, and returns false to stop, which is no failure. `name` is
 * NULL outside a suite, and lasts only for the call. */
typedef struct td_case_sink {
    bool (*take)(void *context, td_case made, const char *name);
    void *context;
} td_case_sink;

/* The cases that the three functions above write. A `max_n` above 100 adds cases of up to that many nodes to the
 * suite. */
TD_API td_status td_make(uint32_t n, uint64_t count, const td_gen_options *options, td_case_sink sink, td_error *error);
TD_API td_status td_make_all(uint32_t n, const td_gen_options *options, td_case_sink sink, td_error *error);
TD_API td_status td_make_suite(uint64_t seed, uint32_t max_n, td_case_sink sink, td_error *error);

#define TD_QUIZ_LENGTH 10

typedef enum td_question {
    TD_ASK_WIN,    /* can blue win? The answer is 1 for yes and 0 for no */
    TD_ASK_REPLY,  /* which y wins? */
    TD_ASK_OPENING /* where should red open? The case has no x */
} td_question;

/* Makes the question of that number, from 0, in a seed's quiz: the same in every release. Its labels are 1..n, and n
 * rises from 5 to 21. An answer `a` is right if bit `a` of `right` is set. */
TD_API td_status td_make_question(uint64_t seed, uint32_t number, td_question *asked, td_case *made, uint32_t *right,
                                  td_error *error);

/* Replaces a case by the smallest it can find for which `fails` still returns true. `fails` only sees
 * cases labelled 1..n, with n odd if it was. It tries O(n^2) cases a step, so it suits trees of the
 * judge's size. On an error the case is the smallest found until then. */
TD_API td_status td_shrink(td_case *failing, bool (*fails)(void *context, const td_case *candidate), void *context,
                           td_error *error);

#ifdef __cplusplus
}
#endif

#endif
