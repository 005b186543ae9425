/* Where the maze ends and the page begins. */
#ifndef VISION_OUTLINE_H
#define VISION_OUTLINE_H

#include "vision/plan.h"
#include "vision/regions.h"

/* Sets `outside` to all that a disc of `radius` sweeps as it rolls round the member pieces, over a
 * `window` that may reach past the picture. Release the plane even if this fails. */
bool find_outside(const regions *pieces, const bool *members, int32_t radius, rect *window,
                  plane *outside);

/* The places where one floor meets `fringe`, the outside grown by a pixel, and that are wide
 * enough to be meant as openings. Points are those of the planes. */
bool find_gaps(const regions *floors, uint32_t which, const plane *fringe, int32_t corridor,
               gap_list *gaps);

/* An arrow or a word at a gap splits it into several, with no maze between them. Keeps the widest
 * of any that are less than `walk` moves apart on the floor. */
bool merge_split_gaps(const plane *floor, int32_t walk, gap_list *gaps);

#endif
