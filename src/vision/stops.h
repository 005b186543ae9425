/* The points that a route must pass: those that were given, and the ends that were found. */
#ifndef VISION_STOPS_H
#define VISION_STOPS_H

#include "vision/ends.h"

/* Starts zeroed; its owner frees the points. */
typedef struct {
    point_list points; /* from start to end, each on the plan's floor */
    mazeimg_ends origin;
} stop_list;

/* A given point just outside a gap gets a lane of floor to it; any other that is off the floor is
 * moved, with a warning. Fails with NO_ENDS, or NO_MAZE if there is no floor, and lists nothing
 * then. */
mazeimg_status place_stops(mazeimg_context *context, floor_plan *plan, const itinerary *asked,
                           stop_list *stops);

/* Returns false if there is no floor. */
bool find_nearest_floor(const plane *floor, point target, point *nearest);

#endif
