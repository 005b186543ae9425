/* Adds loops to a perfect maze, and never an open 3x3 area. */
#ifndef MAZE_GENERATE_LOOPS_H
#define MAZE_GENERATE_LOOPS_H

#include "maze/generate/carver.h"

/* Opens this share of the dead ends. */
mazeimg_status braid(carver *work, double share);

/* Fails with BAD_ARGUMENT if there is no room for two loops. */
mazeimg_status make_pacman_board(carver *work);

#endif
