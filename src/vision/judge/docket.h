/* The proposals that are worth keeping, and the choice among those for one maze. */
#ifndef VISION_JUDGE_DOCKET_H
#define VISION_JUDGE_DOCKET_H

#include "vision/judge/verdict.h"

/* Confidence: below the first a route is refused, and below the second it has a warning. */
#define REFUSED_BELOW 0.5
#define DOUBTFUL_BELOW 0.85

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
void docket_release(docket *list);

/* Whether two boxes are near enough the same to be readings of one maze. */
bool are_rivals(rect a, rect b);

typedef struct {
    const proposal *maze; /* NULL if there is none */
    verdict route;
    double confidence;
} ruling_on_maze;

/* The best of the entries that are `eligible`, given a verdict for each entry. Where no route is
 * likely, it is the likeliest maze. */
ruling_on_maze choose_reading(const docket *list, const verdict *verdicts, const bool *eligible);

#endif
