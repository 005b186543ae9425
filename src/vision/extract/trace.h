/* Fits a square lattice to a maze's ink, and reads each cell and wall off it. */
#ifndef VISION_TRACE_H
#define VISION_TRACE_H

#include "maze/maze.h"
#include "vision/route/findings.h"
#include "vision/shapes/projection.h"

/* `map` says where the lattice lies in `ink`. Leaves `board` NULL if the walls do not keep to it.
 */
mazeimg_status trace_maze(mazeimg_context *context, const findings *found, const plane *ink,
                          projection map, maze **board);

#endif
