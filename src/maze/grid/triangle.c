/* A triangle points up where x + y is even. Sides: the level one, the right, the left. */
#include "maze/grid/grid.h"

enum { LEVEL, RIGHT, LEFT, SIDES };

static const double ROW_HEIGHT = 0.8660254037844386; /* sqrt(3) / 2 */

static bool points_up(point cell)
{
    return (cell.x + cell.y) % 2 == 0;
}

static unsigned neighbours(const grid *cells, uint32_t cell, uint32_t next[MOST_SIDES])
{
    const point p = point_in_rows(cells, cell);
    next[LEVEL] = cell_in_rows(cells, (point){p.x, p.y + (points_up(p) ? 1 : -1)});
    next[RIGHT] = cell_in_rows(cells, (point){p.x + 1, p.y});
    next[LEFT] = cell_in_rows(cells, (point){p.x - 1, p.y});
    return SIDES;
}

static edge side(const grid *cells, point cell, unsigned which)
{
    (void)cells;
    const bool up = points_up(cell);
    const double x = cell.x / 2.0, base = (cell.y + up) * ROW_HEIGHT;
    const position left = {x, base}, right = {x + 1, base},
                   tip = {x + 0.5, (cell.y + !up) * ROW_HEIGHT};
    const edge sides[SIDES] = {{right, left}, {tip, right}, {left, tip}};
    return up ? sides[which] : (edge){sides[which].to, sides[which].from};
}

static unsigned side_after(point cell, unsigned which, unsigned sides)
{
    return (which + (points_up(cell) ? 2 : 1)) % sides;
}

static position centre(const grid *cells, point cell)
{
    (void)cells;
    return (position){(cell.x + 1) / 2.0, (cell.y + (points_up(cell) ? 2 : 1) / 3.0) * ROW_HEIGHT};
}

static position extent(const grid *cells)
{
    return (position){(cells->width + 1) / 2.0, cells->height * ROW_HEIGHT};
}

const grid_shape triangle_shape = {.name = "triangle",
                                   .neighbours = neighbours,
                                   .side = side,
                                   .side_after = side_after,
                                   .centre = centre,
                                   .extent = extent,
                                   .roominess = 0.6};
