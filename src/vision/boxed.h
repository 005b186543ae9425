/* The short way for the classic solver input: corridors a pixel or two wide, in a rectangle of wall
 * with nothing else around. These can have hundreds of millions of pixels, and need no more than a
 * look at that rectangle. */
#ifndef VISION_BOXED_H
#define VISION_BOXED_H

#include "vision/contest.h"

/* Leaves the plan empty if the picture is not of this kind. */
bool read_boxed_maze(const reading_input *input, floor_plan *plan);

/* The openings along the four edges of the plane itself. */
gap_list gaps_at_edges(const plane *walls);

#endif
