/* Between a maze's cells and a board's squares.
 *
 * Cell x,y is square 2x+1,2y+1. Its walls are the four squares beside that, and the squares whose
 * coordinates are both even are posts. */
#ifndef VIEWER_CELLS_H
#define VIEWER_CELLS_H

#include "maze/maze.h"
#include "viewer/board.h"

/* The one, two or four cells that a square is part of, or a wall or post of. */
static inline rect cells_round(point square)
{
    return (rect){(square.x + 1) / 2 - 1, (square.y + 1) / 2 - 1, 2 - square.x % 2,
                  2 - square.y % 2};
}

/* The maze is square and has two cells or more. An end that it lacks goes to its first or last free
 * cell. */
bool board_from_maze(block_board *board, const maze *source);

/* Whether a maze file can say all that matters about the walls and the ends. */
bool is_cell_maze(const block_board *board);

/* The board is a cell maze. Free the maze even if this fails. */
mazeimg_status maze_from_board(mazeimg_context *context, const block_board *board, maze **made);

#endif
