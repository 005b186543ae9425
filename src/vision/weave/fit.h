/* Finds the lattice of a weave. */
#ifndef VISION_WEAVE_FIT_H
#define VISION_WEAVE_FIT_H

#include "vision/weave/weave.h"

/* Tries the lattices that a box of an upright canvas may have, until one gives the weave a board.
 * Sets all but its map and box. `pitch` is set to the clearest spacing that was seen, or 0. */
bool fit_weave(const canvas *sheet, rect box, weave *woven, double *pitch);

enum { FEW_ACROSS = 8 }; /* cells, which repeat too seldom to show their pitch */

/* As fit_weave, for one of few cells that fills the box. Each pitch that they could have is tried.
 */
bool fit_small_weave(const canvas *sheet, rect box, weave *woven);

#endif
