/* The four solvers, written once for any graph. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "core/array.h"
#include "core/step.h"

enum { MOST_LINKS = 8 };

/* Undirected, with nodes numbered from 0. */
typedef struct graph {
    const void *owner;
    size_t node_count;
    /* Lists a node's neighbours, in the same order every time, and returns how many. */
    unsigned (*links)(const void *owner, uint32_t node, uint32_t next[MOST_LINKS]);
    /* For A*: a bound on the cost to `goal` that falls by no more than each move costs. */
    uint32_t (*estimate)(const void *owner, uint32_t node, uint32_t goal);
    /* The cost of one move. NULL: always 1. */
    uint32_t (*cost)(const void *owner, uint32_t node, uint32_t next);
} graph;

/* Starts zeroed; its owner frees `path.items`. */
typedef struct {
    index_list path; /* from start to goal, both included; empty if there is no route */
    uint64_t visited;
} search_result;

/* `listener` may be NULL. Keeps four bits a node, besides the frontier. */
bool search_graph(const graph *map, mazeimg_solver solver, uint32_t start, uint32_t goal,
                  const step_listener *listener, search_result *result);

#endif
