/* From the pixels of a path to the line that is drawn. */
#ifndef VISION_ROUTE_LINE_H
#define VISION_ROUTE_LINE_H

#include "core/array.h"
#include "core/plane.h"
#include "vision/outline/plan.h"

/* Polylines among walls. */

/* Whether the segment meets no wall, however its pixels are rounded. */
bool is_clear(const plane *walls, point a, point b);

/* Drops corners while the line stays clear and within `tolerance` pixels. Keeps both ends. */
bool simplify(const plane *walls, double tolerance, point_list *line);

/* The last touch for a route through level and upright corridors. */

/* Whether the walls within `area` run along the picture's rows and columns. */
bool walls_are_square(const floor_plan *plan, rect area);

/* Puts each segment exactly in the middle of its corridor. `error` is how many pixels the line's
 * corners may be off. Keeps both ends, and never lets the line touch a wall. */
bool straighten(const plane *walls, int32_t corridor, int32_t error, point_list *line);

/* The last touch for a route through slanted or curved corridors. */

/* Turns stair steps into straights and curves. Keeps both ends, and never lets the line touch a
 * wall. */
bool smooth(const plane *walls, int32_t corridor, point_list *line);

#endif
