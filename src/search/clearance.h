/* The room that a round robot needs. */
#ifndef SEARCH_CLEARANCE_H
#define SEARCH_CLEARANCE_H

#include "core/plane.h"

enum { LARGEST_CLEARANCE = 10000 }; /* pixels */

/* Sets each pixel whose centre is at most `radius` from that of a set one. */
bool grow_by_disc(plane *walls, double radius);

#endif
