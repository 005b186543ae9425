/* A route through a picture as moves between the cells of a square lattice, for a robot. */
#ifndef VISION_EXTRACT_MOVES_H
#define VISION_EXTRACT_MOVES_H

#include "search/route.h"
#include "vision/route/findings.h"

/* Gives the route its path and its waypoints, if the walls keep to a lattice and the route to its
 * passages. Returns false when out of memory. */
bool add_moves(const mazeimg_reading *reading, const findings *found, mazeimg_route *route);

#endif
