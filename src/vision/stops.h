/* The points that a route must pass: those that were given, and ends found in the plan. */
#ifndef VISION_STOPS_H
#define VISION_STOPS_H

#include "core/context.h"
#include "vision/plan.h"

typedef struct {
    point_list given; /* start, via points and end, in the plan's coordinates */
    bool has_start, has_end;
    point origin; /* of the plan in the whole picture, which is what messages speak of */
} itinerary;

/* Lists every stop from start to end, each on the plan's floor. A given point just outside a gap
 * gets a lane of floor to it; any other that is off the floor is moved, with a warning. Fails with
 * NO_ENDS, or NO_MAZE if there is no floor. */
mazeimg_status place_stops(mazeimg_context *context, floor_plan *plan, const itinerary *asked,
                           point_list *stops);

#endif
