/* The picture's own ink that a plan has left on its floor, and that no line may cross. */
#ifndef VISION_SCORE_CHECK_H
#define VISION_SCORE_CHECK_H

#include "vision/outline/plan.h"
#include "vision/readers/sketch.h"

/* Leaves `barriers` absent if there are none. Release it even if this fails. */
bool find_barriers(plane *barriers, const floor_plan *plan, const sketch *seen);

/* Ink at a route's stops is their marks. */
void clear_at_stops(plane *barriers, const point *stops, size_t count, int32_t corridor);

#endif
