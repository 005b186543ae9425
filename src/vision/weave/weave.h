/* A weave as it was read: corridors that stand apart on a square lattice, and cross by bridges.
 *
 * Each side of a cell is seen twice: whether a corridor crosses it, and whether a wall stands
 * before it. Only a bridge has both, and only a gap has neither. So a misread side shows as a cell
 * that makes no sense, and the reading checks itself with no fitted score. */
#ifndef VISION_WEAVE_WEAVE_H
#define VISION_WEAVE_WEAVE_H

#include "core/array.h"
#include "vision/readers/lattice.h"

/* Starts zeroed. */
typedef struct {
    mazeimg_maze *board; /* with no ends */
    projection map;      /* from the upright view that was read to the reading's area */
    lattice grid;        /* in that view, with the board's cells */
    double half;         /* cells from a corridor's middle to its wall */
    bool is_rounded;     /* its corridors turn in arcs */
    index_list gaps;     /* each SQUARE_SIDES times a cell, plus the side that is open */
    size_t unclear;      /* cells that were taken as closed */
    rect box;            /* that of its proposal's plan */
    bool shows_bridges;  /* on some lattice, even if none gave a board */
} weave;

static inline void weave_release(weave *woven)
{
    const bool shows_bridges = woven->shows_bridges;
    mazeimg_maze_free(woven->board);
    free(woven->gaps.items);
    memset(woven, 0, sizeof *woven);
    woven->shows_bridges = shows_bridges;
}

/* From a place that is measured in cells to the area's pixels, and back. */
static inline position pixel_in_weave(const weave *woven, position at)
{
    const comb *lines = woven->grid.lines;
    return project(&woven->map,
                   (position){tooth_at(lines[ACROSS], at.x), tooth_at(lines[DOWN], at.y)});
}

static inline position place_in_weave(const weave *woven, position at)
{
    const comb *lines = woven->grid.lines;
    unproject_all(&woven->map, &at, 1);
    return (position){(at.x - lines[ACROSS].phase) / lines[ACROSS].pitch,
                      (at.y - lines[DOWN].phase) / lines[DOWN].pitch};
}

/* The side of a cell that is nearest to a place so far from its middle. */
static inline unsigned side_facing(position off)
{
    return fabs(off.x) > fabs(off.y) ? (off.x > 0 ? EAST : WEST) : (off.y > 0 ? SOUTH : NORTH);
}

/* In cells: so far from a cell's middle towards one of its sides. */
static inline position towards_side(point cell, unsigned side, double length)
{
    return (position){cell.x + 0.5 + side_moves[side].x * length,
                      cell.y + 0.5 + side_moves[side].y * length};
}

#endif
