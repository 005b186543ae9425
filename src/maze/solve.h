/* Routes through a maze's cells. */
#ifndef MAZE_SOLVE_H
#define MAZE_SOLVE_H

#include "maze/maze.h"

/* As mazeimg_maze_solve. `listener` may be NULL. */
mazeimg_status solve_maze(mazeimg_context *context, const maze *board,
                          const mazeimg_solve_options *options, const step_listener *listener,
                          mazeimg_route **route);

#define UNREACHED UINT32_MAX

/* Each cell's distance from `start`, for the caller to free; NULL when out of memory. */
uint32_t *maze_distances(const maze *board, uint32_t start, uint32_t *furthest);

#endif
