/* Takes the terminal over, and gives it back as it was. */
#ifndef VIEWER_TERMINAL_SCREEN_H
#define VIEWER_TERMINAL_SCREEN_H

#include <curses.h>

#include "core/context.h"
#include "core/numbers.h"

/* Starts zeroed. */
typedef struct {
    SCREEN *curses;
    FILE *keys; /* standard input, unless a maze is piped in there */
    bool has_unicode, has_color;
} terminal_screen;

/* Columns and rows. It can be asked before the screen is opened. */
point screen_size(void);

/* Fails with BAD_ARGUMENT if there is no terminal that will do. Close the screen even then. */
mazeimg_status screen_open(mazeimg_context *context, terminal_screen *screen);
void screen_close(terminal_screen *screen);

/* Stops the program as Ctrl-Z does, and returns when it is continued. */
void screen_suspend(void);

#endif
