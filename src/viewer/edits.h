/* The viewer's commands that change the board, by key or by mouse. */
#ifndef VIEWER_EDITS_H
#define VIEWER_EDITS_H

#include "viewer/state.h"

/* For DO_PAINT, DO_ERASE and DO_PLACE. */
void edit_at_cursor(viewer *self, viewer_command order);
void clear_board(viewer *self);

/* For DO_PRESS, DO_DRAG and DO_HOVER. The cursor follows the mouse. */
void follow_mouse(viewer *self, viewer_command order);

#endif
