/* Where the board of a grid of cells ends, since its floor may look like the page round it. */
#ifndef VISION_READERS_CELL_BOARD_H
#define VISION_READERS_CELL_BOARD_H

#include "vision/readers/cell_groups.h"

/* A board is ruled if this share of the seams in its floor are as bold as walls. */
#define RULED 0.75

/* The rare cells in a box, as far as it lies in the grid. */
size_t count_ends(const sign_grid *text, const sign_meaning *meaning, rect cells);

/* Sets a sketch's `board` and `ruled`. */
bool find_board(sketch *seen, const canvas *sheet, const cell_groups *groups,
                const sign_meaning *meaning);

#endif
