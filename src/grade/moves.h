/* Moves, in the spellings that people and models use. */
#ifndef GRADE_MOVES_H
#define GRADE_MOVES_H

#include "maze/maze.h"

/* A way to go is the number of a side, or one of these, whose side depends on the cell. */
enum { WAY_UP = MOST_SIDES, WAY_DOWN, WAY_INWARD, WAY_CLOCKWISE, WAY_ANTICLOCKWISE, WAY_OUTWARD };

typedef struct {
    uint32_t way, times;
} move;

/* Starts zeroed. */
typedef struct {
    move *items;
    size_t count, capacity;
} move_list;

/* Fails with BAD_INPUT for text that could mean anything else. Free the items even then. */
mazeimg_status parse_moves(mazeimg_context *context, const char *text, mazeimg_grid kind,
                           move_list *moves);

#endif
