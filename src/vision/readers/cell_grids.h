/* Finds the lattices on which a place is a grid of a few repeated things. */
#ifndef VISION_READERS_CELL_GRIDS_H
#define VISION_READERS_CELL_GRIDS_H

#include "vision/readers/cell_groups.h"

enum { MOST_GRIDS = 4 };

/* The cheapest comes first, and those that are not found have no signs. The grids start zeroed. */
bool find_cell_grids(cell_groups grids[MOST_GRIDS], const subject *task);

#endif
