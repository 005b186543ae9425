/* A maze from a picture in which each pixel is a block, as that of a typed maze is. */
#include "maze/typed/typed.h"
#include "maze/blocks.h"
#include "maze/build.h"
#include "maze/typed/ends.h"
#include "search/route.h"

static block_kind block_at(const image *picture, point at)
{
    if (picture->is_typed) return (block_kind)image_index(picture, at.x, at.y);
    return rgba_luma(image_color(picture, at.x, at.y)) < LEVELS / 2 ? BLOCK_WALL : BLOCK_FLOOR;
}

static void read_blocks(const image *picture, maze *blocks)
{
    for (uint32_t cell = 0; cell < blocks->cells.count; cell++) {
        const point at = grid_point_of(&blocks->cells, cell);
        const block_kind kind = block_at(picture, at);
        if (kind == BLOCK_START) blocks->start = (maze_end){true, at};
        if (kind == BLOCK_END) blocks->end = (maze_end){true, at};
        for (unsigned side = EAST; kind != BLOCK_WALL && side <= SOUTH; side++) {
            const point next = point_plus(at, side_moves[side]);
            if (rect_contains(image_rect(picture), next) && block_at(picture, next) != BLOCK_WALL)
                set_wall(blocks, cell, side, grid_cell_at(&blocks->cells, next), false);
        }
    }
}

/* If the border has just one gap for each end that is missing. */
static void take_gaps_for_ends(maze *blocks)
{
    const rect inside = {1, 1, blocks->cells.width - 2, blocks->cells.height - 2};
    maze_end start = blocks->start, end = blocks->end;
    for (uint32_t cell = 0; cell < blocks->cells.count; cell++) {
        const point at = grid_point_of(&blocks->cells, cell);
        if (rect_contains(inside, at) || is_closed(blocks, cell) ||
            cell == cell_of_end(blocks, start) || cell == cell_of_end(blocks, end))
            continue;
        if (start.stated && end.stated) return;
        *(start.stated ? &end : &start) = (maze_end){true, at};
    }
    if (start.stated && end.stated) blocks->start = start, blocks->end = end;
}

static mazeimg_status check_floor(mazeimg_context *context, const image *picture, const char *role,
                                  const point *end)
{
    if (!end || block_at(picture, *end) != BLOCK_WALL) return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the %s %d,%d is a block of wall; points are x,y",
                role, end->x, end->y);
}

static mazeimg_status make_blocks(mazeimg_context *context, const image *picture,
                                  const mazeimg_solve_options *options, maze **blocks)
{
    const mazeimg_status status =
        new_blocks(context, (point){picture->width, picture->height}, blocks);
    if (status != MAZEIMG_OK) return status;
    read_blocks(picture, *blocks);
    if (set_ends(context, *blocks, options->start, options->end) ||
        check_floor(context, picture, "start", options->start) ||
        check_floor(context, picture, "end", options->end))
        return MAZEIMG_BAD_ARGUMENT;
    if (!picture->is_typed) take_gaps_for_ends(*blocks);
    return MAZEIMG_OK;
}

static bool list_other_exits(const typed_maze *typed, point start, point_list *exits)
{
    plane floor;
    if (!plane_create(&floor, typed->blocks.width, typed->blocks.height)) return false;
    for (point p = {0, 0}; p.y < floor.height; p.y++)
        for (p.x = 0; p.x < floor.width; p.x++)
            if (block_at(&typed->blocks, p) != BLOCK_WALL) plane_set(&floor, p.x, p.y);
    const bool ok = list_exits(&floor, &(point_list){&start, 1, 1}, exits);
    plane_release(&floor);
    return ok;
}

/* Solving has chosen the nearest goal or exit, but an answer may reach any. */
static bool take_ends(const typed_maze *typed, const mazeimg_route *route, bool is_end_given,
                      maze *blocks)
{
    const point start = route->points.items[0], end = route->points.items[route->points.count - 1];
    point_list goals = {0};
    bool ok = is_end_given || list_blocks(typed, image_rect(&typed->blocks), BLOCK_END, &goals);
    if (ok && !is_end_given && !goals.count) ok = list_other_exits(typed, start, &goals);
    for (size_t i = 0; ok && i < goals.count; i++)
        if (!same_point(goals.items[i], start) && !same_point(goals.items[i], end))
            ok = index_list_push(&blocks->other_ends, grid_cell_at(&blocks->cells, goals.items[i]));
    blocks->start = (maze_end){true, start};
    blocks->end = (maze_end){true, end};
    free(goals.items);
    return ok;
}

/* With the signs and the ends that solving gives it, which also gives any warnings. */
static mazeimg_status read_text(mazeimg_context *context, const image *picture,
                                const mazeimg_solve_options *options, maze **blocks)
{
    typed_maze typed = {.is_map = false};
    mazeimg_route *route = NULL;
    mazeimg_status status = mazeimg_picture_solve(context, picture, options, &route);
    if (status == MAZEIMG_NO_ROUTE || status == MAZEIMG_NO_ENDS || status == MAZEIMG_NO_MAZE)
        status = MAZEIMG_OK;
    if (status == MAZEIMG_OK && read_typed_maze(NULL, picture, options, &typed))
        status = out_of_memory(context);
    if (status == MAZEIMG_OK) status = make_blocks(context, &typed.blocks, options, blocks);
    if (status == MAZEIMG_OK && route)
        status = status_of_allocation(
            context, take_ends(&typed, route, options->end || options->end_text, *blocks));
    mazeimg_route_free(route);
    image_release(&typed.blocks);
    return status;
}

mazeimg_status mazeimg_maze_from_blocks(mazeimg_context *context, const mazeimg_picture *picture,
                                        const mazeimg_solve_options *options, mazeimg_unit unit,
                                        mazeimg_maze **board)
{
    maze *blocks = NULL;
    mazeimg_solve_options full;
    mazeimg_status status = import_solve_options(context, options, &full);
    if (status == MAZEIMG_OK)
        status = (picture->text.count ? read_text : make_blocks)(context, picture, &full, &blocks);
    if (status != MAZEIMG_OK || unit == MAZEIMG_UNIT_BLOCK ||
        (unit == MAZEIMG_UNIT_AUTO && !is_lattice(blocks)))
        return hand_over_maze(context, status, blocks, board);
    status = in_other_unit(context, blocks, board);
    mazeimg_maze_free(blocks);
    return status;
}
