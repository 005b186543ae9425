/* All that can happen to the viewer, and the keys and mouse reports that stand for it. */
#ifndef VIEWER_COMMAND_H
#define VIEWER_COMMAND_H

#include "core/numbers.h"

typedef enum {
    DO_NOTHING,
    /* Runs */
    DO_SOLVE, /* number: the solver */
    DO_SOLVE_ALL,
    DO_GENERATE,
    DO_NEXT_GENERATOR,
    DO_PAUSE,
    DO_STEP,  /* number: 1 or -1 */
    DO_SPEED, /* number: 1 or -1 */
    DO_TICK,  /* number: the milliseconds that have passed */
    DO_CLEAR_RUN,
    /* The board, at the cursor */
    DO_PAINT,
    DO_ERASE,
    DO_PLACE, /* number: the stop */
    DO_ADD_CHECKPOINT,
    DO_NEXT_BRUSH,
    DO_CLEAR_BOARD,
    DO_UNDO,
    /* The mouse; at: its column and row */
    DO_PRESS, /* number: the button */
    DO_DRAG,  /* number: the button */
    DO_HOVER,
    DO_CANCEL_DRAG, /* takes back all since the press */
    DO_WHEEL,       /* number: 1 or -1 */
    /* The view */
    DO_MOVE,   /* at: squares */
    DO_PAN,    /* at: half screens */
    DO_ZOOM,   /* number: 1 or -1 */
    DO_RESIZE, /* at: columns and rows */
    DO_TOGGLE_ROUTE,
    DO_NEXT_THEME,
    /* The program */
    DO_SAVE,
    DO_HELP,
    DO_QUIT,
} command_kind;

enum { LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, NO_BUTTON };

typedef struct {
    command_kind kind;
    int32_t number;
    point at;
} viewer_command;

/* For a key that types a character. */
viewer_command command_of_character(int character);

/* The key that runs a solver. */
char key_of_solver(mazeimg_solver solver);

/* For an xterm mouse report: its button code, and its column and row from 1. */
viewer_command command_of_mouse(int32_t code, point place, bool released);

/* For the text that follows "ESC [ <" in an SGR mouse report, such as "0;12;7M". */
viewer_command command_of_report(const char *report);

typedef struct {
    const char *input, *action;
} help_line;

/* Ends with a line of NULLs. */
extern const help_line help_lines[];

#endif
