/* A run, as the changes that it makes to marks on the board's squares.
 *
 * An algorithm runs to its end at once and is watched afterwards, which is what gives the viewer
 * pause, speed and stepping back. */
#ifndef VIEWER_RECORDING_H
#define VIEWER_RECORDING_H

#include "viewer/board.h"

enum {
    MARK_NONE,     /* the square looks as it is */
    MARK_WALL,     /* while a maze is carved: not yet open */
    MARK_FLOOR,    /* open, for now */
    MARK_FRONTIER, /* waiting to be tried */
    MARK_VISITED,  /* plus the number of the leg, from one stop to the next, that did so */
    ON_ROUTE = 1 << 7,
};

enum { MOST_CHANGES = 1 << 23 }; /* 96 MiB of them */

typedef struct {
    uint32_t square;
    uint8_t before, after;
    bool begins_step;
    uint8_t goal;  /* in a search: the stop that it is heading for */
    uint32_t cost; /* and that of its way to the square */
} mark_change;

/* Starts zeroed. */
typedef struct {
    uint8_t *marks; /* as of the changes played; NULL if there is no run */
    mark_change *changes;
    size_t count, capacity, played;
    size_t steps, steps_played;
    bool too_long; /* the changes did not fit, so only their outcome is kept */
} recording;

bool recording_begin(recording *run, uint32_t squares, uint8_t first_mark);
void recording_release(recording *run);

/* Begins a step, at the square where the algorithm is at work. */
void record_step(recording *run, uint32_t square, uint8_t mark);

/* Adds to the last step. */
void record_mark(recording *run, uint32_t square, uint8_t mark);

void record_change(recording *run, mark_change change);

/* The last that was played of a square's changes, the route's aside; or NULL. */
const mark_change *last_change(const recording *run, uint32_t square);

/* Plays forwards or backwards until so many steps are played, or all. */
void recording_seek(recording *run, size_t steps);

static inline bool recording_has_ended(const recording *run)
{
    return run->steps_played == run->steps;
}

/* Where the algorithm is at work; NO_SQUARE before and after. */
uint32_t recording_head(const recording *run);

#endif
