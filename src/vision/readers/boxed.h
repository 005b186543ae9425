#ifndef VISION_READERS_BOXED_H
#define VISION_READERS_BOXED_H

#include "image/image.h"
#include "vision/ends/given.h"

/* The short way for the classic solver input: corridors a pixel or two wide, in a rectangle of wall
 * with nothing else around. These can have hundreds of millions of pixels, and need no more than a
 * look at that rectangle. Leaves the plan empty if the picture is not of this kind. */
bool read_boxed(const image *picture, const mazeimg_solve_options *options, const itinerary *asked,
                floor_plan *plan, candidate_list *ends);

#endif
