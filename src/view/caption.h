/* A node in a text picture: its label between marks, then its score and its size, as in (3):8#3.
 * What a call returned stands in the place of a score: {3}=2#3. */
#ifndef TD_VIEW_CAPTION_H
#define TD_VIEW_CAPTION_H

#include "view/scene.h"

typedef struct td_caption {
    char text[40];
    int length, centre;
} td_caption;

td_caption td_caption_of(const td_scene *scene, uint32_t node);

/* The room that it takes, which is the same at every step. `roomy` leaves space for the marks of an owner, so that the
 * tree keeps still during a game, or for those of a call, which otherwise reach one column out on each side. */
td_box td_caption_box(const td_scene *scene, uint32_t node, bool roomy);

/* In colour, where the style asks for that. */
void td_put_caption(td_writer *writer, const td_scene *scene, uint32_t node);

#endif
