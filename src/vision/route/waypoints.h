/* The points that a route must pass: those that were given, and the ends that were found. */
#ifndef VISION_ROUTE_WAYPOINTS_H
#define VISION_ROUTE_WAYPOINTS_H

#include "vision/route/findings.h"

/* Lists the findings' stops. A given point just outside a gap gets a lane of floor to it; any other
 * that is off the floor is moved, with a warning. Fails with NO_MAZE if there is no floor. */
mazeimg_status list_stops(mazeimg_context *context, const mazeimg_reading *reading,
                          const itinerary *asked, findings *found);

/* Lists the goals that were given, in the same way, after the stops. Fails with BAD_ARGUMENT. */
mazeimg_status list_goals(mazeimg_context *context, const mazeimg_reading *reading,
                          const mazeimg_solve_options *options, findings *found);

#endif
