#include "viewer/cells.h"

static bool is_cell_square(point p)
{
    return p.x % 2 && p.y % 2;
}

static bool is_post(point p)
{
    return p.x % 2 == 0 && p.y % 2 == 0;
}

/* What a square is before any passage is opened. */
static square_kind unopened_kind(const maze *source, point square)
{
    const rect round = cells_round(square);
    int32_t present = 0, closed = 0;
    for (int32_t i = 0; i < round.width * round.height; i++) {
        const point at = {round.x + i % round.width, round.y + i / round.width};
        const uint32_t cell = maze_cell_at(source, at);
        present += cell != NO_CELL;
        closed += is_closed(source, cell);
    }
    if (present == 0) return SQUARE_OUTSIDE;
    if (closed == round.width * round.height) return SQUARE_PATTERN;
    return is_cell_square(square) ? SQUARE_FLOOR : SQUARE_WALL;
}

static void open_passages(block_board *board, const maze *source, uint32_t cell)
{
    const point middle = block_of_cell(grid_point_of(&source->cells, cell));
    const unsigned closed = walls_of(source, cell) | disputed_sides(source, cell);
    for (unsigned side = 0; side < SQUARE_SIDES; side++)
        if (!(closed >> side & 1))
            erase_square(board, square_at(board, point_plus(middle, side_moves[side])));
}

static void place_on_cell(block_board *board, unsigned stop, const maze *source, uint32_t cell)
{
    if (cell != NO_CELL)
        place_stop(board, stop,
                   square_at(board, block_of_cell(grid_point_of(&source->cells, cell))));
}

/* An open cell if there is one to spare, and else any. */
static void place_missing_end(block_board *board, unsigned stop, const maze *source)
{
    const uint32_t count = source->cells.count;
    for (uint32_t i = 0; i < 2 * count && board->stops[stop] == NO_SQUARE; i++) {
        const uint32_t cell = stop == STOP_START ? i % count : count - 1 - i % count;
        if (i >= count || (is_present(source, cell) && !is_closed(source, cell)))
            place_on_cell(board, stop, source, cell);
    }
}

bool board_from_maze(block_board *board, const maze *source)
{
    const point size = block_of_cell((point){source->cells.width, source->cells.height});
    if (!board_create(board, size.x, size.y)) return false;
    for (uint32_t square = 0; square < board_size(board); square++)
        board->squares[square] = (uint8_t)unopened_kind(source, point_of_square(board, square));
    for (uint32_t cell = 0; cell < source->cells.count; cell++)
        if (is_present(source, cell)) open_passages(board, source, cell);
    place_on_cell(board, STOP_START, source, cell_of_end(source, source->start));
    place_on_cell(board, STOP_END, source, cell_of_end(source, source->end));
    place_missing_end(board, STOP_START, source);
    place_missing_end(board, STOP_END, source);
    return true;
}

/* A bit for each side of a square on which there is no floor. */
static unsigned blocked_sides(const block_board *board, point p)
{
    unsigned blocked = 0;
    for (unsigned side = 0; side < SQUARE_SIDES; side++)
        blocked |= (unsigned)(kind_at(board, point_plus(p, side_moves[side])) != SQUARE_FLOOR)
                   << side;
    return blocked;
}

/* A post may be missing only where it would stand alone, and a cell filled only if it is shut. */
static bool keeps_to_cells(const block_board *board, point p)
{
    const bool floor = kind_at(board, p) == SQUARE_FLOOR;
    if (is_post(p)) return !floor || blocked_sides(board, p) == 0;
    return !is_cell_square(p) || floor || blocked_sides(board, p) == (1U << SQUARE_SIDES) - 1;
}

bool is_cell_maze(const block_board *board)
{
    for (uint32_t square = 0; square < board_size(board); square++)
        if (!keeps_to_cells(board, point_of_square(board, square))) return false;
    return is_cell_square(point_of_square(board, board->stops[STOP_START])) &&
           is_cell_square(point_of_square(board, board->stops[STOP_END]));
}

static maze_end end_of_stop(const block_board *board, unsigned stop)
{
    return (maze_end){true, rect_corner(cells_round(point_of_square(board, board->stops[stop])))};
}

mazeimg_status maze_from_board(mazeimg_context *context, const block_board *board, maze **made)
{
    grid cells;
    *made = NULL;
    const mazeimg_status status =
        grid_init(context, &cells, MAZEIMG_GRID_SQUARE, board->width / 2, board->height / 2);
    if (status != MAZEIMG_OK) return status;
    maze *built = *made = maze_new(&cells);
    if (!built) return out_of_memory(context);
    for (uint32_t cell = 0; cell < cells.count; cell++) {
        const point middle = block_of_cell(grid_point_of(&cells, cell));
        const bool absent = kind_at(board, middle) == SQUARE_OUTSIDE;
        built->walls[cell] = (uint8_t)(absent ? ABSENT | WALL_BITS : blocked_sides(board, middle));
        built->masked |= absent;
    }
    built->start = end_of_stop(board, STOP_START);
    built->end = end_of_stop(board, STOP_END);
    return status_of_allocation(context, maze_finish(built));
}
