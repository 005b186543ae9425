#include "maze/bridges.h"

/* That goes under this bridge and on to the east or south. 0 if it does not begin here. */
static uint32_t length_of_tunnel(const maze *board, uint32_t cell)
{
    const uint8_t kind = board->walls[cell];
    const unsigned side = kind == UPRIGHT_BRIDGE ? EAST : SOUTH;
    uint32_t next[MOST_SIDES], length = 1;
    square_neighbours(&board->cells, cell, next);
    if (next[side ^ 2] != NO_CELL && board->walls[next[side ^ 2]] == kind) return 0;
    for (; next[side] != NO_CELL && board->walls[next[side]] == kind; length++)
        square_neighbours(&board->cells, next[side], next);
    return length;
}

void count_bridges(maze *board)
{
    board->bridges = board->longest_tunnel = 0;
    if (board->cells.kind != MAZEIMG_GRID_SQUARE) return;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        if (!are_bridge_walls(board->walls[cell])) continue;
        const uint32_t length = length_of_tunnel(board, cell);
        if (length > board->longest_tunnel) board->longest_tunnel = length;
        board->bridges++;
    }
}

static unsigned walls_across(unsigned side)
{
    return 1U << side | 1U << (side ^ 2);
}

bool can_tunnel(const maze *board, uint32_t cell, uint32_t other)
{
    const grid *cells = &board->cells;
    const point apart = point_minus(grid_point_of(cells, cell), grid_point_of(cells, other));
    if (cells->kind != MAZEIMG_GRID_SQUARE || !apart.x == !apart.y) return false;
    const unsigned side = grid_side_towards(cells, cell, other);
    while ((cell = square_beyond(cells, cell, side)) != other)
        if (walls_of(board, cell) != walls_across(side)) return false;
    return true;
}

void set_passage(maze *board, uint32_t cell, uint32_t other, bool closed)
{
    const grid *cells = &board->cells;
    const unsigned side = grid_side_towards(cells, cell, other);
    set_wall(board, cell, side, other, closed);
    while (cells->kind == MAZEIMG_GRID_SQUARE && (cell = square_beyond(cells, cell, side)) != other)
        board->walls[cell] =
            (uint8_t)(walls_across(side) | (closed ? WALL_BITS & ~SQUARE_WALLS : MAZEIMG_BRIDGE));
}
