/* Polylines among walls. */
#ifndef VISION_SIMPLIFY_H
#define VISION_SIMPLIFY_H

#include "core/array.h"
#include "core/plane.h"

/* Whether the segment meets no wall, however its pixels are rounded. */
bool is_clear(const plane *walls, point a, point b);

/* Drops corners while the line stays clear and within `tolerance` pixels. Keeps both ends. */
bool simplify(const plane *walls, double tolerance, point_list *line);

#endif
