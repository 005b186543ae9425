/* Growing shapes on a bit plane, 64 pixels at a time and in about log2(radius) passes. */
#ifndef VISION_MORPHOLOGY_H
#define VISION_MORPHOLOGY_H

#include "core/plane.h"

void grow_square(plane *bits, int32_t radius);

/* Grows by an octagon, which is within 8% of a disc. */
void grow_round(plane *bits, int32_t radius);

/* Makes `neighbours` the pixels that are set or share a side with one that is. */
bool grow_by_sides(plane *neighbours, const plane *bits);

/* Clears each pixel that has a clear one within `radius`. Beyond the plane counts as set. */
void shrink_square(plane *bits, int32_t radius);

/* Clears each set pixel that no set square of this side covers. */
void drop_thin_parts(plane *bits, int32_t side);

/* Sets each clear pixel that no clear square of this side covers: pinholes and cracks. */
void seal_cracks(plane *walls, int32_t side);

/* Joins corners that lie less than `length` pixels apart on a diagonal, which no square does. */
bool seal_pinches(plane *walls, int32_t length);

#endif
