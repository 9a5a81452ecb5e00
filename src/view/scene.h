/* What a picture shows, whatever its format. */
#ifndef TD_VIEW_SCENE_H
#define TD_VIEW_SCENE_H

#include "view/placement.h"
#include "view/writer.h"

enum { TD_NO_REGION = TD_WAYS };

typedef struct td_figure {
    td_player owner;
    uint32_t number; /* of its move, where it has an owner */
    int region;      /* in the opening, the way to it from x; else TD_NO_REGION */
    bool best;       /* the best reply, in the opening */
    bool legal;
    td_call call;
    const char *returned; /* by someone's own call on it, or NULL */
    uint32_t score, size; /* 0 where they are not shown */
    char label[12];
    int digits, half_width; /* of its label, and of its shape in SVG and DOT */
} td_figure;

typedef struct td_scene {
    const td_tree *tree;
    td_figure *figures;
    td_box *boxes;
    bool opening;       /* the regions around x are shown */
    bool scores;        /* some node has a score */
    bool calls;         /* someone's own calls are shown */
    bool sizes;         /* some frame shows the sizes of subtrees */
    td_step step;       /* its number is 0 unless the algorithm is shown */
    td_verdict verdict; /* once x is played */
    td_sentence title;

    /* For SVG and DOT, whose rim starts at (-TD_RIM, -TD_RIM). */
    td_extent extent;
    int level; /* the distance from one level of the tree to the next */
    int width, height;
    bool in_columns;
} td_scene;

/* The three formats. Each places the scene's nodes, and writes it. */
typedef void td_painter(td_writer *writer, td_scene *scene);
td_painter td_draw_text, td_draw_svg, td_draw_dot;

/* Sets the scene of the writer's game, and has it painted. */
void td_draw(td_writer *writer, td_painter *paint);

/* The key to td_draw_text's marks. */
void td_say_key(td_writer *writer, const td_scene *scene);

static inline bool td_is_stacked(const td_figure *figure)
{
    return figure->call == TD_CALL_CURRENT || figure->call == TD_CALL_WAITING;
}

#endif
