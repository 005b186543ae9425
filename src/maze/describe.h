/* A maze's statistics. */
#ifndef MAZE_DESCRIBE_H
#define MAZE_DESCRIBE_H

#include "maze/maze.h"

uint64_t maze_hash(const maze *board);

#endif
