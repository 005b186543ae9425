/* Saves the board in the working folder. */
#ifndef VIEWER_SNAPSHOT_H
#define VIEWER_SNAPSHOT_H

#include "viewer/state.h"

/* Writes maze-N.png, and maze-N.hex if the board is a cell maze, for the first N that has neither.
 * The note tells how it went. */
void save_snapshot(viewer *self);

#endif
