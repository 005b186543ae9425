/* Disjoint sets of cells: which are joined so far. */
#ifndef MAZE_SETS_H
#define MAZE_SETS_H

#include "maze/maze.h"

/* For each cell its parent, or for a set's root minus the set's size. Its owner frees it. */
typedef int32_t set_entry;

/* Every cell on its own; NULL when out of memory. */
set_entry *sets_new(uint32_t count);

/* The cells as the maze's passages join them, of which it counts `passages` unless that is NULL. */
set_entry *sets_of_maze(const maze *board, uint64_t *passages);

static inline uint32_t set_root(set_entry *sets, uint32_t cell)
{
    while (sets[cell] >= 0) {
        const set_entry parent = sets[cell];
        if (sets[parent] >= 0) sets[cell] = sets[parent];
        cell = (uint32_t)sets[cell];
    }
    return cell;
}

/* Returns false if the two were in one set already. */
static inline bool sets_join(set_entry *sets, uint32_t a, uint32_t b)
{
    a = set_root(sets, a);
    b = set_root(sets, b);
    if (a == b) return false;
    const bool a_is_larger = sets[a] <= sets[b];
    const uint32_t root = a_is_larger ? a : b, child = a_is_larger ? b : a;
    sets[root] += sets[child];
    sets[child] = (set_entry)root;
    return true;
}

/* 0 for a cell that is not a root. */
static inline uint32_t set_size(const set_entry *sets, uint32_t cell)
{
    return sets[cell] < 0 ? (uint32_t)-sets[cell] : 0;
}

#endif
