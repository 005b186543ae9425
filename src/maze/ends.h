/* A maze's entry and exit: where they go by default, and why a stated one will not do. */
#ifndef MAZE_ENDS_H
#define MAZE_ENDS_H

#include "maze/maze.h"

/* Fails with BAD_ARGUMENT. */
mazeimg_status place_ends(mazeimg_context *context, maze *board, const mazeimg_recipe *recipe);

/* Fails with BAD_ARGUMENT, as explain_stray_point puts it, unless `at` is a cell of the maze. */
mazeimg_status check_point(mazeimg_context *context, const maze *board, const char *role, point at,
                           const point *other);

/* Says why `at` is no cell of the maze, and how it and `other` (which may be NULL) might have been
 * meant. `role` is what the point is called. */
enum { EXPLANATION_CAPACITY = 320 };
const char *explain_stray_point(const maze *board, const char *role, point at, const point *other,
                                char text[EXPLANATION_CAPACITY]);

#endif
