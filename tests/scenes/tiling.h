/* A maze whose walls are whole cells, as typed mazes and game boards have. */
#ifndef TESTS_SCENES_TILING_H
#define TESTS_SCENES_TILING_H

#include "paint.h"
#include "scenes.h"

enum { MOST_TILES = 48 }; /* across or down */

typedef enum { TILE_FLOOR, TILE_WALL, TILE_PATH } tile;

/* The first two have walls between cells of odd row and column, and odd sizes. */
typedef enum {
    LAYOUT_PERFECT,
    LAYOUT_LOOPY,
    LAYOUT_IRREGULAR,
    LAYOUT_SCATTERED,
    LAYOUT_BARS
} tile_layout;

typedef struct {
    /* Given: */
    tile_layout layout;
    point size; /* in tiles; planning may lessen it by one */
    bool has_border;
    scene_ends shown; /* planning leaves gaps, marks, a gap and a mark, a route, or not */
    position pitch;
    double odd_width; /* of odd columns, in pitches */
    position origin;  /* needed only after planning */

    point ends[2];
    uint8_t tiles[MOST_TILES][MOST_TILES];
    double walks[MOST_TILES][MOST_TILES]; /* from the first end */
} tiling;

void plan_tiling(tiling *board, rng *random);

rect tile_box(const tiling *board, point at);
rect tiling_box(const tiling *board);

/* Which end is at a tile and is to be marked; -1 if none. */
int32_t mark_at(const tiling *board, point at);

/* `spread` is the share of a pitch by which the floor reaches into the tiles of thin walls. */
void answer_tiling(const tiling *board, const image *page, double spread, answer *truth);

/* In typed.c and cells.c. Each makes the page and the answer, and returns the paper's colour. */
rgba draw_typed_maze(test_scene *drawn, rng *random);
rgba draw_cell_board(test_scene *drawn, rng *random);

#endif
