/* From a recipe to a maze. */
#ifndef MAZE_GENERATE_GENERATE_H
#define MAZE_GENERATE_GENERATE_H

#include "maze/maze.h"

/* NULL for a number that no generator has. */
const char *generator_name(mazeimg_generator kind);

/* Fills in the defaults, a fresh seed included, and checks what can be checked without a grid. */
mazeimg_status import_recipe(mazeimg_context *context, const mazeimg_recipe *given,
                             mazeimg_recipe *recipe);

/* Here and below, `recipe` has been imported. Fails with BAD_ARGUMENT or TOO_LARGE. With a
 * difficulty it has to make mazes, and fails as that does. */
mazeimg_status grid_of_recipe(mazeimg_context *context, const mazeimg_recipe *recipe, grid *cells);

/* With no `listener`, steps go to the caller's callback. */
mazeimg_status generate_maze(mazeimg_context *context, const mazeimg_recipe *recipe,
                             const step_listener *listener, maze **board);

#endif
