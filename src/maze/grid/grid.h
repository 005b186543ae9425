/* A grid is cells, their sides and their geometry. All else is written once against this.
 *
 * Cells are numbered row by row, or ring by ring. Geometry is in pitches: the distance between
 * opposite sides of a square or hexagon, a triangle's side, or a ring's width. */
#ifndef MAZE_GRID_GRID_H
#define MAZE_GRID_GRID_H

#include "core/context.h"
#include "core/numbers.h"

#define NO_CELL UINT32_MAX

enum { MOST_SIDES = 6 };

/* On a round grid, an edge whose ends are equally far from the middle is an arc about it. */
typedef struct {
    position from, to;
} edge;

typedef struct grid grid;

typedef struct {
    const char *name;
    bool round;
    /* The number of cells before a row. NULL: all rows are `width` long. */
    uint64_t (*row_start)(int32_t row);
    /* The cell beyond each side, NO_CELL at the border. Returns the number of sides. */
    unsigned (*neighbours)(const grid *cells, uint32_t cell, uint32_t next[MOST_SIDES]);
    /* Sides run clockwise, though they need not be numbered in that order. */
    edge (*side)(const grid *cells, point cell, unsigned side);
    /* The next side clockwise. NULL: the next number. */
    unsigned (*side_after)(point cell, unsigned side, unsigned sides);
    position (*centre)(const grid *cells, point cell);
    /* Where a route that uses this side meets the ring's middle line. NULL unless round. */
    position (*doorstep)(const grid *cells, point cell, unsigned side);
    position (*extent)(const grid *cells);
    double roominess; /* the width of the largest disc that fits in a cell */
} grid_shape;

extern const grid_shape square_shape, hexagon_shape, triangle_shape, circle_shape;

struct grid {
    mazeimg_grid kind;
    const grid_shape *shape;
    int32_t width, height; /* the longest row, and the rows */
    uint32_t count;
};

/* A round grid takes its rings from `height`. Fails with BAD_ARGUMENT or TOO_LARGE. */
mazeimg_status grid_init(mazeimg_context *context, grid *cells, mazeimg_grid kind, int32_t width,
                         int32_t height);

/* NULL if there is no such kind. */
const grid_shape *shape_of(mazeimg_grid kind);

int32_t grid_row_length(const grid *cells, int32_t row);

/* NO_CELL if the point is outside the grid. */
uint32_t grid_cell_at(const grid *cells, point p);
point grid_point_of(const grid *cells, uint32_t cell);

/* As those two, but faster, where all rows are `width` long. */
static inline uint32_t cell_in_rows(const grid *cells, point p)
{
    const uint32_t x = (uint32_t)p.x, y = (uint32_t)p.y, width = (uint32_t)cells->width;
    return x < width && y < (uint32_t)cells->height ? y * width + x : NO_CELL;
}

static inline point point_in_rows(const grid *cells, uint32_t cell)
{
    return (point){(int32_t)(cell % (uint32_t)cells->width),
                   (int32_t)(cell / (uint32_t)cells->width)};
}

/* As grid_point_of, for a step_relay's `place`. */
static inline point place_of_cell(const void *cells, uint32_t cell)
{
    return grid_point_of(cells, cell);
}

/* Here, so that the generators' inner loops can inline it. */
static inline unsigned square_neighbours(const grid *cells, uint32_t cell,
                                         uint32_t next[MOST_SIDES])
{
    const uint32_t width = (uint32_t)cells->width, x = cell % width;
    next[NORTH] = cell >= width ? cell - width : NO_CELL;
    next[EAST] = x + 1 < width ? cell + 1 : NO_CELL;
    next[SOUTH] = cell + width < cells->count ? cell + width : NO_CELL;
    next[WEST] = x > 0 ? cell - 1 : NO_CELL;
    return SQUARE_SIDES;
}

static inline unsigned grid_neighbours(const grid *cells, uint32_t cell, uint32_t next[MOST_SIDES])
{
    return cells->kind == MAZEIMG_GRID_SQUARE ? square_neighbours(cells, cell, next)
                                              : cells->shape->neighbours(cells, cell, next);
}

static inline unsigned next_side(const grid *cells, point cell, unsigned side, unsigned sides)
{
    return cells->shape->side_after ? cells->shape->side_after(cell, side, sides)
                                    : (side + 1) % sides;
}

/* Drawn as blocks, a square maze has a place for each wall and post between those of its cells. */
static inline point block_of_cell(point cell)
{
    return (point){2 * cell.x + 1, 2 * cell.y + 1};
}

/* What lies beyond a side of a square cell that is not on the border. */
static inline uint32_t square_beyond(const grid *cells, uint32_t cell, unsigned side)
{
    const uint32_t stride = side % 2 ? 1 : (uint32_t)cells->width;
    return side == EAST || side == SOUTH ? cell + stride : cell - stride;
}

/* The side of `cell` that faces `other`, which must be its neighbour. Among squares it may be
 * anywhere in the same row or column. */
unsigned grid_side_towards(const grid *cells, uint32_t cell, uint32_t other);

/* As grid_side_towards from `other`, which lies beyond `side` of `cell`. */
static inline unsigned opposite_side(const grid *cells, uint32_t cell, unsigned side,
                                     uint32_t other)
{
    return cells->kind == MAZEIMG_GRID_SQUARE ? side ^ 2 : grid_side_towards(cells, other, cell);
}

/* "20x15", or "10" for ten rings. */
enum { SIZE_TEXT_CAPACITY = 24 };
const char *grid_size_text(const grid *cells, char text[SIZE_TEXT_CAPACITY]);

#endif
