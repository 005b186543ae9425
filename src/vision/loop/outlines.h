/* Chooses the outlines that are drawn on a sketch, by how the earlier ones scored. */
#ifndef VISION_LOOP_OUTLINES_H
#define VISION_LOOP_OUTLINES_H

#include "vision/loop/state.h"

/* Scores a plan for each likely outline, and reports on the best. */
bool score_sketch(loop_state *state, const sketch *seen, plan_report *best);

#endif
