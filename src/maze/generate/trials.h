/* Finds a size and a seed that give a recipe's difficulty, by making mazes until one has it. */
#ifndef MAZE_GENERATE_TRIALS_H
#define MAZE_GENERATE_TRIALS_H

#include "maze/maze.h"
#include "maze/shape/stencil.h"

/* Makes the maze of a recipe whose difficulty is not looked at. */
typedef mazeimg_status maze_maker(mazeimg_context *context, const mazeimg_recipe *recipe,
                                  const stencil *shape, const step_listener *listener,
                                  maze **board);

/* Changes the recipe's seed, and its size if that is left open. Fails as `make` does, or with
 * EXHAUSTED. */
mazeimg_status meet_difficulty(mazeimg_context *context, mazeimg_recipe *recipe,
                               const stencil *shape, maze_maker *make);

#endif
