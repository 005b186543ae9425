/* The route through a picture of a weave is found among its cells, and then laid on its pixels. */
#ifndef VISION_ROUTE_WEAVE_ROUTE_H
#define VISION_ROUTE_WEAVE_ROUTE_H

#include "core/step.h"
#include "vision/route/findings.h"

/* Searches between the findings' stops. The steps are the weave's cells. Fails with NO_ROUTE, or
 * BAD_ARGUMENT for a search that needs pixels. */
mazeimg_status search_weave(mazeimg_context *context, const findings *found,
                            const step_listener *listener, mazeimg_route **among_cells);

/* Sets the route's line, moves and counts, in the area's pixels. Fails likewise. */
mazeimg_status walk_weave(mazeimg_context *context, const findings *found, mazeimg_route *route);

#endif
