/* The generators that walk at random, and so make every possible maze equally often. */
#include "maze/generate/carver.h"

static way wander(carver *work, uint32_t cell)
{
    const way_list ways = ways_from(work, cell, 0, 0);
    return any_way(work, &ways);
}

mazeimg_status carve_aldous_broder(carver *work)
{
    uint32_t cell = any_usable_cell(work);
    note(work, MAZEIMG_STEP_ENTER, cell);
    for (uint32_t carved = 1; carved < work->usable && goes_on(work);) {
        const way next = wander(work, cell);
        if (!(work->states[next.cell] & CARVED)) {
            carve(work, cell, next);
            carved++;
        }
        note(work, MAZEIMG_STEP_LEAVE, cell);
        cell = next.cell;
        note(work, MAZEIMG_STEP_ENTER, cell);
    }
    note(work, MAZEIMG_STEP_LEAVE, cell);
    return work->status;
}

static void pull_back(carver *work, index_list *trail)
{
    const uint32_t cell = trail->items[--trail->count];
    work->states[cell] &= (uint8_t)~WAITING;
    note(work, MAZEIMG_STEP_LEAVE, cell);
}

/* Walks from `cell` until it meets the tree, erasing each loop that it makes. Returns where. */
static uint32_t lay_trail(carver *work, index_list *trail, uint32_t cell)
{
    while (goes_on(work) && !(work->states[cell] & CARVED)) {
        if (work->states[cell] & WAITING) {
            while (trail->count && trail->items[trail->count - 1] != cell)
                pull_back(work, trail);
        } else if (index_list_push(trail, cell)) {
            work->states[cell] |= WAITING;
            note(work, MAZEIMG_STEP_ENTER, cell);
        } else {
            work->status = out_of_memory(work->context);
            break;
        }
        cell = wander(work, cell).cell;
    }
    return cell;
}

mazeimg_status carve_wilson(carver *work)
{
    const grid *cells = &work->board->cells;
    index_list trail = {0};
    const uint32_t root = any_usable_cell(work);
    work->states[root] |= CARVED;
    note(work, MAZEIMG_STEP_VISIT, root);
    for (uint32_t first = 0; work->status == MAZEIMG_OK && first < cells->count; first++) {
        if (!is_usable(work, first)) continue;
        uint32_t tree = lay_trail(work, &trail, first);
        while (work->status == MAZEIMG_OK && trail.count) {
            const uint32_t cell = trail.items[trail.count - 1];
            carve(work, tree, (way){cell, grid_side_towards(cells, tree, cell)});
            pull_back(work, &trail);
            tree = cell;
        }
    }
    free(trail.items);
    return work->status;
}
