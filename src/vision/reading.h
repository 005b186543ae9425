/* One way of reading a picture: a choice of which pixels are ink, and the maze that this gives. */
#ifndef VISION_READING_H
#define VISION_READING_H

#include "vision/corridor.h"
#include "vision/plan.h"

/* Starts zeroed. */
typedef struct {
    floor_plan plan;
    double score;  /* comparable between readings of one picture; 0: no maze */
    bool flawless; /* it has the ends that are needed, and next to no floor is cut off */
    bool solvable; /* its ends, given or found, are on one floor */
    size_t pieces; /* of ink */
} reading;

typedef struct {
    const point_list *given; /* start, end and via points, as far as there are any */
    size_t ends_to_find;
    uint64_t effort; /* spent so far, in runs and words */
} reading_task;

/* Release the plan even if this fails. */
bool read_walls(reading *result, const plane *walls, corridor_widths widths, reading_task *task);

#endif
