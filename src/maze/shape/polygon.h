/* A hexagon or a triangle among hexagons or triangles, where its sides can follow rows of cells. */
#ifndef MAZE_SHAPE_POLYGON_H
#define MAZE_SHAPE_POLYGON_H

#include "maze/grid/grid.h"

bool follows_rows(mazeimg_shape shape, mazeimg_grid kind);

/* The size of the grid that the largest one within `box` needs. */
point polygon_size(mazeimg_shape shape, mazeimg_grid kind, point box);

/* The grid has such a size. */
bool is_in_polygon(mazeimg_shape shape, const grid *cells, point cell);

#endif
