/* One maze of a scene, before and while it is drawn. */
#ifndef TESTS_SCENES_BOARD_H
#define TESTS_SCENES_BOARD_H

#include "core/array.h"
#include "maze/maze.h"
#include "paint.h"
#include "scenes.h"

enum { MOST_DOORS = 7 };

enum { UNKNOWN_GREY = 205 }; /* where a robot has not seen */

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
    size_t trail;   /* the cells of the solution that lie behind the first end */
    rect rooms[2];  /* cleared round the ends, from the origin; no width if there are none */
    position pitch; /* pixels from cell to cell */
    double wall;    /* its thickness */
    position origin;
    material floor, walls;
    rgba paper;
    rgba rim;      /* the outer wall's colour */
    rgba taken[8]; /* the colours that a mark must not have */
    size_t taken_count;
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

static inline bool has_wide_rooms(const board *game)
{
    return game->kind.style == STYLE_SPARSE || game->kind.style == STYLE_OCCUPANCY;
}

/* Its passages are cut from a ground of the walls' colour. */
static inline bool is_carved(const board *game)
{
    return game->layout->seed % 3 &&
           (game->kind.ends == SHOWN_BY_BALL_AND_CENTRE ||
            (has_blocks(game) && game->layout->masked && !game->door_count));
}

/* In materials.c and walls.c. The first comes before any drawing, and the second fills in the
 * answer. */
void choose_materials(board *game);
void draw_walls(const board *game, image *page, answer *truth);

/* One that neither the floor nor the walls have. */
static inline rgba distinct_color(const board *game, rgba wanted)
{
    return color_unlike(game->random, wanted, game->taken, game->taken_count);
}

/* In a maze of blocks, the mark of an end at a door is often the door itself. */
position place_of_end(const board *game, size_t end, bool in_door);

/* In marks.c. `first` is the first end to be marked. */
void choose_end_colors(const board *game, rgba colors[2]);
void draw_mark(const board *game, image *page, position at, rgba color, int32_t shape, double size);
void draw_marks(const board *game, image *page, size_t first);
void draw_ball(const board *game, image *page);
void draw_words(const board *game, image *page);
const char *word_for_end(const board *game, size_t end);

/* In things.c: what shows the ends, and what distracts from them. */
void draw_things(board *game, image *page, const answer *truth);

/* In routes.c. The second colours the floor by the walk to it, and adds to the colours taken. */
void draw_route(const board *game, image *page, const answer *truth);
void draw_heat_map(board *game, image *page, const answer *truth);

#endif
