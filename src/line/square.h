/* Lines through level and upright corridors. */
#ifndef LINE_SQUARE_H
#define LINE_SQUARE_H

#include "line/polyline.h"

/* Whether the walls within `area` run along the picture's rows and columns. */
bool walls_are_square(const corridors *maze, rect area);

/* Puts each segment exactly in the middle of its corridor. `error` is how many pixels the line's
 * corners may be off. Keeps both ends, and never lets the line touch a wall. */
bool straighten(const corridors *maze, int32_t error, point_list *line);

/* The moves of such a line between cells that are roughly `pitch` apart, or -1 if its turns keep to
 * no such lattice. `is_gap` tells of each end whether it lies in the outer wall. */
int64_t count_cell_steps(const point_list *line, double pitch, const bool is_gap[2]);

#endif
