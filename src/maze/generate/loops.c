#include "maze/generate/loops.h"

static bool is_dead_end(const maze *board, uint32_t cell)
{
    uint32_t next[MOST_LINKS];
    return maze_links(board, cell, next) == 1;
}

/* Whether opening a wall would complete a 3x3 area, and the middle cell of that area. */
static bool would_open_area(maze *board, uint32_t cell, way through, uint32_t *middle)
{
    const point p = grid_point_of(&board->cells, cell);
    bool found = false;
    set_wall(board, cell, through.side, through.cell, false);
    for (int32_t i = 0; i < 9 && !found; i++) {
        const point corner = {p.x - i % 3, p.y - i / 3};
        found = is_open_area(board, corner);
        if (found) *middle = grid_cell_at(&board->cells, (point){corner.x + 1, corner.y + 1});
    }
    set_wall(board, cell, through.side, through.cell, true);
    return found;
}

/* The only way on from a dead end may complete a 3x3 area. A wall of that area's middle cell then
 * takes the place of the one that opens: the cells on both sides of it have two ways left. */
static void trade_walls(carver *work, uint32_t cell, way through, uint32_t middle)
{
    carve(work, cell, through);
    const way_list ways = ways_from(work, middle, 0, 0);
    build_wall(work, middle, any_way(work, &ways));
}

/* Returns how many dead ends that removes, and counts the loop if it makes one. */
static unsigned open_dead_end(carver *work, uint32_t cell, uint64_t *loops)
{
    const way_list ways = ways_from(work, cell, 0, 0);
    way_list allowed = {.count = 0};
    way barred = {NO_CELL, 0};
    uint32_t middle = NO_CELL;
    for (const way *each = ways.items; each < ways.items + ways.count; each++) {
        if (!has_wall(work->board, cell, each->side)) continue;
        if (would_open_area(work->board, cell, *each, &middle))
            barred = *each;
        else
            allowed.items[allowed.count++] = *each;
    }
    if (allowed.count == 0) {
        if (barred.cell != NO_CELL) trade_walls(work, cell, barred, middle);
        return barred.cell != NO_CELL;
    }
    const way through = any_way(work, &allowed);
    const unsigned removed = is_dead_end(work->board, through.cell) ? 2 : 1;
    carve(work, cell, through);
    ++*loops;
    return removed;
}

static bool open_dead_ends(carver *work, double share, uint64_t *loops)
{
    index_list dead_ends = {0};
    bool ok = true;
    for (uint32_t cell = 0; ok && cell < work->board->cells.count; cell++)
        if (is_dead_end(work->board, cell)) ok = index_list_push(&dead_ends, cell);
    shuffle(work, &dead_ends);
    const size_t wanted = (size_t)llround(share * (double)dead_ends.count);
    for (size_t i = 0, removed = 0; ok && i < dead_ends.count && removed < wanted; i++)
        if (is_dead_end(work->board, dead_ends.items[i]))
            removed += open_dead_end(work, dead_ends.items[i], loops);
    free(dead_ends.items);
    return ok;
}

mazeimg_status braid(carver *work, double share)
{
    uint64_t loops = 0;
    return status_of_allocation(work->context, open_dead_ends(work, share, &loops));
}

static bool add_loops(carver *work, uint64_t *loops)
{
    index_list walls = {0};
    const bool ok = list_inner_walls(work, &walls);
    for (size_t i = 0; ok && i < walls.count && *loops < PACMAN_LOOPS; i++) {
        const uint32_t cell = walls.items[i] / WALL_ID_SIDES;
        const way through = way_of_wall(work, walls.items[i]);
        uint32_t middle;
        if (would_open_area(work->board, cell, through, &middle)) continue;
        carve(work, cell, through);
        ++*loops;
    }
    free(walls.items);
    return ok;
}

mazeimg_status make_pacman_board(carver *work)
{
    uint64_t loops = 0;
    if (!open_dead_ends(work, 1, &loops) || (loops < PACMAN_LOOPS && !add_loops(work, &loops)))
        return out_of_memory(work->context);
    if (loops >= PACMAN_LOOPS) return MAZEIMG_OK;
    return FAIL(
        work->context, MAZEIMG_BAD_ARGUMENT,
        "a Pac-Man board (PERFECT=False) needs two loops, and this maze has no room for them; "
        "make it larger, or perfect");
}
