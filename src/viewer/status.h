/* The lines of text under the board. */
#ifndef VIEWER_STATUS_H
#define VIEWER_STATUS_H

#include "viewer/state.h"

enum { STATUS_CAPACITY = 256 };

/* Printable ASCII, whatever a note quotes. */
typedef struct {
    char run[STATUS_CAPACITY];     /* the state, the algorithm and its figures */
    char results[STATUS_CAPACITY]; /* each solver's last run */
    char place[STATUS_CAPACITY];   /* the maze's size, the zoom and the cursor */
    char hint[STATUS_CAPACITY];    /* the note, or else the main keys */
} status_lines;

void describe_viewer(const viewer *self, status_lines *lines);

#endif
