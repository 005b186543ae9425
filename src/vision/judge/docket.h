/* The proposals that are worth keeping. */
#ifndef VISION_JUDGE_DOCKET_H
#define VISION_JUDGE_DOCKET_H

#include "vision/judge/verdict.h"

typedef struct {
    proposal maze;
    verdict own;  /* with no ends given */
    double merit; /* its best odds, for any ends that have been tried */
} docket_entry;

/* Starts zeroed. */
typedef struct {
    docket_entry *items;
    size_t count, capacity;
} docket;

/* Takes over the entry's proposal, and drops the worst of its rivals if it has many. */
bool docket_add(docket *list, docket_entry *entry);
/* Likewise all that were read on a canvas `zoom` times smaller than one of this size. */
bool docket_add_distant(docket *list, docket *distant, int32_t zoom, point size);
void docket_release(docket *list);

/* Minus infinity if it is empty. */
double best_merit(const docket *list);

/* Whether two boxes are near enough the same to be readings of one maze. */
bool are_rivals(rect a, rect b);

#endif
