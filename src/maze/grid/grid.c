#include "maze/grid/grid.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_RINGS = 1 << 20 }; /* far over the ceiling of cells, and safe to compute with */

const grid_shape *shape_of(mazeimg_grid kind)
{
    static const grid_shape *const shapes[] = {&square_shape, &hexagon_shape, &triangle_shape,
                                               &circle_shape};
    return (size_t)kind < COUNT_OF(shapes) ? shapes[kind] : NULL;
}

static uint64_t row_start(const grid *cells, int32_t row)
{
    return cells->shape->row_start ? cells->shape->row_start(row)
                                   : (uint64_t)row * (uint64_t)cells->width;
}

const char *grid_size_text(const grid *cells, char text[SIZE_TEXT_CAPACITY])
{
    if (cells->shape->round)
        snprintf(text, SIZE_TEXT_CAPACITY, "%d", cells->height);
    else
        snprintf(text, SIZE_TEXT_CAPACITY, "%dx%d", cells->width, cells->height);
    return text;
}

mazeimg_status grid_init(mazeimg_context *context, grid *cells, mazeimg_grid kind, int32_t width,
                         int32_t height)
{
    *cells = (grid){kind, shape_of(kind), width, height, 0};
    if (!cells->shape) return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there is no grid %d", (int)kind);
    const bool round = cells->shape->round;
    char size[SIZE_TEXT_CAPACITY];
    grid_size_text(cells, size);
    if (round ? height < 2 : width < 1 || height < 1)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the size %s is too small: %s", size,
                    round ? "a circle needs at least 2 rings" : "width and height start at 1");
    const uint64_t count = round && height > MOST_RINGS ? UINT64_MAX : row_start(cells, height);
    if (count > max_cells(context))
        return FAIL(context, MAZEIMG_TOO_LARGE,
                    "the size %s is over the limit of %" PRIu64
                    " cells; {max-cells} raises it, up to %d",
                    size, max_cells(context), MAZEIMG_CELL_CEILING);
    cells->count = (uint32_t)count;
    cells->width = grid_row_length(cells, height - 1);
    return MAZEIMG_OK;
}

int32_t grid_row_length(const grid *cells, int32_t row)
{
    return (int32_t)(row_start(cells, row + 1) - row_start(cells, row));
}

uint32_t grid_cell_at(const grid *cells, point p)
{
    if (p.x < 0 || p.y < 0 || p.y >= cells->height || p.x >= grid_row_length(cells, p.y))
        return NO_CELL;
    return (uint32_t)row_start(cells, p.y) + (uint32_t)p.x;
}

point grid_point_of(const grid *cells, uint32_t cell)
{
    if (!cells->shape->row_start) return point_in_rows(cells, cell);
    int32_t row = 0;
    for (int32_t beyond = cells->height; beyond - row > 1;) {
        const int32_t middle = (row + beyond) / 2;
        *(row_start(cells, middle) <= cell ? &row : &beyond) = middle;
    }
    return (point){(int32_t)(cell - row_start(cells, row)), row};
}

unsigned grid_side_towards(const grid *cells, uint32_t cell, uint32_t other)
{
    if (cells->kind == MAZEIMG_GRID_SQUARE) {
        const bool is_level = point_in_rows(cells, cell).y == point_in_rows(cells, other).y;
        return is_level ? (other > cell ? EAST : WEST) : (other > cell ? SOUTH : NORTH);
    }
    uint32_t next[MOST_SIDES];
    unsigned side = grid_neighbours(cells, cell, next) - 1;
    while (side > 0 && next[side] != other)
        side--;
    return side;
}
