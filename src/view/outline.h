/* The narrow form of the text picture: one node a line, marked L or R. */
#ifndef TD_VIEW_OUTLINE_H
#define TD_VIEW_OUTLINE_H

#include "view/scene.h"

/* It needs the boxes' depths, and room for n in `tops`. */
void td_put_outline(td_writer *writer, const td_scene *scene, uint32_t *tops);

#endif
