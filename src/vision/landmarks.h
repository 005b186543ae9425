/* Features that show an end where there is neither a gap nor a marker. */
#ifndef VISION_LANDMARKS_H
#define VISION_LANDMARKS_H

#include "vision/plan.h"

/* The goal of a maze that is built round its middle: a chamber there, or the heart of its rings. */
bool find_centre(const floor_plan *plan, point *centre);

/* Things that stick out of the outline, as an arrow does that was drawn into a gap. Gives the floor
 * behind each, leaving out any near `known` (which may be NULL); a `count` above 2 means too many.
 */
bool find_stoppers(const floor_plan *plan, const point *known, point behind[2], size_t *count);

#endif
