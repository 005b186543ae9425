#include "maze/rim.h"

bool find_exterior(const maze *board, bool **found)
{
    *found = NULL;
    if (!board->masked) return true;
    bool *exterior = *found = calloc(board->cells.count, sizeof *exterior);
    index_list waiting = {0};
    bool ok = exterior != NULL;
    for (uint32_t first = 0; ok && first < board->cells.count; first++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&board->cells, first, next); ok && side-- > 0;)
            if (next[side] == NO_CELL) ok = index_list_push(&waiting, first);
        while (ok && waiting.count) {
            const uint32_t cell = waiting.items[--waiting.count];
            if (cell == NO_CELL || exterior[cell] || is_present(board, cell)) continue;
            exterior[cell] = true;
            for (unsigned side = grid_neighbours(&board->cells, cell, next); ok && side-- > 0;)
                ok = index_list_push(&waiting, next[side]);
        }
    }
    free(waiting.items);
    return ok;
}
