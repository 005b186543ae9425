/* The viewer's first state, and the one function that changes it. */
#ifndef VIEWER_MACHINE_H
#define VIEWER_MACHINE_H

#include "viewer/play.h"
#include "viewer/state.h"

/* `view` has the screen's size and abilities. Release the viewer even if this fails. */
mazeimg_status viewer_open(mazeimg_context *context, viewer *self, const play_request *request,
                           board_view view);
void viewer_release(viewer *self);

/* What goes wrong is told in the note. */
void viewer_obey(viewer *self, viewer_command order);

#endif
