/* Which way from a gap its arrow, word or picture stands, clear of those at the other gap. */
#ifndef RENDER_GAP_SIDES_H
#define RENDER_GAP_SIDES_H

#include "render/scene.h"

bool has_two_gaps(const scene *view);

/* Of length 1. `which` is START or END. Sets `gap` to the middle of the gap's outer side. */
position way_out(const scene *view, size_t which, position *gap);

/* If the boxes at the two gaps are less than `space` apart, both move along the outer wall. */
void move_apart(const scene *view, pixel_box *start, pixel_box *end, double space);

#endif
