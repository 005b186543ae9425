/* Where the pictures at a maze's ends stand. */
#ifndef RENDER_END_PICTURES_H
#define RENDER_END_PICTURES_H

#include "render/scene.h"

/* Both give a box of the picture's proportions. `side` is the maze's longer one, in pixels. */

/* Beyond the place `from`, in the direction `out`, and clear of every cell. */
pixel_box box_outside(const scene *view, const image *picture, position from, position out,
                      double side);

/* In the middle of a cell, and as large as the walls round it allow. */
pixel_box box_inside(const scene *view, const image *picture, uint32_t cell, double side);

/* Whether any present cell of the maze lies in the box. */
bool covers_a_cell(const scene *view, pixel_box box);

#endif
