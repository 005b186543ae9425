/* Earlier boards, for undoing. */
#ifndef VIEWER_HISTORY_H
#define VIEWER_HISTORY_H

#include "viewer/board.h"

enum { MOST_UNDOS = 100 };

typedef struct {
    block_board board;
    uint64_t seed; /* and generator, of the maze that it began as */
    mazeimg_generator generator;
} past_board;

/* Starts zeroed. */
typedef struct {
    past_board boards[MOST_UNDOS + 1]; /* the latest last, which may be the same as the present */
    size_t count;
} board_history;

/* Keeps a copy, unless the latest is the same. Returns false when out of memory. */
bool history_add(board_history *history, past_board present);

/* Hands over the latest board that differs from `present`. Returns false if there is none. */
bool history_take(board_history *history, const block_board *present, past_board *taken);

/* Whether `present` has changed since it was last added. */
bool history_is_behind(const board_history *history, const block_board *present);

void history_release(board_history *history);

#endif
