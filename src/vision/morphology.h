/* Growing shapes on a bit plane, 64 pixels at a time and in about log2(radius) passes. */
#ifndef VISION_MORPHOLOGY_H
#define VISION_MORPHOLOGY_H

#include "core/plane.h"

void grow_square(plane *bits, int32_t radius);

/* Grows by an octagon, which is within 8% of a disc. */
void grow_round(plane *bits, int32_t radius);

/* Makes `neighbours` the pixels that are set or share a side with one that is. */
bool grow_by_sides(plane *neighbours, const plane *bits);

/* An opening up to a quarter of a corridor is a flaw in the wall. */
static inline int32_t widest_crack(int32_t corridor)
{
    return corridor / 4;
}

/* Sets each clear pixel that no clear square of this side covers: pinholes and cracks. */
void seal_cracks(plane *walls, int32_t side);

/* A plane `factor` times smaller, in which a pixel is set if any that it stands for is. */
bool shrink_plane(plane *small, const plane *bits, rect window, int32_t factor);

#endif
