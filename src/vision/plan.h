/* A floor plan: what one reading of a picture takes the maze to be. */
#ifndef VISION_PLAN_H
#define VISION_PLAN_H

#include "core/array.h"
#include "vision/markers.h"

enum { MOST_GAPS = 8 };

/* An opening in the outer wall. */
typedef struct {
    point middle;
    int32_t width;
    bool pointed_at; /* an arrow, a word or a marker stands just outside */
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

/* Starts zeroed. The planes have the picture's size. */
typedef struct {
    plane floor;  /* walkable, and inside the outline */
    plane walls;  /* absent where the corridors are too narrow to centre a route in */
    plane inside; /* the outline, filled; absent where that is a rectangle or the whole picture */
    rect box;     /* the outline, where there are no walls */
    int32_t corridor;
    marker_list markers; /* those on the floor, each with its middle moved onto it */
    gap_list gaps;
    bool clean, doubtful; /* how well it reads as a maze; it may be neither */
    bool cut_side;        /* an edge of the picture cuts through the maze */
    bool other_maze;      /* there is another of about this size */
} floor_plan;

void plan_release(floor_plan *plan);

#endif
