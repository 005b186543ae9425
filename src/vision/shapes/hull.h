/* The convex hull of a shape. */
#ifndef VISION_SHAPES_HULL_H
#define VISION_SHAPES_HULL_H

#include "core/plane.h"

/* Sets every pixel within the convex hull of those that are set. */
bool fill_hull(plane *bits);

#endif
