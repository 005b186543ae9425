/* Why a point that someone has stated is no cell of a maze. */
#ifndef MAZE_POINTS_H
#define MAZE_POINTS_H

#include "maze/maze.h"

/* Fails with BAD_ARGUMENT, as explain_stray_point puts it, unless `at` is a cell of the maze. */
mazeimg_status check_point(mazeimg_context *context, const maze *board, const char *role, point at,
                           const point *other);

/* Says why `at` is no cell of the maze, and how it and `other` (which may be NULL) might have been
 * meant. `role` is what the point is called. */
enum { EXPLANATION_CAPACITY = 320 };
const char *explain_stray_point(const maze *board, const char *role, point at, const point *other,
                                char text[EXPLANATION_CAPACITY]);

#endif
