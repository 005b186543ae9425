#include "maze/sets.h"

set_entry *sets_new(uint32_t count)
{
    set_entry *sets = calloc(count, sizeof *sets);
    for (uint32_t cell = 0; sets && cell < count; cell++)
        sets[cell] = -1;
    return sets;
}

set_entry *sets_of_maze(const maze *board, uint64_t *passages)
{
    set_entry *sets = sets_new(board->cells.count);
    uint64_t found = 0;
    for (uint32_t cell = 0; sets && cell < board->cells.count; cell++) {
        uint32_t next[MOST_LINKS];
        for (unsigned i = maze_links(board, cell, next); i-- > 0;) {
            if (next[i] > cell) continue;
            sets_join(sets, next[i], cell);
            found++;
        }
    }
    if (passages) *passages = found;
    return sets;
}

uint32_t set_root(set_entry *sets, uint32_t cell)
{
    while (sets[cell] >= 0) {
        const set_entry parent = sets[cell];
        if (sets[parent] >= 0) sets[cell] = sets[parent];
        cell = (uint32_t)sets[cell];
    }
    return cell;
}

bool sets_join(set_entry *sets, uint32_t a, uint32_t b)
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
