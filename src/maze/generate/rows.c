/* The generators that finish a square grid one row at a time. */
#include "maze/generate/carver.h"
#include "maze/sets.h"

enum { LEADS_DOWN = 1 };  /* a state, of a set's root */
enum { DOWN_ONE_IN = 3 }; /* of Eller's cells lead down by chance */

/* Its cell is NO_CELL unless both ends are usable. */
static way way_towards(const carver *work, uint32_t cell, unsigned side)
{
    uint32_t next[MOST_SIDES];
    square_neighbours(&work->board->cells, cell, next);
    return (way){is_usable(work, cell) && is_usable(work, next[side]) ? next[side] : NO_CELL, side};
}

mazeimg_status carve_binary_tree(carver *work)
{
    for (uint32_t cell = 0; cell < work->board->cells.count && goes_on(work); cell++) {
        const way north = way_towards(work, cell, NORTH), east = way_towards(work, cell, EAST);
        if (north.cell == NO_CELL && east.cell == NO_CELL) continue;
        note(work, MAZEIMG_STEP_ENTER, cell);
        carve(work, cell,
              east.cell == NO_CELL || (north.cell != NO_CELL && toss_coin(work)) ? north : east);
        note(work, MAZEIMG_STEP_LEAVE, cell);
    }
    return work->status;
}

mazeimg_status carve_sidewinder(carver *work)
{
    const grid *cells = &work->board->cells;
    for (uint32_t cell = 0, run = 0; cell < cells->count && goes_on(work); cell++) {
        const way east = way_towards(work, cell, EAST);
        if (is_usable(work, cell)) note(work, MAZEIMG_STEP_ENTER, cell);
        if (east.cell != NO_CELL && (cell < (uint32_t)cells->width || toss_coin(work))) {
            carve(work, cell, east);
            continue;
        }
        const uint32_t chosen = run + rng_below(&work->random, cell - run + 1);
        const way north = way_towards(work, chosen, NORTH);
        if (north.cell != NO_CELL) carve(work, chosen, north);
        note(work, MAZEIMG_STEP_LEAVE_ALL, cell);
        run = cell + 1;
    }
    return work->status;
}

static void join_along_row(carver *work, set_entry *sets, uint32_t first, uint32_t end)
{
    const bool last_row = end == work->board->cells.count;
    for (uint32_t cell = first; cell < end && goes_on(work); cell++) {
        if (is_usable(work, cell)) note(work, MAZEIMG_STEP_ENTER, cell);
        const way east = way_towards(work, cell, EAST);
        if (east.cell != NO_CELL && (last_row || toss_coin(work)) &&
            sets_join(sets, cell, east.cell))
            carve(work, cell, east);
    }
}

/* A cell below is on its own until now, so joining it leaves the set's root as it is. */
static void lead_down(carver *work, set_entry *sets, uint32_t cell)
{
    const way south = way_towards(work, cell, SOUTH);
    if (south.cell == NO_CELL) return;
    sets_join(sets, cell, south.cell);
    carve(work, cell, south);
    work->states[set_root(sets, cell)] |= LEADS_DOWN;
}

/* Every set must lead down at least once, or it would be cut off. */
static void join_to_next_row(carver *work, set_entry *sets, uint32_t first, uint32_t end)
{
    for (uint32_t cell = first; cell < end; cell++)
        if (rng_below(&work->random, DOWN_ONE_IN) == 0) lead_down(work, sets, cell);
    const bool leftwards = toss_coin(work); /* always one way, the maze would lean */
    for (uint32_t i = 0; i < end - first; i++) {
        const uint32_t cell = leftwards ? end - 1 - i : first + i;
        if (!(work->states[set_root(sets, cell)] & LEADS_DOWN)) lead_down(work, sets, cell);
    }
    for (uint32_t cell = first; cell < end; cell++)
        work->states[set_root(sets, cell)] &= (uint8_t)~LEADS_DOWN;
}

mazeimg_status carve_eller(carver *work)
{
    const uint32_t count = work->board->cells.count, width = (uint32_t)work->board->cells.width;
    set_entry *sets = sets_new(count);
    if (!sets) return out_of_memory(work->context);
    for (uint32_t first = 0; first < count && goes_on(work); first += width) {
        join_along_row(work, sets, first, first + width);
        join_to_next_row(work, sets, first, first + width);
        note(work, MAZEIMG_STEP_LEAVE_ALL, first);
    }
    free(sets);
    return work->status;
}
