/* No two bridges are neighbours, so a passage is seen again right after each. */
#include "maze/generate/weave.h"

#include "maze/bridges.h"

enum { PLACES_A_BRIDGE = 3 }; /* laid at random, they fill about one place in so many */

/* With all eight cells round it usable, it cannot cut a narrow part of a shape in two. */
static bool is_place(const carver *work, uint32_t cell)
{
    const maze *board = work->board;
    const point p = grid_point_of(&board->cells, cell);
    for (int32_t i = 0; i < 9; i++)
        if (!is_usable(work,
                       cell_in_rows(&board->cells, (point){p.x + i % 3 - 1, p.y + i / 3 - 1})))
            return false;
    return !same_point(p, board->start.at) && !same_point(p, board->end.at);
}

bool join_round_bridge(const grid *cells, set_entry *sets, uint32_t bridge)
{
    uint32_t roots[SQUARE_SIDES];
    for (unsigned side = 0; side < SQUARE_SIDES; side++)
        roots[side] = set_root(sets, square_beyond(cells, bridge, side));
    const uint32_t north = roots[NORTH], east = roots[EAST], south = roots[SOUTH],
                   west = roots[WEST];
    if (north == south || east == west || (north == east && south == west) ||
        (north == west && south == east))
        return false;
    return sets_join(sets, north, south) && sets_join(sets, east, west);
}

static void open_passage(carver *work, uint32_t from, uint32_t to)
{
    set_passage(work->board, from, to, false);
    report_step(work->listener, MAZEIMG_STEP_CARVE, to, from);
}

static void lay_bridge(carver *work, uint32_t cell)
{
    const grid *cells = &work->board->cells;
    const unsigned over = toss_coin(work) ? NORTH : EAST, under = over + 1;
    open_passage(work, square_beyond(cells, cell, over), cell);
    open_passage(work, cell, square_beyond(cells, cell, over ^ 2));
    open_passage(work, square_beyond(cells, cell, under), square_beyond(cells, cell, under ^ 2));
    work->states[cell] |= UNUSABLE;
    work->usable--;
    work->board->bridges++;
}

mazeimg_status lay_bridges(carver *work, double share)
{
    maze *board = work->board;
    index_list places = {0};
    set_entry *sets = sets_new(board->cells.count);
    bool ok = sets != NULL;
    for (uint32_t cell = 0; ok && cell < board->cells.count; cell++)
        if (is_place(work, cell)) ok = index_list_push(&places, cell);
    shuffle(work, &places);
    const double wanted = share * (double)places.count / PLACES_A_BRIDGE;
    for (size_t i = 0; ok && i < places.count && board->bridges < wanted && goes_on(work); i++) {
        const uint32_t cell = places.items[i];
        if (is_closed(board, cell) && join_round_bridge(&board->cells, sets, cell))
            lay_bridge(work, cell);
    }
    if (ok && places.count == 0)
        warn(work->context, "no_bridges", "a bridge needs 3x3 cells, so {weave} is left out");
    free(places.items);
    free(sets);
    return outcome(work, ok);
}

bool follow_bridges(carver *work, index_list *reached)
{
    const maze *board = work->board;
    for (size_t i = reached->count - 1; i < reached->count; i++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = square_neighbours(&board->cells, reached->items[i], next);
             side-- > 0;) {
            if (!is_bridge(board, next[side])) continue;
            const uint32_t beyond = square_beyond(&board->cells, next[side], side);
            if (work->states[beyond] & CARVED) continue;
            work->states[beyond] |= CARVED;
            if (!index_list_push(reached, beyond)) return false;
        }
    }
    return true;
}
