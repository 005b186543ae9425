/* Follows a generator's steps to know which cells it has carved and which it has in hand. */
#ifndef MAZE_GENERATE_TRACKER_H
#define MAZE_GENERATE_TRACKER_H

#include "core/array.h"
#include "core/step.h"

enum { IS_CARVED = 1, IS_WORKING = 2 }; /* in a cell's state */

typedef void cell_watcher(void *user, uint32_t cell);

/* Starts zeroed. */
typedef struct {
    uint8_t *states;
    uint32_t count;
    index_list working; /* holds at least the cells that are in the working set */
    cell_watcher *show;
    void *user;
} cell_tracker;

/* `show` is told of each cell whose state a step sets, except by MAZEIMG_STEP_CLEAR, which sets
 * them all.
 */
bool tracker_create(cell_tracker *cells, uint32_t count, cell_watcher *show, void *user);
void tracker_release(cell_tracker *cells);

bool track_step(cell_tracker *cells, step heard);
void empty_working_set(cell_tracker *cells);

#endif
