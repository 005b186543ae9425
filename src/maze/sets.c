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
