/* The three formats of a picture. */
#ifndef TD_VIEW_PICTURES_H
#define TD_VIEW_PICTURES_H

#include "view/scene.h"

/* Places the scene's nodes and writes it. Returns false if memory ran out. */
typedef bool td_painter(td_writer *writer, td_scene *scene);

td_painter td_draw_text, td_draw_svg, td_draw_dot;

/* The key to td_draw_text's marks. `brief` leaves out what the verdict says anyway. */
void td_say_key(td_writer *writer, const td_scene *scene, bool brief);

#endif
