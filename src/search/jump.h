/* The fast twin of A* where diagonal moves are allowed and there are no weights. Both ends must be
 * set pixels. */
#ifndef SEARCH_JUMP_H
#define SEARCH_JUMP_H

#include "search/flood.h"

plane_solver plane_jump_astar;

#endif
