#include "maze/carver.h"

void carve(carver *work, uint32_t cell, way through)
{
    set_wall(work->board, cell, through.side, through.cell, false);
    work->states[cell] |= CARVED;
    work->states[through.cell] |= CARVED;
    report_step(work->listener, STEP_CARVE, through.cell, cell);
}

void build_wall(carver *work, uint32_t cell, way across)
{
    set_wall(work->board, cell, across.side, across.cell, true);
    report_step(work->listener, STEP_BUILD, across.cell, cell);
}

uint32_t any_usable_cell(carver *work)
{
    uint32_t cell = 0;
    for (uint32_t skip = rng_below(&work->random, work->usable);; cell++)
        if (is_usable(work, cell) && skip-- == 0) return cell;
}

void shuffle(carver *work, index_list *list)
{
    for (size_t count = list->count; count > 1; count--) {
        uint32_t *chosen = &list->items[rng_below(&work->random, (uint32_t)count)];
        const uint32_t last = list->items[count - 1];
        list->items[count - 1] = *chosen;
        *chosen = last;
    }
}

way way_of_wall(const carver *work, uint32_t id)
{
    uint32_t next[MOST_SIDES];
    grid_neighbours(&work->board->cells, id / WALL_ID_SIDES, next);
    return (way){next[id % WALL_ID_SIDES], id % WALL_ID_SIDES};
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
