/* The generators that grow one tree outwards from one cell. They differ in where it grows next. */
#include "core/plane.h"
#include "maze/generate/weave.h"

enum { NEWEST_IN_FOUR = 3 }; /* how often the growing tree goes on from its newest cell */

static bool enlist(carver *work, index_list *active, uint32_t cell)
{
    note(work, MAZEIMG_STEP_ENTER, cell);
    return index_list_push(active, cell);
}

static uint32_t take_out(carver *work, index_list *active, size_t at)
{
    const uint32_t cell = active->items[at];
    active->items[at] = active->items[--active->count];
    note(work, MAZEIMG_STEP_LEAVE, cell);
    return cell;
}

static bool enlist_with_bridges(carver *work, index_list *active, uint32_t cell)
{
    const size_t first_beyond = active->count + 1;
    if (!enlist(work, active, cell) || (work->board->bridges && !follow_bridges(work, active)))
        return false;
    for (size_t i = first_beyond; i < active->count; i++)
        note(work, MAZEIMG_STEP_ENTER, active->items[i]);
    return true;
}

static mazeimg_status grow(carver *work, bool always_newest)
{
    index_list active = {0};
    const uint32_t first = any_usable_cell(work);
    work->states[first] |= CARVED;
    bool ok = enlist_with_bridges(work, &active, first);
    while (ok && active.count && goes_on(work)) {
        const bool newest = always_newest || rng_below(&work->random, 4) < NEWEST_IN_FOUR;
        const size_t at =
            newest ? active.count - 1 : rng_below(&work->random, (uint32_t)active.count);
        const way_list ways = ways_from(work, active.items[at], CARVED, 0);
        if (ways.count == 0) {
            take_out(work, &active, at);
            continue;
        }
        const way next = any_way(work, &ways);
        carve(work, active.items[at], next);
        ok = enlist_with_bridges(work, &active, next.cell);
    }
    free(active.items);
    return outcome(work, ok);
}

mazeimg_status carve_dfs(carver *work)
{
    return grow(work, true);
}

mazeimg_status carve_growing_tree(carver *work)
{
    return grow(work, false);
}

/* Joins a cell that touches the tree to it. */
static void attach(carver *work, uint32_t cell)
{
    const way_list ways = ways_from(work, cell, CARVED, CARVED);
    carve(work, cell, any_way(work, &ways));
}

static bool extend_fringe(carver *work, index_list *fringe, uint32_t cell)
{
    const way_list ways = ways_from(work, cell, CARVED | WAITING, 0);
    for (unsigned i = 0; i < ways.count; i++) {
        work->states[ways.items[i].cell] |= WAITING;
        if (!enlist(work, fringe, ways.items[i].cell)) return false;
    }
    return true;
}

/* Round the cell, and round all that bridges join to it. `reached` is only room to work in. */
static bool extend_fringe_with_bridges(carver *work, index_list *fringe, index_list *reached,
                                       uint32_t cell)
{
    if (!work->board->bridges) return extend_fringe(work, fringe, cell);
    reached->count = 0;
    bool ok = index_list_push(reached, cell) && follow_bridges(work, reached);
    for (size_t i = 0; ok && i < reached->count; i++)
        ok = extend_fringe(work, fringe, reached->items[i]);
    return ok;
}

mazeimg_status carve_prim(carver *work)
{
    index_list fringe = {0}, reached = {0};
    uint32_t cell = any_usable_cell(work);
    work->states[cell] |= CARVED;
    bool ok = extend_fringe_with_bridges(work, &fringe, &reached, cell);
    while (ok && fringe.count && goes_on(work)) {
        cell = take_out(work, &fringe, rng_below(&work->random, (uint32_t)fringe.count));
        if (work->states[cell] & CARVED) continue; /* by way of a bridge, while it waited */
        attach(work, cell);
        ok = extend_fringe_with_bridges(work, &fringe, &reached, cell);
    }
    free(reached.items);
    free(fringe.items);
    return outcome(work, ok);
}

/* The cells that the tree has come next to, a bit each, so that a hunt resumes where the last one
 * stopped instead of scanning the grid again. */
typedef struct {
    plane seen;
    int32_t first; /* no bit before this one is set */
} hunting_ground;

static void walk_until_stuck(carver *work, hunting_ground *ground, uint32_t cell)
{
    while (goes_on(work)) {
        note(work, MAZEIMG_STEP_ENTER, cell);
        const way_list ways = ways_from(work, cell, CARVED, 0);
        for (unsigned i = 0; i < ways.count; i++) {
            plane_set(&ground->seen, (int32_t)ways.items[i].cell, 0);
            ground->first = min_int(ground->first, (int32_t)ways.items[i].cell);
        }
        if (ways.count == 0) break;
        const way next = any_way(work, &ways);
        carve(work, cell, next);
        cell = next.cell;
    }
    note(work, MAZEIMG_STEP_LEAVE_ALL, cell);
}

static uint32_t hunt(const carver *work, hunting_ground *ground)
{
    for (;;) {
        const int32_t cell = ground->first = plane_find(&ground->seen, 0, ground->first, true);
        if (cell == ground->seen.width) return NO_CELL;
        plane_fill_span(&ground->seen, 0, cell, cell + 1, false);
        if (!(work->states[cell] & CARVED)) return (uint32_t)cell;
    }
}

mazeimg_status carve_hunt_and_kill(carver *work)
{
    hunting_ground ground = {0};
    if (!plane_create(&ground.seen, (int32_t)work->board->cells.count, 1))
        return out_of_memory(work->context);
    walk_until_stuck(work, &ground, any_usable_cell(work));
    for (uint32_t cell; goes_on(work) && (cell = hunt(work, &ground)) != NO_CELL;) {
        attach(work, cell);
        walk_until_stuck(work, &ground, cell);
    }
    plane_release(&ground.seen);
    return work->status;
}
