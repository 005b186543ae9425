/* A maze's statistics. */
#include "core/random.h"
#include "maze/difficulty.h"
#include "maze/sets.h"

static uint64_t hash_end(uint64_t hash, maze_end end)
{
    return end.stated ? hash_in(hash_in(hash, (uint32_t)end.at.x), (uint32_t)end.at.y)
                      : hash_in(hash, UINT64_MAX);
}

/* Manifests store it, so it may never change. */
uint64_t maze_hash(const maze *board)
{
    const grid *cells = &board->cells;
    uint64_t hash =
        hash_in(hash_in(hash_in(0, cells->kind), (uint64_t)cells->width), (uint64_t)cells->height);
    for (uint32_t first = 0; first < cells->count; first += sizeof hash) {
        uint64_t eight = 0;
        for (uint32_t cell = first; cell < first + sizeof hash && cell < cells->count; cell++)
            eight = eight << 8 | (is_present(board, cell) ? stored_walls(board, cell) : ABSENT);
        hash = hash_in(hash, eight);
    }
    return hash_end(hash_end(hash, board->start), board->end);
}

static uint64_t without_end(uint64_t hash, const point *end)
{
    return end ? hash_out(hash_out(hash, (uint32_t)end->y), (uint32_t)end->x)
               : hash_out(hash, UINT64_MAX);
}

uint64_t mazeimg_layout_hash(uint64_t hash, const mazeimg_point *start, const mazeimg_point *end)
{
    return without_end(without_end(hash, end), start);
}

static bool count_cells(const maze *board, mazeimg_description *facts)
{
    uint64_t passages = 0, open = 0, parts = 0;
    set_entry *sets = sets_of_maze(board, &passages);
    if (!sets) return false;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        uint32_t next[MOST_LINKS];
        if (is_closed(board, cell)) {
            facts->closed_cells++;
        } else if (is_present(board, cell)) {
            open++;
            parts += set_size(sets, cell) > 0;
            facts->dead_ends += maze_links(board, cell, next) == 1;
        }
    }
    free(sets);
    facts->loops = passages + parts - open;
    facts->perfect = facts->loops == 0 && parts == 1;
    return true;
}

/* Each open side of a generated maze with no bridges is half a passage, and all are in one part. */
static void count_generated_cells(const maze *board, mazeimg_description *facts)
{
    uint64_t cells_with[UINT8_MAX + 1] = {0}, open_sides = 0, open = 0;
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        cells_with[board->walls[cell]]++;
    for (unsigned walls = 0; walls < ABSENT; walls++) {
        const unsigned doors = (unsigned)__builtin_popcount(~walls & WALL_BITS);
        *(doors ? &open : &facts->closed_cells) += cells_with[walls];
        if (doors == 1) facts->dead_ends += cells_with[walls];
        open_sides += doors * cells_with[walls];
    }
    facts->loops = open_sides / 2 + 1 - open;
    facts->perfect = facts->loops == 0;
}

/* A caller whose struct ends before it is spared the time. */
static bool rate(const maze *board, mazeimg_description *facts, size_t size)
{
    double work = 0;
    if (board->solution.count == 0 || size <= offsetof(mazeimg_description, difficulty))
        return true;
    const bool ok = measure_work(board, &work);
    facts->difficulty = difficulty_of_work(work);
    return ok;
}

mazeimg_status mazeimg_maze_describe(mazeimg_context *context, const mazeimg_maze *board,
                                     mazeimg_description *description, size_t size)
{
    mazeimg_description facts = {
        .grid = board->cells.kind,
        .width = board->cells.width,
        .height = board->cells.height,
        .start = board->start.stated ? &board->start.at : NULL,
        .end = board->end.stated ? &board->end.at : NULL,
        .steps = (int64_t)board->solution.count - 1,
        .path = board->cells.kind == MAZEIMG_GRID_SQUARE ? board->path : NULL,
        .hash = maze_hash(board),
        .seed = board->seed,
        .moves = board->path,
        .route = board->route,
        .bridges = board->bridges,
    };
    facts.layout_hash = mazeimg_layout_hash(facts.hash, facts.start, facts.end);
    const bool is_plain = is_generated(board) && !board->bridges;
    if (is_plain) count_generated_cells(board, &facts);
    const bool ok = (is_plain || count_cells(board, &facts)) && rate(board, &facts, size);
    options_export(description, size, &facts, sizeof facts);
    return status_of_allocation(context, ok);
}
