/* Opens walls in random order, unless that would make a loop. */
#include "maze/generate/carver.h"
#include "maze/sets.h"

static inline void fetch_cell(const carver *work, const set_entry *sets, uint32_t cell)
{
    __builtin_prefetch(&sets[cell]);
    __builtin_prefetch(&work->board->walls[cell]);
    __builtin_prefetch(&work->states[cell]);
}

static inline void fetch_parent(const set_entry *sets, uint32_t cell)
{
    __builtin_prefetch(&sets[max_int(sets[cell], 0)]);
}

/* In a large maze nearly all the time would go on waiting for memory. */
static inline void look_ahead(const carver *work, const set_entry *sets, const uint32_t *walls)
{
    const uint32_t far = walls[LOOK_AHEAD], near = walls[LOOK_AHEAD / 2];
    fetch_cell(work, sets, far / WALL_ID_SIDES);
    fetch_cell(work, sets, way_of_wall(work, far).cell);
    fetch_parent(sets, near / WALL_ID_SIDES);
    fetch_parent(sets, way_of_wall(work, near).cell);
}

mazeimg_status carve_kruskal(carver *work)
{
    index_list walls = {0};
    set_entry *sets = sets_of_maze(work->board, NULL);
    const bool ok = sets && list_inner_walls(work, &walls);
    for (size_t i = 0; ok && i < walls.count && goes_on(work); i++) {
        if (i + LOOK_AHEAD < walls.count) look_ahead(work, sets, &walls.items[i]);
        const uint32_t cell = walls.items[i] / WALL_ID_SIDES;
        const way through = way_of_wall(work, walls.items[i]);
        if (sets_join(sets, cell, through.cell)) carve(work, cell, through);
    }
    free(walls.items);
    free(sets);
    return outcome(work, ok);
}
