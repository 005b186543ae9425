/* Open space round an end that lies within the maze, where a picture can stand. */
#ifndef MAZE_GENERATE_ROOMS_H
#define MAZE_GENERATE_ROOMS_H

#include "maze/maze.h"

/* In a maze that `is_perfect`, it also closes the loops that a room makes outside itself. Returns
 * false when out of memory. */
bool clear_rooms(maze *board, bool is_perfect, const step_listener *listener);

#endif
