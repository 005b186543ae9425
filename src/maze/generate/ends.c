#include "maze/generate/ends.h"

#include "maze/file/config.h"
#include "maze/generate/layout.h"
#include "maze/points.h"

/* The first or last cell. Under a mask the highest or lowest, which is sure to be on its rim; or
 * the leftmost or rightmost of a word; or the furthest to the top left or bottom right of several
 * lines. */
static point default_end(const maze *board, size_t lines, bool last)
{
    const grid *cells = &board->cells;
    point best = grid_point_of(cells, last ? cells->count - 1 : 0);
    double furthest = -INFINITY;
    for (uint32_t i = 0; board->masked && i < cells->count; i++) {
        const uint32_t cell = last ? cells->count - 1 - i : i;
        const point p = grid_point_of(cells, cell);
        const position centre = cells->shape->centre(cells, p);
        const double reach =
            ((lines ? centre.x : 0) + (lines != 1 ? centre.y : 0)) * (last ? 1 : -1);
        if (is_free_cell(board, cell) && reach > furthest) {
            furthest = reach;
            best = p;
        }
    }
    return best;
}

static mazeimg_status check_end(mazeimg_context *context, const maze *board, const char *role,
                                point at, point other)
{
    const mazeimg_status status = check_point(context, board, role, at, &other);
    if (status != MAZEIMG_OK) return status;
    if (!is_free_cell(board, maze_cell_at(board, at)))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the %s %d,%d is on a closed cell of the 42; move it, or pass {pattern none}",
                    role, at.x, at.y);
    return MAZEIMG_OK;
}

mazeimg_status place_ends(mazeimg_context *context, maze *board, const mazeimg_recipe *recipe,
                          size_t lines)
{
    const point start = recipe->start ? *recipe->start : default_end(board, lines, false);
    const point end = recipe->end ? *recipe->end : default_end(board, lines, true);
    board->start = (maze_end){true, start};
    board->end = (maze_end){true, end};
    mazeimg_status status = check_end(context, board, "entry", start, recipe->end ? end : start);
    if (status != MAZEIMG_OK)
        return blame_config_point(context, status, recipe->config, recipe->start);
    status = check_end(context, board, "exit", end, recipe->start ? start : end);
    const bool will_move =
        recipe->ends != MAZEIMG_PLACING_CORNERS && !(recipe->start && recipe->end);
    if (status == MAZEIMG_OK && same_point(start, end) && !will_move)
        status = FAIL(context, MAZEIMG_BAD_ARGUMENT,
                      "the entry and the exit are both %d,%d; they must differ", end.x, end.y);
    return blame_config_point(context, status, recipe->config, recipe->end);
}
