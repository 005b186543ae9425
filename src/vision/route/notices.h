/* What a caller is told about a maze: where its ends came from, warnings, and refusals. */
#ifndef VISION_ROUTE_NOTICES_H
#define VISION_ROUTE_NOTICES_H

#include "vision/route/findings.h"

bool is_opening(const end_candidate *end);
mazeimg_ends source_of_ends(const route_score *route, const itinerary *asked);

/* Such as "a gap". NULL for an end that was given. */
const char *name_of_end(const end_candidate *end);

/* `choices` is how many mazes the call might have meant. */
void warn_about_findings(mazeimg_context *context, const findings *found, const itinerary *asked,
                         size_t choices);

/* These fail with NO_MAZE, NO_ENDS and NO_ROUTE. Advice may replace what follows the semicolon. */
mazeimg_status refuse_for_maze(mazeimg_context *context, const mazeimg_reading *reading,
                               const itinerary *asked);
mazeimg_status refuse_for_ends(mazeimg_context *context, const findings *found);
mazeimg_status refuse_for_route(mazeimg_context *context, const findings *found,
                                const point leg[2]);

/* Fails with NO_ROUTE if bridges are seen, and otherwise returns `status`, that of finding the
 * maze. Its message has no semicolon, as no option helps. */
mazeimg_status refuse_a_weave(mazeimg_context *context, const mazeimg_reading *reading,
                              const findings *found, mazeimg_status status);

#endif
