/* Turns what the terminal sends into commands. */
#ifndef VIEWER_TERMINAL_INPUT_H
#define VIEWER_TERMINAL_INPUT_H

#include "viewer/command.h"

/* Call once, when the screen is open. */
void listen_for_mouse(void);

/* Does not wait. Returns false when no input is left. */
bool read_command(viewer_command *order);

#endif
