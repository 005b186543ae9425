/* Places across are counted in halves of a pitch, which is one column among triangles. */
#include "maze/shape/polygon.h"

#include <stdlib.h>

bool follows_rows(mazeimg_shape shape, mazeimg_grid kind)
{
    return (shape == MAZEIMG_SHAPE_HEXAGON || shape == MAZEIMG_SHAPE_TRIANGLE) &&
           (kind == MAZEIMG_GRID_HEXAGON || kind == MAZEIMG_GRID_TRIANGLE);
}

/* How far from the axis the outermost cells of a row lie. */
static int32_t reach_of_row(mazeimg_shape shape, int32_t rows, int32_t row)
{
    return shape == MAZEIMG_SHAPE_TRIANGLE ? row : rows / 2 + min_int(row, rows - 1 - row);
}

/* The first cell of the top row must lie at an even place: there a hexagon has its centre, and a
 * triangle points up. */
static int32_t axis_of(mazeimg_shape shape, int32_t rows)
{
    const int32_t widest = rows - 1;
    return widest + (widest - reach_of_row(shape, rows, 0)) % 2;
}

static int32_t columns_for(mazeimg_shape shape, mazeimg_grid kind, int32_t rows)
{
    return kind == MAZEIMG_GRID_HEXAGON ? rows : axis_of(shape, rows) + rows;
}

/* A hexagon has a middle row of hexagons, or two of triangles. */
point polygon_size(mazeimg_shape shape, mazeimg_grid kind, point box)
{
    const bool of_hexagons = kind == MAZEIMG_GRID_HEXAGON;
    const int32_t fewest = shape == MAZEIMG_SHAPE_HEXAGON && of_hexagons ? 3 : 2;
    int32_t rows = min_int(min_int(box.y, of_hexagons ? box.x : box.x / 2 + 1), INT32_MAX / 2);
    while (rows > fewest && (columns_for(shape, kind, rows) > box.x ||
                             (shape == MAZEIMG_SHAPE_HEXAGON && rows % 2 != of_hexagons)))
        rows--;
    rows = max_int(rows, fewest);
    return (point){columns_for(shape, kind, rows), rows};
}

bool is_in_polygon(mazeimg_shape shape, const grid *cells, point cell)
{
    const int32_t place = cells->kind == MAZEIMG_GRID_HEXAGON ? 2 * cell.x + cell.y % 2 : cell.x;
    return abs(place - axis_of(shape, cells->height)) <= reach_of_row(shape, cells->height, cell.y);
}
