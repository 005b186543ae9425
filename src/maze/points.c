#include "maze/points.h"

#include <stdio.h>

static bool fits(const grid *cells, const point *p, bool swapped, int32_t first)
{
    if (!p) return true;
    if (p->x < first || p->y < first) return false;
    const point meant =
        swapped ? (point){p->y - first, p->x - first} : (point){p->x - first, p->y - first};
    return grid_cell_at(cells, meant) != NO_CELL;
}

const char *explain_stray_point(const maze *board, const char *role, point at, const point *other,
                                char text[EXPLANATION_CAPACITY])
{
    const grid *cells = &board->cells;
    if (fits(cells, &at, false, 0)) {
        snprintf(text, EXPLANATION_CAPACITY, "the %s %d,%d is outside the mask", role, at.x, at.y);
        return text;
    }
    const int32_t row = clamp_int(at.y, 0, cells->height - 1);
    const size_t used = (size_t)snprintf(
        text, EXPLANATION_CAPACITY,
        "the %.20s %d,%d is outside the maze, where x goes from 0 to %d and y from 0 to %d", role,
        at.x, at.y, grid_row_length(cells, row) - 1, cells->height - 1);
    if (fits(cells, &at, true, 0) && fits(cells, other, true, 0))
        snprintf(text + used, EXPLANATION_CAPACITY - used,
                 "; it fits as row,col, but points are x,y: try %d,%d", at.y, at.x);
    else if (fits(cells, &at, false, 1))
        snprintf(text + used, EXPLANATION_CAPACITY - used,
                 "; it fits if counted from 1, but cells count from 0: try %d,%d", at.x - 1,
                 at.y - 1);
    return text;
}

mazeimg_status check_point(mazeimg_context *context, const maze *board, const char *role, point at,
                           const point *other)
{
    char text[EXPLANATION_CAPACITY];
    if (maze_cell_at(board, at) != NO_CELL) return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_ARGUMENT, "%s",
                explain_stray_point(board, role, at, other, text));
}
