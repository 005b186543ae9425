#include "maze/generate/tracker.h"

#include <string.h>

enum { IS_LISTED = 4 }; /* in `working` */

bool tracker_create(cell_tracker *cells, uint32_t count, cell_watcher *show, void *user)
{
    *cells = (cell_tracker){calloc(count, 1), count, .show = show, .user = user};
    return cells->states != NULL;
}

void tracker_release(cell_tracker *cells)
{
    free(cells->states);
    free(cells->working.items);
}

static void change_state(cell_tracker *cells, uint32_t cell, uint8_t added, uint8_t removed)
{
    cells->states[cell] = (uint8_t)((cells->states[cell] | added) & ~removed);
    cells->show(cells->user, cell);
}

void empty_working_set(cell_tracker *cells)
{
    while (cells->working.count)
        change_state(cells, cells->working.items[--cells->working.count], 0,
                     IS_WORKING | IS_LISTED);
}

bool track_step(cell_tracker *cells, step heard)
{
    switch (heard.kind) {
    case MAZEIMG_STEP_ENTER:
        if (!(cells->states[heard.node] & IS_LISTED) &&
            !index_list_push(&cells->working, heard.node))
            return false;
        change_state(cells, heard.node, IS_WORKING | IS_LISTED, 0);
        break;
    case MAZEIMG_STEP_LEAVE: change_state(cells, heard.node, 0, IS_WORKING); break;
    case MAZEIMG_STEP_LEAVE_ALL: empty_working_set(cells); break;
    case MAZEIMG_STEP_VISIT: change_state(cells, heard.node, IS_CARVED, 0); break;
    case MAZEIMG_STEP_CARVE:
    case MAZEIMG_STEP_BUILD:
        change_state(cells, heard.other, IS_CARVED, 0);
        change_state(cells, heard.node, IS_CARVED, 0);
        break;
    case MAZEIMG_STEP_CLEAR: memset(cells->states, IS_CARVED, cells->count); break;
    }
    return true;
}
