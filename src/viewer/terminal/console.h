/* What the loop does with the terminal: it reads commands, and draws. */
#ifndef VIEWER_TERMINAL_CONSOLE_H
#define VIEWER_TERMINAL_CONSOLE_H

#include "viewer/command.h"
#include "viewer/machine.h"
#include "viewer/terminal/screen.h"

/* Turns what the terminal sends into commands. */

/* Call once, when the screen is open. */
void listen_for_mouse(void);

/* Does not wait. Returns false when no input is left. */
bool read_command(viewer_command *order);

/* Draws the viewer. ncurses then sends the terminal only what has changed. */
void draw_viewer(const terminal_screen *screen, const viewer *self);

#endif
