/* The generators that walk at random, and so make every possible maze equally often. */
#include "maze/carver.h"

enum { MOVES_BETWEEN_POLLS = 1 << 20 };

typedef struct {
    carver *work;
    uint64_t moves;
    uint32_t carved; /* cells */
    mazeimg_status status;
} wanderer;

/* How long a walk takes is up to chance, so it must be possible to cancel one. */
static way wander(wanderer *walker, uint32_t cell)
{
    carver *work = walker->work;
    if (++walker->moves % MOVES_BETWEEN_POLLS == 0)
        walker->status = report_progress(work->context, walker->carved, work->usable);
    const way_list ways = ways_from(work, cell, 0, 0);
    return any_way(work, &ways);
}

mazeimg_status carve_aldous_broder(carver *work)
{
    wanderer walker = {.work = work, .carved = 1};
    uint32_t cell = any_usable_cell(work);
    note(work, STEP_ENTER, cell);
    while (walker.status == MAZEIMG_OK && walker.carved < work->usable) {
        const way next = wander(&walker, cell);
        if (!(work->states[next.cell] & CARVED)) {
            carve(work, cell, next);
            walker.carved++;
        }
        note(work, STEP_LEAVE, cell);
        cell = next.cell;
        note(work, STEP_ENTER, cell);
    }
    note(work, STEP_LEAVE, cell);
    return walker.status;
}

static void pull_back(carver *work, index_list *trail)
{
    const uint32_t cell = trail->items[--trail->count];
    work->states[cell] &= (uint8_t)~WAITING;
    note(work, STEP_LEAVE, cell);
}

/* Walks from `cell` until it meets the tree, erasing each loop that it makes. Returns where. */
static uint32_t lay_trail(wanderer *walker, index_list *trail, uint32_t cell)
{
    carver *work = walker->work;
    while (walker->status == MAZEIMG_OK && !(work->states[cell] & CARVED)) {
        if (work->states[cell] & WAITING) {
            while (trail->count && trail->items[trail->count - 1] != cell)
                pull_back(work, trail);
        } else if (index_list_push(trail, cell)) {
            work->states[cell] |= WAITING;
            note(work, STEP_ENTER, cell);
        } else {
            walker->status = out_of_memory(work->context);
            break;
        }
        cell = wander(walker, cell).cell;
    }
    return cell;
}

mazeimg_status carve_wilson(carver *work)
{
    const grid *cells = &work->board->cells;
    wanderer walker = {.work = work, .carved = 1};
    index_list trail = {0};
    const uint32_t root = any_usable_cell(work);
    work->states[root] |= CARVED;
    note(work, STEP_VISIT, root);
    for (uint32_t first = 0; walker.status == MAZEIMG_OK && first < cells->count; first++) {
        if (!is_usable(work, first)) continue;
        uint32_t tree = lay_trail(&walker, &trail, first);
        for (; walker.status == MAZEIMG_OK && trail.count; walker.carved++) {
            const uint32_t cell = trail.items[trail.count - 1];
            carve(work, tree, (way){cell, grid_side_towards(cells, tree, cell)});
            pull_back(work, &trail);
            tree = cell;
        }
    }
    free(trail.items);
    return walker.status;
}
