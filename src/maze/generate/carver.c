#include "maze/generate/carver.h"

void build_wall(carver *work, uint32_t cell, way across)
{
    set_wall(work->board, cell, across.side, across.cell, true);
    report_step(work->listener, MAZEIMG_STEP_BUILD, across.cell, cell);
}

uint32_t any_usable_cell(carver *work)
{
    uint32_t cell = 0;
    for (uint32_t skip = rng_below(&work->random, work->usable);; cell++)
        if (is_usable(work, cell) && skip-- == 0) return cell;
}

/* Fisher and Yates's. Each place is drawn some swaps before its turn, which gives the processor
 * time to fetch it. */
void shuffle(carver *work, index_list *list)
{
    uint32_t *places[LOOK_AHEAD];
    size_t undrawn = list->count;
    for (size_t count = list->count; count > 1; count--) {
        for (; undrawn > 1 && undrawn + LOOK_AHEAD > count; undrawn--) {
            places[undrawn % LOOK_AHEAD] =
                &list->items[rng_below(&work->random, (uint32_t)undrawn)];
            __builtin_prefetch(places[undrawn % LOOK_AHEAD]);
        }
        uint32_t *chosen = places[count % LOOK_AHEAD];
        const uint32_t last = list->items[count - 1];
        list->items[count - 1] = *chosen;
        *chosen = last;
    }
}

bool list_inner_walls(carver *work, index_list *walls)
{
    for (uint32_t cell = 0; cell < work->board->cells.count; cell++) {
        if (!is_usable(work, cell)) continue;
        const way_list ways = ways_from(work, cell, 0, 0);
        for (const way *each = ways.items; each < ways.items + ways.count; each++)
            if (each->cell > cell && has_wall(work->board, cell, each->side) &&
                !index_list_push(walls, wall_id(cell, each->side)))
                return false;
    }
    shuffle(work, walls);
    return true;
}
