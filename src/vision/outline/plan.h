/* A floor plan: what one reading takes one maze to be. */
#ifndef VISION_OUTLINE_PLAN_H
#define VISION_OUTLINE_PLAN_H

#include "vision/shapes/regions.h"

/* Starts zeroed. The planes have one size. */
typedef struct {
    plane floor; /* walkable, and inside the outline */
    /* The rest are absent where the pixels were read exactly, but for the walls of a raw reading.
     */
    plane main; /* the part of the floor that is the maze's own, when it is in several */
    plane walls;
    plane inside; /* the outline, filled */
    plane loose;  /* ink that is no wall: specks, letters and arrows */
    rect box;
    int32_t corridor, wall; /* their usual widths */
    bool is_board;          /* its outline is a plain rectangle, which need not be walled */
    bool is_sealed;         /* cracks in its walls were closed */
} floor_plan;

void plan_release(floor_plan *plan);

/* Among scattered blocks most of the floor is open, and the narrowest way is as wide as a block. */
static inline int32_t corridor_of_board(int32_t corridor, int32_t wall)
{
    return 7 * wall >= 2 * corridor ? min_int(corridor, wall) : corridor;
}

/* The outline's edge: the pixels inside it that have a neighbour outside, or none. */
bool find_rim(plane *rim, const plane *inside);

/* The stretches where a floor meets that edge. They start zeroed; release them even if this fails.
 */
bool find_mouths(regions *mouths, const plane *inside, const plane *floor);

#endif
