/* A floor plan: what one reading of a picture takes the maze to be. */
#ifndef VISION_PLAN_H
#define VISION_PLAN_H

#include "core/array.h"
#include "core/plane.h"

enum { MOST_GAPS = 8 };

/* An opening in the outer wall. */
typedef struct {
    point middle;
    int32_t width;
} gap;

typedef struct {
    gap items[MOST_GAPS]; /* the widest ones, widest first */
    size_t count;         /* of all; may be more than MOST_GAPS */
} gap_list;

void gap_list_add(gap_list *gaps, gap found);

static inline size_t gaps_kept(const gap_list *gaps)
{
    return min_size(gaps->count, MOST_GAPS);
}

/* Starts zeroed. Both planes have the picture's size. */
typedef struct {
    plane floor; /* walkable, and inside the outline */
    plane walls; /* absent where the corridors are too narrow to centre a route in */
    int32_t corridor;
    gap_list gaps;
    bool cut_side;   /* an edge of the picture cuts through the maze */
    bool other_maze; /* there is another of about this size */
} floor_plan;

void plan_release(floor_plan *plan);

#endif
