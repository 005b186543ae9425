/* Draws the viewer. ncurses then sends the terminal only what has changed. */
#ifndef VIEWER_TERMINAL_DRAW_H
#define VIEWER_TERMINAL_DRAW_H

#include "viewer/machine.h"
#include "viewer/terminal/screen.h"

void draw_viewer(const terminal_screen *screen, const viewer *self);

#endif
