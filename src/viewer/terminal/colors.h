/* A theme in the colours that the terminal has. */
#ifndef VIEWER_TERMINAL_COLORS_H
#define VIEWER_TERMINAL_COLORS_H

#include "viewer/looks.h"

/* Each is a terminal's colour number: of a look, and of text that can be read on it. */
typedef struct {
    int fill[LOOK_COUNT], text[LOOK_COUNT];
} terminal_colors;

/* `available` is how many colours the terminal has, 8 or more. */
terminal_colors choose_colors(mazeimg_theme chosen, int available);

#endif
