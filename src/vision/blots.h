/* Markers in the walls' own ink: discs, letters and words. */
#ifndef VISION_BLOTS_H
#define VISION_BLOTS_H

#include "vision/plan.h"

/* Each one's middle is moved to the nearest floor. Lists none if there are too many to be markers.
 */
bool find_blots(const floor_plan *plan, marker_list *blots);

#endif
