/* One maze of a scene, before and while it is drawn. */
#ifndef TESTS_SCENES_BOARD_H
#define TESTS_SCENES_BOARD_H

#include "core/array.h"
#include "maze/maze.h"
#include "paint.h"
#include "scenes.h"

enum { MOST_DOORS = 7 };

typedef struct {
    uint32_t cell;
    unsigned side;
} door;

typedef struct {
    rng *random;
    scene_kind kind;
    maze *layout;
    door doors[MOST_DOORS]; /* the gaps in its outer wall; those at the ends come first */
    size_t door_count;
    uint32_t ends[2];
    position pitch; /* pixels from cell to cell */
    double wall;    /* its thickness */
    position origin;
    material floor, walls;
    rgba paper;
} board;

/* Chooses the maze, its ends and its sizes, to be about `side` pixels across. */
void plan_board(board *game, rng *random, scene_kind kind, double side);

point board_size(const board *game);
position place_on_board(const board *game, position at);
position middle_of_cell(const board *game, uint32_t cell);
double corridor_of(const board *game);

/* The middle of a door, and the way out through it. */
position middle_of_door(const board *game, door way, position *out);

static inline bool has_blocks(const board *game)
{
    return game->kind.style >= STYLE_BLOCKS && game->kind.style <= STYLE_PIXELS;
}

static inline bool draws_passages(const board *game)
{
    return game->kind.style >= STYLE_PASSAGES && game->kind.style <= STYLE_WEAVE;
}

/* In walls.c. The first comes before any drawing, and the second fills in the answer. */
void choose_materials(board *game);
void draw_walls(const board *game, image *page, answer *truth);

/* In things.c: what shows the ends, and what distracts from them. */
void draw_things(const board *game, image *page);

#endif
