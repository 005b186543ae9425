/* The nodes that a search has yet to try. Their order is all that sets the solvers apart. */
#ifndef SEARCH_FRONTIER_H
#define SEARCH_FRONTIER_H

#include "mazeimg.h"

typedef struct {
    uint64_t rank; /* the cost so far, the estimate of the rest, or their sum */
    uint64_t cost;
    uint32_t node, before;
} candidate;

typedef enum { FIRST_IN_FIRST, LAST_IN_FIRST, LOWEST_RANK_FIRST } frontier_order;

/* Starts zeroed but for its order; its owner frees `items`. */
typedef struct {
    frontier_order order;
    candidate *items;
    size_t first, end, capacity;
} frontier;

bool frontier_push(frontier *waiting, candidate entry);

/* Returns false when the frontier is empty. */
bool frontier_pop(frontier *waiting, candidate *entry);

#endif
