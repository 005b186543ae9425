/* The pieces of a sketch's walls from which to grow an outline, likeliest first. */
#ifndef VISION_OUTLINE_SEEDS_H
#define VISION_OUTLINE_SEEDS_H

#include "vision/shapes/regions.h"

/* Starts zeroed. */
typedef struct {
    regions pieces;  /* none, if the walls are only noise or a texture */
    plane taken;     /* by the outlines so far: a piece there is no seed */
    double shortest; /* outline that a seed may have */
} seed_list;

/* Release the list even if this fails. */
bool list_seeds(seed_list *seeds, const plane *walls);
void seed_list_release(seed_list *seeds);

/* NULL when none is left. */
const region *next_seed(seed_list *seeds);

static inline point first_pixel(const regions *pieces, const region *piece)
{
    return (point){pieces->runs[piece->first_run].from, pieces->runs[piece->first_run].y};
}

#endif
