#include "maze/blocks.h"

#include "maze/build.h"

mazeimg_status new_blocks(mazeimg_context *context, point size, maze **blocks)
{
    const mazeimg_status status = new_closed_maze(context, MAZEIMG_GRID_SQUARE, size, blocks);
    if (status == MAZEIMG_OK) (*blocks)->is_blocks = true;
    return status;
}

static void open_side(maze *board, point at, unsigned side)
{
    const uint32_t cell = grid_cell_at(&board->cells, at);
    set_wall(board, cell, side, square_beyond(&board->cells, cell, side), false);
}

static maze_end end_among_blocks(const maze *board, maze_end end)
{
    return cell_of_end(board, end) == NO_CELL ? (maze_end){0}
                                              : (maze_end){true, block_of_cell(end.at)};
}

static mazeimg_status make_blocks(mazeimg_context *context, const maze *board, maze **blocks)
{
    const grid *cells = &board->cells;
    if (cells->kind != MAZEIMG_GRID_SQUARE)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "only a maze on the square grid has blocks");
    if (board->bridges)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "blocks cannot show this maze's bridges");
    const mazeimg_status status =
        new_blocks(context, block_of_cell((point){cells->width, cells->height}), blocks);
    if (status != MAZEIMG_OK) return status;
    for (uint32_t cell = 0; cell < cells->count; cell++) {
        const point at = block_of_cell(grid_point_of(cells, cell));
        for (unsigned side = 0; side < SQUARE_SIDES; side++)
            if (cell_through(board, cell, side) != NO_CELL) open_side(*blocks, at, side);
    }
    (*blocks)->start = end_among_blocks(board, board->start);
    (*blocks)->end = end_among_blocks(board, board->end);
    return MAZEIMG_OK;
}

static bool is_floor(const maze *blocks, point at)
{
    return !is_closed(blocks, grid_cell_at(&blocks->cells, at));
}

/* An end may also be a gap in the border, beside its cell. */
static bool is_at_cell(const grid *places, maze_end end)
{
    return !end.stated || (clamp_int(end.at.x, 1, places->width - 2) % 2 &&
                           clamp_int(end.at.y, 1, places->height - 2) % 2);
}

bool is_lattice(const maze *blocks)
{
    const grid *places = &blocks->cells;
    if (blocks->other_ends.count || places->width % 2 == 0 || places->height % 2 == 0 ||
        min_int(places->width, places->height) < 3)
        return false;
    for (uint32_t block = 0; block < places->count; block++) {
        const point at = grid_point_of(places, block), across = {at.x % 2 == 0, at.y % 2 == 0};
        if (!is_floor(blocks, at)) continue;
        if (across.x && across.y) return false;
        const point before = point_minus(at, across), after = point_plus(at, across);
        if (grid_cell_at(places, before) != NO_CELL && grid_cell_at(places, after) != NO_CELL &&
            !(is_floor(blocks, before) && is_floor(blocks, after)))
            return false;
    }
    return is_at_cell(places, blocks->start) && is_at_cell(places, blocks->end);
}

static maze_end end_among_cells(const grid *cells, maze_end end)
{
    return (maze_end){
        end.stated,
        {min_int(end.at.x / 2, cells->width - 1), min_int(end.at.y / 2, cells->height - 1)}};
}

static mazeimg_status make_cells(mazeimg_context *context, const maze *blocks, maze **board)
{
    if (!is_lattice(blocks))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the maze's blocks are not cells and walls in turn, so it has no other cells");
    const point size = {blocks->cells.width / 2, blocks->cells.height / 2};
    const mazeimg_status status = new_closed_maze(context, MAZEIMG_GRID_SQUARE, size, board);
    if (status != MAZEIMG_OK) return status;
    const grid *cells = &(*board)->cells;
    for (uint32_t cell = 0; cell < cells->count; cell++) {
        const point at = grid_point_of(cells, cell);
        for (unsigned side = EAST; side <= SOUTH; side++)
            if (grid_cell_at(cells, point_plus(at, side_moves[side])) != NO_CELL &&
                is_floor(blocks, point_plus(block_of_cell(at), side_moves[side])))
                open_side(*board, at, side);
    }
    (*board)->start = end_among_cells(cells, blocks->start);
    (*board)->end = end_among_cells(cells, blocks->end);
    return MAZEIMG_OK;
}

mazeimg_status in_other_unit(mazeimg_context *context, const maze *board, maze **other)
{
    maze *made = NULL;
    const mazeimg_status status =
        (board->is_blocks ? make_cells : make_blocks)(context, board, &made);
    return hand_over_maze(context, status, made, other);
}
