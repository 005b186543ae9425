/* How a photographed lattice lies in its place. */
#ifndef VISION_LOCATE_SLANT_H
#define VISION_LOCATE_SLANT_H

#include "vision/locate/places.h"
#include "vision/shapes/projection.h"

/* The map from an upright view of the place. Returns false if the place is upright already. */
bool find_slant(projection *map, const place *where, const plane *edges);

#endif
