/* What SVG and DOT share: measures, colours, where the shapes go, and the entries of the key. */
#ifndef TD_VIEW_DIAGRAM_H
#define TD_VIEW_DIAGRAM_H

#include "view/scene.h"

enum {
    TD_RADIUS = 17,
    TD_RIM = 14,    /* around the shapes, for badges and tints */
    TD_WHOLE = 1000 /* scales are in thousandths */
};

#define TD_INK "#22262e"
#define TD_PAPER "#fdfcf9"
#define TD_EDGE_INK "#7b818c"
#define TD_STACK_INK "#cc7a00"
#define TD_SCORE_INK "#123f87"
#define TD_SIZE_INK "#1c6b34"

extern const char *const td_player_ink[], *const td_region_tint[];
const char *td_fill_of(const td_figure *figure);
const char *td_stroke_of(const td_figure *figure);

static inline int td_y_of(const td_scene *scene, uint32_t node)
{
    return TD_RADIUS + scene->boxes[node].depth * scene->level;
}

/* Both place the scene's boxes and measure it. The second makes the nodes as large as it can in that room. */
void td_place_shapes(td_scene *scene, bool sizes);
void td_fit_shapes(td_scene *scene, int width, int height);

/* The largest scale, up to 2, at which it fits. */
int td_scale_for(const td_scene *scene, int width, int height);

/* An entry of the key: a sample, and what it means. */
typedef struct td_key {
    enum { TD_KEY_NODE, TD_KEY_TINT, TD_KEY_ORDER, TD_KEY_SCORE, TD_KEY_SIZE, TD_KEY_RETURNED } kind;
    td_figure figure;
    td_sentence meaning;
    bool to_come; /* only a later frame shows it, but this one leaves it room */
} td_key;

enum { TD_MOST_KEYS = 8 };

/* Returns how many it stored. */
int td_list_keys(const td_writer *writer, const td_scene *scene, td_key keys[TD_MOST_KEYS]);

#endif
