/* Looks for walls that are fainter than any threshold that was tried.
 *
 * Raising the threshold towards the paper cuts the ends apart at last, when grain and blur count as
 * ink. Whatever is clearly darker than that and lies across the route is a wall. */
#ifndef VISION_TIGHTEN_H
#define VISION_TIGHTEN_H

#include "vision/plan.h"
#include "vision/shade.h"

/* `threshold` gave the plan, on whose floor a path of `length` pixels joins the ends. If such walls
 * make that clearly longer, they are added to the plan. If its walls are faint and that level
 * is close to theirs, others may be hidden in the grain, and the plan becomes doubtful. */
bool tighten_plan(floor_plan *plan, const shades *levels, mazeimg_ink ink, int threshold,
                  const point ends[2], size_t length);

#endif
