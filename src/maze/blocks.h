/* A square maze has two forms: cells with walls between them, and blocks that are wall or floor. In
 * a maze of blocks each block is a cell, and a wall is one that is closed all round. */
#ifndef MAZE_BLOCKS_H
#define MAZE_BLOCKS_H

#include "maze/maze.h"

/* All wall. Fails with BAD_ARGUMENT or TOO_LARGE. */
mazeimg_status new_blocks(mazeimg_context *context, point size, maze **blocks);

/* Whether they have the other form: each post is a wall, each other floor lies between two cells or
 * in the border, and there is one end. */
bool is_lattice(const maze *blocks);

/* The other form. Fails with BAD_ARGUMENT if there is none, or TOO_LARGE. */
mazeimg_status in_other_unit(mazeimg_context *context, const maze *board, maze **other);

#endif
