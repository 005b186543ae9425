/* What a caller is told about a maze: where its ends came from, warnings, and refusals. */
#ifndef VISION_ROUTE_NOTICES_H
#define VISION_ROUTE_NOTICES_H

#include "vision/route/findings.h"

mazeimg_ends source_of_ends(const route_score *route, const itinerary *asked);

/* `choices` is how many mazes the call might have meant. */
void warn_about_findings(mazeimg_context *context, const findings *found, const itinerary *asked,
                         size_t choices);

/* These fail with NO_MAZE, NO_ENDS and NO_ROUTE. */
mazeimg_status refuse_for_maze(mazeimg_context *context, const mazeimg_reading *reading,
                               const itinerary *asked);
mazeimg_status refuse_for_ends(mazeimg_context *context, const findings *found);
mazeimg_status refuse_for_route(mazeimg_context *context, const findings *found,
                                const point leg[2]);

#endif
