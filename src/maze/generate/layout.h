/* Which cells a new maze has: all, or those under a mask, less the 42. */
#ifndef MAZE_GENERATE_LAYOUT_H
#define MAZE_GENERATE_LAYOUT_H

#include "maze/maze.h"

/* Marks cells ABSENT and RESERVED. Fails with BAD_ARGUMENT unless the rest are two or more and all
 * connected. */
mazeimg_status lay_out_cells(mazeimg_context *context, maze *board, const mazeimg_recipe *recipe);

static inline bool is_free_cell(const maze *board, uint32_t cell)
{
    return cell != NO_CELL && !(board->walls[cell] & (ABSENT | RESERVED));
}

#endif
