/* Picks the maze and the ends that a call asks for out of a reading. */
#ifndef VISION_ROUTE_CHOICE_H
#define VISION_ROUTE_CHOICE_H

#include "vision/route/findings.h"

/* Fails with BAD_ARGUMENT, NO_MAZE or NO_ENDS, and lists no stops then. Release the findings even
 * if this fails. */
mazeimg_status find_maze(mazeimg_context *context, const mazeimg_reading *reading,
                         const mazeimg_solve_options *options, findings *found);

#endif
