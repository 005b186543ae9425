/* Which cells a new maze has: all, or those under a mask, less the 42. */
#ifndef MAZE_GENERATE_LAYOUT_H
#define MAZE_GENERATE_LAYOUT_H

#include "maze/maze.h"
#include "maze/shape/stencil.h"

enum { PATTERN_WIDTH = 7, PATTERN_HEIGHT = 5 };

static inline bool has_room_for_pattern(const grid *cells)
{
    return cells->kind == MAZEIMG_GRID_SQUARE && cells->width >= PATTERN_WIDTH + 2 &&
           cells->height >= PATTERN_HEIGHT + 2;
}

/* Marks cells ABSENT and RESERVED. The rest are all connected. Fails with BAD_ARGUMENT unless they
 * are two or more. */
mazeimg_status lay_out_cells(mazeimg_context *context, maze *board, const mazeimg_recipe *recipe,
                             const stencil *shape);

static inline bool is_free_cell(const maze *board, uint32_t cell)
{
    return cell != NO_CELL && !(board->walls[cell] & (ABSENT | RESERVED));
}

#endif
