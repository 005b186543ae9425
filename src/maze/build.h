/* Mazes whose walls are given, and not generated or read from a file. */
#ifndef MAZE_BUILD_H
#define MAZE_BUILD_H

#include "maze/maze.h"

/* Fails with BAD_ARGUMENT or TOO_LARGE. */
mazeimg_status new_closed_maze(mazeimg_context *context, mazeimg_grid kind, point size,
                               maze **made);

/* Sets those of the two that are not NULL. Fails with BAD_ARGUMENT for one that is no cell. */
mazeimg_status set_ends(mazeimg_context *context, maze *made, const point *start, const point *end);

/* If `status` is OK, finds the route of `made` and gives it to the caller. Otherwise frees it. */
mazeimg_status hand_over_maze(mazeimg_context *context, mazeimg_status status, maze *made,
                              maze **board);

#endif
