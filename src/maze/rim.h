/* The outside of a maze, as against the holes in its mask. */
#ifndef MAZE_RIM_H
#define MAZE_RIM_H

#include "maze/maze.h"

/* For each cell, whether it is an absent one that the grid's border can be reached from. Leaves it
 * NULL for a maze with no mask. Its owner frees it. */
bool find_exterior(const maze *board, bool **exterior);

/* Whether what lies beyond a side is the outside. */
static inline bool is_outside(const bool *exterior, uint32_t beyond)
{
    return beyond == NO_CELL || (exterior && exterior[beyond]);
}

#endif
