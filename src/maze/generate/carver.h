/* What the generators work with.
 *
 * A seed's maze is kept for good, and depends on every random number drawn and on the order of
 * every list drawn from. A generator may get faster, but never different. */
#ifndef MAZE_GENERATE_CARVER_H
#define MAZE_GENERATE_CARVER_H

#include "core/random.h"
#include "maze/maze.h"

/* A cell's state. The bits below these are each generator's own. */
enum {
    CARVED = 1 << 7,   /* part of the maze */
    WAITING = 1 << 6,  /* on a fringe or a walk */
    UNUSABLE = 1 << 5, /* masked out, reserved or a bridge */
};

typedef struct {
    mazeimg_context *context;
    maze *board;
    rng random;
    const step_listener *listener; /* may be NULL */
    uint8_t *states;
    uint32_t usable; /* cells, all connected */
    uint64_t turns;
    mazeimg_status status; /* the first failure */
} carver;

/* For the condition of a generator's loop: now and then it lets the caller cancel. */
static inline bool goes_on(carver *work)
{
    enum { TURNS_BETWEEN_POLLS = 1 << 16 };
    if (++work->turns % TURNS_BETWEEN_POLLS == 0 && work->status == MAZEIMG_OK)
        work->status = report_progress(work->context, work->turns, 0);
    return work->status == MAZEIMG_OK;
}

/* What a generator returns, given whether it had all the memory that it needed. */
static inline mazeimg_status outcome(const carver *work, bool had_memory)
{
    return had_memory ? work->status : out_of_memory(work->context);
}

/* A side of a cell, and the cell beyond it. */
typedef struct {
    uint32_t cell;
    unsigned side;
} way;

typedef struct {
    way items[MOST_SIDES];
    unsigned count;
} way_list;

static inline bool is_usable(const carver *work, uint32_t cell)
{
    return cell != NO_CELL && !(work->states[cell] & UNUSABLE);
}

/* The ways to usable neighbours whose state has, of the bits in `mask`, exactly `wanted`. */
static inline way_list ways_from(const carver *work, uint32_t cell, unsigned mask, unsigned wanted)
{
    uint32_t next[MOST_SIDES];
    const unsigned sides = grid_neighbours(&work->board->cells, cell, next);
    way_list ways = {.count = 0};
#pragma GCC unroll 6
    for (unsigned side = 0; side < sides; side++) {
        if (next[side] == NO_CELL) continue;
        ways.items[ways.count] = (way){next[side], side};
        ways.count += (work->states[next[side]] & (mask | UNUSABLE)) == wanted;
    }
    return ways;
}

/* The list must not be empty. */
static inline way any_way(carver *work, const way_list *ways)
{
    return ways->items[rng_below(&work->random, ways->count)];
}

static inline bool toss_coin(carver *work)
{
    return rng_below(&work->random, 2);
}

static inline void note(const carver *work, mazeimg_step_kind kind, uint32_t cell)
{
    report_step(work->listener, kind, cell, cell);
}

/* Opens the wall, and marks the cells on both sides as carved. */
static inline void carve(carver *work, uint32_t cell, way through)
{
    uint8_t *states = work->states;
    set_wall(work->board, cell, through.side, through.cell, false);
    states[cell] |= CARVED;
    states[through.cell] |= CARVED;
    report_step(work->listener, MAZEIMG_STEP_CARVE, through.cell, cell);
}

void build_wall(carver *work, uint32_t cell, way across);

/* How many turns early a loop asks for memory that it will visit in random order. */
enum { LOOK_AHEAD = 32 };

uint32_t any_usable_cell(carver *work);
void shuffle(carver *work, index_list *list);

/* A wall between two cells as one number, and back. */
enum { WALL_ID_SIDES = 8 };
static inline uint32_t wall_id(uint32_t cell, unsigned side)
{
    return cell * WALL_ID_SIDES + side;
}

/* The wall must not be on the border. */
static inline way way_of_wall(const carver *work, uint32_t id)
{
    const grid *cells = &work->board->cells;
    const unsigned side = id % WALL_ID_SIDES;
    if (cells->kind == MAZEIMG_GRID_SQUARE)
        return (way){square_beyond(cells, id / WALL_ID_SIDES, side), side};
    uint32_t next[MOST_SIDES];
    grid_neighbours(cells, id / WALL_ID_SIDES, next);
    return (way){next[side], side};
}

/* Each closed wall between two usable cells, once, in random order. */
bool list_inner_walls(carver *work, index_list *walls);

/* Makes a spanning tree of the usable cells. Fails with NO_MEMORY or CANCELLED. */
typedef mazeimg_status generator(carver *work);

generator carve_dfs, carve_prim, carve_hunt_and_kill, carve_growing_tree;
generator carve_wilson, carve_aldous_broder;

/* Joins whatever parts there are, so it also finishes a forest. */
generator carve_kruskal;

/* These need the square grid, and leave a forest where cells are unusable. */
generator carve_eller, carve_sidewinder, carve_binary_tree, carve_division;

#endif
