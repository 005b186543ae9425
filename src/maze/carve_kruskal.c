/* Opens walls in random order, unless that would make a loop. */
#include "maze/carver.h"
#include "maze/sets.h"

mazeimg_status carve_kruskal(carver *work)
{
    index_list walls = {0};
    set_entry *sets = sets_of_maze(work->board, NULL);
    const bool ok = sets && list_inner_walls(work, &walls);
    for (size_t i = 0; ok && i < walls.count; i++) {
        const uint32_t cell = walls.items[i] / WALL_ID_SIDES;
        const way through = way_of_wall(work, walls.items[i]);
        if (sets_join(sets, cell, through.cell)) carve(work, cell, through);
    }
    free(walls.items);
    free(sets);
    return status_of_allocation(work->context, ok);
}
