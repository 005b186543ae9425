/* A maze with bridges is drawn as corridors that stand apart on shaded ground, so that one is seen
 * to go under another. All is in pixels. */
#ifndef RENDER_WEAVE_H
#define RENDER_WEAVE_H

#include "render/scene.h"

/* Each open side has two short walls that lead to the next cell. A bridge has both those and its
 * own. */
void trace_inset_walls(const scene *view, uint32_t cell, const pen *tip);

/* The ground along a cell's sides and at its corners, for a square pen of twice the inset. Unless
 * it `is_alone`, it leaves out what later cells will trace. */
void trace_ground(const scene *view, uint32_t cell, bool is_alone, const pen *tip);

/* What takes a square cell's colour. The floor beside a bridge belongs to the passage beneath. */
pixel_box box_of_square(const scene *view, uint32_t cell);

#endif
