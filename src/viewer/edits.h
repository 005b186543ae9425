/* The viewer's commands that change the board, by key or by mouse. */
#ifndef VIEWER_EDITS_H
#define VIEWER_EDITS_H

#include "viewer/state.h"

/* Comes before any change that can be undone. */
void remember_board(viewer *self);
void undo(viewer *self);

/* For DO_PAINT, DO_ERASE, DO_PLACE and DO_ADD_CHECKPOINT. */
void edit_at_cursor(viewer *self, viewer_command order);
void clear_board(viewer *self);

/* For DO_PRESS, DO_DRAG and DO_HOVER. The cursor follows the mouse. */
void follow_mouse(viewer *self, viewer_command order);
void cancel_drag(viewer *self);

#endif
