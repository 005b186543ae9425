#include "maze/build.h"

#include <string.h>

#include "maze/bridges.h"
#include "maze/points.h"

mazeimg_status new_closed_maze(mazeimg_context *context, mazeimg_grid kind, point size, maze **made)
{
    grid cells;
    const mazeimg_status status = grid_init(context, &cells, kind, size.x, size.y);
    if (status != MAZEIMG_OK) return status;
    *made = maze_new(&cells);
    return status_of_allocation(context, *made != NULL);
}

mazeimg_status set_ends(mazeimg_context *context, maze *made, const point *start, const point *end)
{
    if ((start && check_point(context, made, "start", *start, end)) ||
        (end && check_point(context, made, "end", *end, start)))
        return MAZEIMG_BAD_ARGUMENT;
    if (start) made->start = (maze_end){true, *start};
    if (end) made->end = (maze_end){true, *end};
    return MAZEIMG_OK;
}

/* It states its own route, as a file would have to. */
mazeimg_status hand_over_maze(mazeimg_context *context, mazeimg_status status, maze *made,
                              maze **board)
{
    if (status == MAZEIMG_OK)
        status = status_of_allocation(
            context,
            maze_finish(made) && (!made->path || (made->stored_path = strdup(made->path))));
    if (status != MAZEIMG_OK) mazeimg_maze_free(made);
    *board = status == MAZEIMG_OK ? made : NULL;
    return status;
}

static mazeimg_status copy_walls(mazeimg_context *context, const int8_t *walls, int32_t width,
                                 maze *made)
{
    if (width != made->cells.width)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "%d rings need rows of %d cells, not %d",
                    made->cells.height, made->cells.width, width);
    for (uint32_t cell = 0; cell < made->cells.count; cell++) {
        const point p = grid_point_of(&made->cells, cell);
        const int8_t given = walls[(size_t)p.y * (size_t)width + (size_t)p.x];
        if (given != -1 && !may_have_walls(made, cell, given))
            return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                        "cell %d,%d has the walls %d, which is not -1, a bridge's or from 0 to %u",
                        p.x, p.y, given, all_sides(made, cell));
        made->walls[cell] = given < 0 ? ABSENT | WALL_BITS : (uint8_t)given;
        made->masked |= given < 0;
    }
    return MAZEIMG_OK;
}

mazeimg_status mazeimg_maze_from_walls(mazeimg_context *context, mazeimg_grid kind,
                                       const int8_t *walls, int32_t width, int32_t height,
                                       const mazeimg_point *start, const mazeimg_point *end,
                                       mazeimg_maze **board)
{
    maze *made = NULL;
    mazeimg_status status = new_closed_maze(context, kind, (point){width, height}, &made);
    if (status == MAZEIMG_OK) status = copy_walls(context, walls, width, made);
    if (status == MAZEIMG_OK) status = set_ends(context, made, start, end);
    return hand_over_maze(context, status, made, board);
}

static mazeimg_status change_wall(mazeimg_context *context, maze *made, const mazeimg_point pair[2],
                                  bool closed)
{
    if (check_point(context, made, "cell", pair[0], &pair[1]) ||
        check_point(context, made, "cell", pair[1], &pair[0]))
        return MAZEIMG_BAD_ARGUMENT;
    const uint32_t cell = maze_cell_at(made, pair[0]), other = maze_cell_at(made, pair[1]);
    const unsigned side = grid_side_towards(&made->cells, cell, other);
    uint32_t next[MOST_SIDES];
    grid_neighbours(&made->cells, cell, next);
    if (next[side] != other && !can_tunnel(made, cell, other))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the cells %d,%d and %d,%d share no wall",
                    pair[0].x, pair[0].y, pair[1].x, pair[1].y);
    if (made->cells.kind == MAZEIMG_GRID_SQUARE &&
        (are_bridge_walls(made->walls[cell]) || are_bridge_walls(made->walls[other])))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "cell %d,%d or %d,%d is a bridge; close the passage under it first", pair[0].x,
                    pair[0].y, pair[1].x, pair[1].y);
    set_passage(made, cell, other, closed);
    return MAZEIMG_OK;
}

mazeimg_status mazeimg_maze_change(mazeimg_context *context, const mazeimg_maze *board,
                                   const mazeimg_point *opened, size_t opened_count,
                                   const mazeimg_point *closed, size_t closed_count,
                                   const mazeimg_point *start, const mazeimg_point *end,
                                   mazeimg_maze **copy)
{
    maze *made = maze_new(&board->cells);
    if (!made) return hand_over_maze(context, out_of_memory(context), NULL, copy);
    memcpy(made->walls, board->walls, board->cells.count);
    made->masked = board->masked;
    made->is_blocks = board->is_blocks;
    made->start = board->start;
    made->end = board->end;
    mazeimg_status status = set_ends(context, made, start, end);
    for (size_t i = 0; status == MAZEIMG_OK && !end && i < board->other_ends.count; i++)
        status = status_of_allocation(
            context, index_list_push(&made->other_ends, board->other_ends.items[i]));
    for (size_t i = 0; status == MAZEIMG_OK && i < opened_count; i++)
        status = change_wall(context, made, &opened[2 * i], false);
    for (size_t i = 0; status == MAZEIMG_OK && i < closed_count; i++)
        status = change_wall(context, made, &closed[2 * i], true);
    return hand_over_maze(context, status, made, copy);
}
