/* Sides: north, east, south, west. */
#include "maze/grid.h"

static unsigned neighbours(const grid *cells, uint32_t cell, uint32_t next[MOST_SIDES])
{
    const uint32_t width = (uint32_t)cells->width, x = cell % width;
    next[NORTH] = cell >= width ? cell - width : NO_CELL;
    next[EAST] = x + 1 < width ? cell + 1 : NO_CELL;
    next[SOUTH] = cell + width < cells->count ? cell + width : NO_CELL;
    next[WEST] = x > 0 ? cell - 1 : NO_CELL;
    return SQUARE_SIDES;
}

static edge side(const grid *cells, point cell, unsigned which)
{
    static const point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    (void)cells;
    const point from = point_plus(cell, corners[which]), to = point_plus(cell, corners[which + 1]);
    return (edge){{from.x, from.y}, {to.x, to.y}};
}

static position centre(const grid *cells, point cell)
{
    (void)cells;
    return centre_of(cell);
}

static position extent(const grid *cells)
{
    return (position){cells->width, cells->height};
}

const grid_shape square_shape = {.name = "square",
                                 .neighbours = neighbours,
                                 .side = side,
                                 .centre = centre,
                                 .extent = extent,
                                 .roominess = 1};
