/* How far apart two pixels of a floor are, in the square blocks that a walk between them crosses.
 */
#ifndef SEARCH_BLOCK_WALK_H
#define SEARCH_BLOCK_WALK_H

#include "core/plane.h"

/* Sets `crossings` to the fewest borders between blocks that a walk must cross, or to UINT32_MAX if
 * there is no way. Both ends are on the floor. For one walk, this is quicker than making the
 * vision's mesh, which gives the same number. */
bool count_block_crossings(const plane *floor, int32_t block, point start, point goal,
                           uint32_t *crossings);

#endif
