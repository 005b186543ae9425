/* What each cell of a lattice would be, if the picture were a weave. */
#ifndef VISION_WEAVE_LOOKS_H
#define VISION_WEAVE_LOOKS_H

#include "maze/maze.h"
#include "vision/weave/weave.h"

typedef enum { CELL_OUTSIDE, CELL_CLOSED, CELL_UNCLEAR, CELL_FLOOR, CELL_BRIDGE } cell_kind;

typedef struct {
    uint8_t kind;
    uint8_t mouths, walls; /* a bit for each side that a corridor crosses, and that has a wall */
    bool is_round_turn;
} seen_cell;

static inline bool is_passage_cell(seen_cell cell)
{
    return cell.kind >= CELL_FLOOR;
}

static inline bool is_turn(unsigned mouths)
{
    return __builtin_popcount(mouths) == 2 && !are_bridge_walls((int32_t)mouths | MAZEIMG_BRIDGE);
}

/* Looks at every cell of the weave's lattice, in reading order; or, if `count` is less than there
 * are, at so many scattered ones. The caller frees them. NULL when out of memory. */
seen_cell *see_cells(const level_map *luma, const weave *woven, size_t count);

/* Whether a cell has one mouth, and the walls break off between that and its middle. */
bool has_broken_walls(const level_map *luma, const weave *woven, point cell, uint8_t mouths);

#endif
