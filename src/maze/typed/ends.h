/* The blocks of a typed maze that its route may start and end at. */
#ifndef MAZE_TYPED_ENDS_H
#define MAZE_TYPED_ENDS_H

#include "core/plane.h"
#include "maze/typed/blocks.h"

/* Appends those of one kind within `area`, counted from its corner. */
bool list_blocks(const typed_maze *maze, rect area, block_kind kind, point_list *blocks);

/* Appends the floor of the border, unless most of that is open. A gap at or beside one of the
 * `ends` belongs to that end, and is left out. */
bool list_exits(const plane *floor, const point_list *ends, point_list *exits);

#endif
