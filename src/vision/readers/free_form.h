/* Reads any shape of maze, pixel by pixel: a wall is what stands out from the floor's colour. */
#ifndef VISION_READERS_FREE_FORM_H
#define VISION_READERS_FREE_FORM_H

#include "vision/readers/sketch.h"

/* `cut` is a share of the contrast that best parts walls from floor. */
bool read_free_form(const subject *task, double cut, sketch_list *out);

/* Thickens the walls to close their breaks. `corridor` is 0 if its width is not known. */
void mend_walls(sketch *seen, rect box, int32_t corridor);

/* By a luma threshold that the caller gave, with dark walls and with light ones. */
bool read_at_threshold(const subject *task, const coloring_list *colorings, int32_t threshold,
                       sketch_list *out);

#endif
