/* The viewer's whole state. It knows no terminal or clock. */
#ifndef VIEWER_STATE_H
#define VIEWER_STATE_H

#include <stdio.h>

#include "viewer/command.h"
#include "viewer/history.h"
#include "viewer/record.h"
#include "viewer/view.h"

enum {
    MOST_BOARD_CELLS = 1 << 20,
    LIGHT_WEIGHT = 4,
    NOTE_CAPACITY = 200,
};

typedef enum { STATE_READY, STATE_RUNNING, STATE_PAUSED, STATE_DONE, STATE_NO_ROUTE } viewer_state;

/* What the mouse has done since a button went down. */
typedef struct {
    int32_t button; /* NO_BUTTON if none is down */
    point dot;      /* where it last was */
    unsigned stop;  /* the one that it carries, or NO_STOP */
} mouse_drag;

typedef struct {
    mazeimg_context *context; /* gives no warnings, which would be printed over the board */
    block_board board;
    uint64_t seed;         /* of the maze on the board; MAZEIMG_FRESH_SEED if it has none */
    mazeimg_recipe recipe; /* of the next maze */
    board_history history;

    viewer_state state;
    recording run;
    bool carving; /* the run is a generator's; the board holds its finished maze all along */
    mazeimg_generator generator;
    mazeimg_solver solver;
    search_outcome outcome;            /* of the run, if it is a search */
    search_outcome last[SOLVER_COUNT]; /* of the searches that have ended on this board */
    size_t speed;
    double steps_due;
    size_t full_run; /* the steps that set the pace: a generator's own, or the floor's squares */

    board_view view;
    point cursor;
    bool shows_cursor, hides_route, shows_help, has_quit;
    uint8_t brush; /* the weight that is painted; 0 for walls */
    mouse_drag drag;
    mazeimg_theme theme;
    char note[NOTE_CAPACITY]; /* the answer to the last command, if it has one */
    const char *advice;       /* NULL, or what keys to press, which a finger has no use for */
} viewer;

#define SET_NOTE(self, ...)                                                                        \
    ((self)->advice = NULL, snprintf((self)->note, NOTE_CAPACITY, __VA_ARGS__))

static inline void advise(viewer *self, const char *note, const char *advice)
{
    SET_NOTE(self, "%s", note);
    self->advice = advice;
}

#endif
