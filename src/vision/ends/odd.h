/* The odd things out: whatever lies in or beside a maze that is neither its usual floor nor its
 * usual wall, in any colour and shape. */
#ifndef VISION_ENDS_ODD_H
#define VISION_ENDS_ODD_H

#include "vision/ends/candidates.h"

enum { MOST_ODDITIES = 160 };

/* One thing, which may have several parts, as a word or a sprite has. */
typedef struct {
    rect box;
    uint32_t area, parts;
    uint32_t area_of[HUE_COUNT];
    double tone_sums[CHANNELS];
    bool is_sharp;   /* it has an edge on each side */
    bool is_patch;   /* or is a rare cell */
    bool is_blot;    /* it hangs on a wall */
    bool is_outside; /* no part of it has its middle within the outline */
    rect colored;    /* the box of its parts that are not ink */
} oddity;

/* Starts zeroed. */
typedef struct {
    oddity items[MOST_ODDITIES];
    size_t count;
} oddity_list;

tone tone_of_oddity(const oddity *thing);

bool find_oddities(const end_search *maze, oddity_list *found);

/* How far outside a maze a thing may stand and still point at a way in. */
static inline double pointing_range(const floor_plan *plan)
{
    return fmax(3.0 * plan->corridor, 0.07 * longer_side(plan->box));
}

#endif
