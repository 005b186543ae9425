/* How wide the corridors are. Every other length in a picture is judged by this one. */
#ifndef VISION_CORRIDOR_H
#define VISION_CORRIDOR_H

#include "vision/regions.h"

/* In pixels; 0 where there is none. */
typedef struct {
    int32_t likeliest, runner_up;
} corridor_widths;

/* The commonest distances from one wall to the next, along rows and columns. */
corridor_widths measure_corridors(const plane *walls);

/* The same, but within the most maze-like of the pieces of ink, so that margins have no say. */
bool measure_maze_corridors(const plane *walls, const regions *pieces, corridor_widths *widths);

/* Sets `width` to the commonest thickness of the walls, or 0. */
bool measure_wall_width(const plane *walls, int32_t *width);

/* The usual width of the corridors along a polyline, at whatever angle they run, up to `most`. */
int32_t corridor_along(const plane *walls, const point_list *line, int32_t most);

/* How many clear pixels follow `from` in the direction `move`, up to `most`. */
int32_t clear_run(const plane *walls, point from, point move, int32_t most);

#endif
