/* Making and removing a weave's bridges. */
#ifndef MAZE_BRIDGES_H
#define MAZE_BRIDGES_H

#include "maze/maze.h"

/* Sets the maze's count of bridges and its longest tunnel from its walls. */
void count_bridges(maze *board);

/* Whether two cells of a square maze are in one row or column, and all the cells between them are
 * straight corridors across that line. */
bool can_tunnel(const maze *board, uint32_t cell, uint32_t other);

/* As set_wall. If the two cells are not neighbours, those between become bridges or cease to be.
 * The count of bridges is left to the caller. */
void set_passage(maze *board, uint32_t cell, uint32_t other, bool closed);

#endif
