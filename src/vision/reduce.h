/* Reads a large photo at a smaller scale, which is faster and evens out its grain. */
#ifndef VISION_REDUCE_H
#define VISION_REDUCE_H

#include "image/image.h"
#include "vision/plan.h"

/* Sets `factor` to how many times smaller `small` is. If that is 1, there is no small picture.
 * Release it even if this fails. */
bool reduce_picture(const image *picture, rgba paper, image *small, int32_t *factor);

/* Brings a plan of the small picture back to the size of the whole. */
bool enlarge_plan(floor_plan *plan, int32_t factor, point size);

#endif
