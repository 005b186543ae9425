/* A maze cell by cell, for a caller that draws or walks it. */
#include "maze/maze.h"

_Static_assert((int)MAZEIMG_SIDE_NORTH == NORTH && (int)MAZEIMG_SIDE_EAST == EAST &&
                   (int)MAZEIMG_SIDE_SOUTH == SOUTH && (int)MAZEIMG_SIDE_WEST == WEST,
               "the public sides are the grid's own");

int32_t mazeimg_maze_width(const mazeimg_maze *board)
{
    return board->cells.width;
}

int32_t mazeimg_maze_height(const mazeimg_maze *board)
{
    return board->cells.height;
}

int32_t mazeimg_maze_walls(const mazeimg_maze *board, const mazeimg_point *at)
{
    const uint32_t cell = maze_cell_at(board, *at);
    if (is_bridge(board, cell)) return board->walls[cell];
    return cell == NO_CELL ? -1 : (int32_t)(walls_of(board, cell) | disputed_sides(board, cell));
}

bool mazeimg_maze_move(const mazeimg_maze *board, mazeimg_point *at, int32_t side)
{
    const uint32_t cell = maze_cell_at(board, *at);
    const uint32_t next = cell == NO_CELL ? NO_CELL : cell_through(board, cell, (unsigned)side);
    if (next != NO_CELL) *at = grid_point_of(&board->cells, next);
    return next != NO_CELL;
}

size_t mazeimg_maze_solution(const mazeimg_maze *board, mazeimg_point *cells, size_t capacity)
{
    for (size_t i = 0; i < min_size(capacity, board->solution.count); i++)
        cells[i] = grid_point_of(&board->cells, board->solution.items[i]);
    return board->solution.count;
}

void mazeimg_maze_all_walls(const mazeimg_maze *board, int8_t *walls)
{
    for (point p = {0, 0}; p.y < board->cells.height; p.y++)
        for (p.x = 0; p.x < board->cells.width; p.x++)
            *walls++ = (int8_t)mazeimg_maze_walls(board, &p);
}

size_t mazeimg_maze_passages(const mazeimg_maze *board, mazeimg_point *pairs, size_t capacity)
{
    size_t count = 0;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        uint32_t next[MOST_LINKS];
        for (unsigned i = 0, links = maze_links(board, cell, next); i < links; i++) {
            if (next[i] < cell || count++ >= capacity) continue;
            *pairs++ = grid_point_of(&board->cells, cell);
            *pairs++ = grid_point_of(&board->cells, next[i]);
        }
    }
    return count;
}
