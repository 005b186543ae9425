/* The ink in a grid's floor cells that may be walls after all. Any drawing on a lattice is a grid
 * of repeated things, but its lines run on from cell to cell, and a letter or a sprite does not. */
#ifndef VISION_READERS_CELL_INK_H
#define VISION_READERS_CELL_INK_H

#include "vision/readers/cell_groups.h"

/* Sets `missed` in a sketch that has its walls and its board. */
bool find_missed_ink(sketch *seen, const canvas *sheet, const cell_groups *groups,
                     const sign_meaning *meaning);

#endif
