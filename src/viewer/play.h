/* The viewer's entry point. It is part of the program, not of the library. */
#ifndef VIEWER_PLAY_H
#define VIEWER_PLAY_H

#include "mazeimg.h"

typedef struct {
    const mazeimg_maze *maze;     /* to open; NULL: the recipe's */
    const mazeimg_recipe *recipe; /* for each new maze */
    bool any_size;                /* new mazes take the size of `maze`, or else fill the screen */
    mazeimg_theme theme;
    bool (*interrupted)(void); /* whether a signal has asked the program to end */
} play_request;

/* Returns when the user quits or a signal comes, with the terminal as it was. Fails with
 * BAD_ARGUMENT if there is no terminal or the maze is not square, and as generating does. */
mazeimg_status play(mazeimg_context *context, const play_request *request);

#endif
