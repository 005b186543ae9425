/* The shortest route that every maze carries. */
#include "maze/bridges.h"

enum { UNREACHED = 0, IS_START = SQUARE_SIDES + 1 }; /* else the side that leads back, plus 1 */

/* Without a branch for each side, which would be mispredicted half the time: a wall leads to the
 * cell itself, and a neighbour is always written to the wave but kept only if it is new. */
static inline uint32_t *spread(const uint8_t *restrict walls, uint8_t *restrict back, grid cells,
                               uint32_t cell, uint32_t *out)
{
    const unsigned closed = walls[cell];
#pragma GCC unroll 4
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        const uint32_t move = square_beyond(&cells, 0, side);
        const uint32_t next = cell + (move & ((closed >> side & 1) - 1));
        const unsigned is_new = back[next] == UNREACHED;
        back[next] = (uint8_t)(back[next] + is_new * ((side ^ 2) + 1));
        *out = next;
        out += is_new;
    }
    return out;
}

static bool flood(const maze *board, uint32_t start, uint32_t goal, uint8_t *back,
                  search_result *result)
{
    index_list wave = {0}, next = {0};
    bool ok = index_list_push(&wave, start);
    back[start] = IS_START;
    while (ok && wave.count) {
        ok = index_list_reserve(&next, SQUARE_SIDES * wave.count + 1);
        uint32_t *out = next.items;
        size_t done = 0;
        for (; ok && done < wave.count && wave.items[done] != goal; done++)
            out = spread(board->walls, back, board->cells, wave.items[done], out);
        ok = ok && count_visits(result, done + (done < wave.count));
        if (done < wave.count) break;
        const index_list spent = wave;
        wave = (index_list){next.items, (size_t)(out - next.items), next.capacity};
        next = spent;
    }
    free(wave.items);
    free(next.items);
    return ok;
}

static bool trace_back(const grid *cells, const uint8_t *back, uint32_t cell, index_list *path)
{
    for (; back[cell] != IS_START; cell = square_beyond(cells, cell, back[cell] - 1U))
        if (!index_list_push(path, cell)) return false;
    if (!index_list_push(path, cell)) return false;
    index_list_reverse(path);
    return true;
}

bool search_maze(const maze *board, mazeimg_solver solver, uint32_t start, uint32_t goal,
                 const step_listener *listener, search_result *result)
{
    if (solver != MAZEIMG_SOLVER_BFS || listener || !is_generated(board) || board->bridges ||
        board->cells.kind != MAZEIMG_GRID_SQUARE) {
        const graph map = maze_graph(board, NULL);
        return search_graph(&map, solver, start, goal, listener, result);
    }
    uint8_t *back = calloc(board->cells.count, 1);
    const bool ok =
        back && flood(board, start, goal, back, result) &&
        (back[goal] == UNREACHED || trace_back(&board->cells, back, goal, &result->path));
    free(back);
    return ok;
}

static bool list_route(maze *built)
{
    built->route = calloc(built->solution.count, sizeof *built->route);
    return built->route && mazeimg_maze_solution(built, built->route, built->solution.count);
}

bool maze_finish(maze *built)
{
    if (built->bridges || !is_generated(built)) count_bridges(built);
    const uint32_t start = cell_of_end(built, built->start), end = cell_of_end(built, built->end);
    if (start == NO_CELL || end == NO_CELL) return true;
    search_result found = {0};
    const bool ok = search_maze(built, MAZEIMG_SOLVER_BFS, start, end, NULL, &found);
    built->solution = found.path;
    if (!ok || found.path.count == 0) return ok;
    built->path = spell_path(&built->cells, &built->solution);
    return built->path && (built->cells.kind == MAZEIMG_GRID_SQUARE || list_route(built));
}
