/* The lines of text under the board. */
#ifndef VIEWER_STATUS_H
#define VIEWER_STATUS_H

#include "viewer/state.h"

enum { STATUS_CAPACITY = 256 };

/* Printable ASCII, whatever a note quotes. */
typedef struct {
    char run[STATUS_CAPACITY];        /* the state, the algorithm and its figures */
    char results[2][STATUS_CAPACITY]; /* each solver's key, name and last run */
    char size[STATUS_CAPACITY];       /* the maze's, and the zoom */
    char cursor[STATUS_CAPACITY];     /* where it is, and the search's g, h and f there */
    char hint[STATUS_CAPACITY];       /* the note, or else the main keys */
} status_lines;

void describe_viewer(const viewer *self, status_lines *lines);

#endif
