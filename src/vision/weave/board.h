/* From the cells that were seen to a maze. */
#ifndef VISION_WEAVE_BOARD_H
#define VISION_WEAVE_BOARD_H

#include "vision/weave/weave.h"

/* Reads the maze that has cells on the weave's lattice, and fits the lattice to all of it. The
 * weave is left with no board unless they make a maze with bridges. Release it even if this fails.
 */
bool read_board(const level_map *luma, weave *woven);

#endif
