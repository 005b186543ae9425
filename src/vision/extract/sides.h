/* Where a maze lies whose corners are rounded, cut off or lost in a dark table. */
#ifndef VISION_EXTRACT_SIDES_H
#define VISION_EXTRACT_SIDES_H

#include "vision/shapes/projection.h"

/* Through the points where the four straight sides of the set pixels meet, each side being moved
 * out by `margin`. Returns false if there are no such sides. */
bool projection_of_sides(const plane *bits, double margin, projection *map);

#endif
