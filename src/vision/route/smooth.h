/* The last touch for a route through slanted or curved corridors. */
#ifndef VISION_SMOOTH_H
#define VISION_SMOOTH_H

#include "core/array.h"
#include "core/plane.h"

/* Turns stair steps into straights and curves. Keeps both ends, and never lets the line touch a
 * wall. */
bool smooth(const plane *walls, int32_t corridor, point_list *line);

#endif
