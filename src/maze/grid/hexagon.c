/* Hexagons stand on a corner, and odd rows are shifted half a cell to the right.
 * Sides: north-east, east, south-east, south-west, west, north-west. */
#include "maze/grid/grid.h"

enum { SIDES = 6 };

static const double RADIUS = 0.5773502691896258; /* to a corner: 1 / sqrt(3) */

static unsigned neighbours(const grid *cells, uint32_t cell, uint32_t next[MOST_SIDES])
{
    const point p = point_in_rows(cells, cell);
    const int32_t right = p.y % 2, left = right - 1;
    const point moves[SIDES] = {{right, -1}, {1, 0}, {right, 1}, {left, 1}, {-1, 0}, {left, -1}};
    for (unsigned i = 0; i < SIDES; i++)
        next[i] = cell_in_rows(cells, point_plus(p, moves[i]));
    return SIDES;
}

static position centre(const grid *cells, point cell)
{
    (void)cells;
    return (position){cell.x + (cell.y % 2 ? 1 : 0.5), RADIUS * (1 + 1.5 * cell.y)};
}

static edge side(const grid *cells, point cell, unsigned which)
{
    static const position corners[] = {{0, -1},     {0.5, -0.5},  {0.5, 0.5}, {0, 1},
                                       {-0.5, 0.5}, {-0.5, -0.5}, {0, -1}};
    const position middle = centre(cells, cell), from = corners[which], to = corners[which + 1];
    return (edge){{middle.x + from.x, middle.y + from.y * RADIUS},
                  {middle.x + to.x, middle.y + to.y * RADIUS}};
}

static position extent(const grid *cells)
{
    return (position){cells->width + (cells->height > 1 ? 0.5 : 0),
                      RADIUS * (0.5 + 1.5 * cells->height)};
}

const grid_shape hexagon_shape = {.name = "hexagon",
                                  .neighbours = neighbours,
                                  .side = side,
                                  .centre = centre,
                                  .extent = extent,
                                  .roominess = 0.85};
