/* The last touch for a route through level and upright corridors. */
#ifndef VISION_STRAIGHTEN_H
#define VISION_STRAIGHTEN_H

#include "core/array.h"
#include "vision/outline/plan.h"

/* Whether the walls within `area` run along the picture's rows and columns. */
bool walls_are_square(const floor_plan *plan, rect area);

/* Puts each segment exactly in the middle of its corridor. `error` is how many pixels the line's
 * corners may be off. Keeps both ends, and never lets the line touch a wall. */
bool straighten(const plane *walls, int32_t corridor, int32_t error, point_list *line);

#endif
