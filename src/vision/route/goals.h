/* Of several places where a route may end, the nearest. */
#ifndef VISION_ROUTE_GOALS_H
#define VISION_ROUTE_GOALS_H

#include "vision/route/findings.h"

/* A typed maze says where its ends are, so nothing is weighed up. Sets those that were not asked
 * for, and lists its goals or else its exits. Two bare gaps are left as they were found. */
mazeimg_status take_typed_ends(mazeimg_context *context, const mazeimg_reading *reading,
                               const itinerary *asked, findings *found);

/* Makes the last stop the goal that is nearest to the stop before it, if any can be reached. */
mazeimg_status head_for_nearest_goal(mazeimg_context *context, findings *found);

#endif
