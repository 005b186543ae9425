/* A maze's entry and exit: where they go unless they are stated. */
#ifndef MAZE_GENERATE_ENDS_H
#define MAZE_GENERATE_ENDS_H

#include "maze/maze.h"

/* Fails with BAD_ARGUMENT. */
mazeimg_status place_ends(mazeimg_context *context, maze *board, const mazeimg_recipe *recipe,
                          size_t lines /* of its text */);

/* Once the maze is carved, if the recipe asks for that. */
bool move_ends_to_openings(maze *board, const mazeimg_recipe *recipe);

#endif
