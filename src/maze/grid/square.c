/* Sides: north, east, south, west. */
#include "maze/grid/grid.h"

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
                                 .neighbours = square_neighbours,
                                 .side = side,
                                 .centre = centre,
                                 .extent = extent,
                                 .roominess = 1};
