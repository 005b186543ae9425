/* Searches each leg between the findings' stops, and centres the line. */
#ifndef VISION_ROUTE_SOLVE_H
#define VISION_ROUTE_SOLVE_H

#include "vision/route/findings.h"

/* As mazeimg_reading_solve, for callers that show how it went. Release the findings even if this
 * fails. */
mazeimg_status solve_reading(mazeimg_context *context, const mazeimg_reading *reading,
                             const mazeimg_solve_options *options, findings *found,
                             mazeimg_route **route);

#endif
