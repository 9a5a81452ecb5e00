/* What a picture shows, whatever its format. */
#ifndef TD_VIEW_SCENE_H
#define TD_VIEW_SCENE_H

#include "game/steps.h"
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
    int digits;           /* of its label */
} td_figure;

typedef struct td_scene {
    const td_tree *tree;
    td_figure *figures;
    td_box *boxes;
    td_extent extent;
    bool opening;       /* the regions around x are shown */
    bool scores;        /* some node has a score */
    bool calls;         /* someone's own calls are shown */
    td_step step;       /* its number is 0 unless the algorithm is shown */
    td_verdict verdict; /* once x is played */
    td_sentence title;
} td_scene;

/* Returns false if memory ran out. Close the scene either way. */
bool td_scene_open(td_scene *scene, const td_writer *writer);
void td_scene_close(td_scene *scene);

static inline bool td_is_stacked(const td_figure *figure)
{
    return figure->call == TD_CALL_CURRENT || figure->call == TD_CALL_WAITING;
}

#endif
