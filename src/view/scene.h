/* What a picture shows of each node, whatever its format. */
#ifndef TD_VIEW_SCENE_H
#define TD_VIEW_SCENE_H

#include "view/layout.h"
#include "view/page.h"

enum { TD_NO_REGION = TD_WAYS };

typedef struct td_figure {
    td_player owner;
    uint32_t number; /* of its move, where it has an owner */
    int region;      /* in the opening, the way to it from x; else TD_NO_REGION */
    bool best;       /* the best reply, in the opening */
    uint32_t score;  /* as a reply, if scores are shown; else 0 */
    int digits;      /* of its label */
} td_figure;

typedef struct td_scene {
    const td_tree *tree;
    td_figure *figures;
    td_box *boxes;
    td_extent extent;
    bool opening;       /* x is played, y is to come, and the regions are shown */
    td_verdict verdict; /* once x is played */
    char title[96];
} td_scene;

bool td_scene_open(td_scene *scene, const td_page *page);
void td_scene_close(td_scene *scene);

/* The measures and colours that SVG and DOT share. */
enum { TD_RADIUS = 17 };

/* Deep trees close up, to stay nearer the shape of a slide. */
static inline int td_level_height(const td_scene *scene)
{
    return scene->extent.depth > 8 ? 50 : 60;
}

#define TD_INK "#22262e"
#define TD_PAPER "#fdfcf9"
#define TD_EDGE_INK "#7b818c"

const char *td_player_ink(td_player player);
const char *td_region_tint(int way);

/* Half the width of a node's shape. */
int td_half_width(const td_figure *figure);

/* Places the nodes for SVG and DOT. These and the next return false if memory ran out. */
bool td_scene_place_shapes(td_scene *scene);

bool td_draw_text(td_page *page, td_scene *scene);
bool td_draw_svg(td_page *page, td_scene *scene);
bool td_draw_dot(td_page *page, td_scene *scene);

/* Parts of td_draw_text. The outline needs the boxes' depths, and room for n in `tops`. */
void td_put_caption(td_page *page, const td_scene *scene, uint32_t node);
void td_put_outline(td_page *page, const td_scene *scene, uint32_t *tops);

/* The key to td_draw_text's marks. `brief` leaves out what the verdict says anyway. */
void td_say_key(td_page *page, const td_scene *scene, bool brief);

#endif
