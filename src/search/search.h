/* What every solver is given, and what it returns. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "core/array.h"
#include "core/context.h"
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
    mazeimg_context *context; /* unless NULL, it is asked now and then whether to go on */
    bool was_cancelled;
} search_result;

/* Counts more nodes as visited. Returns false if the search is cancelled. */
static inline bool count_visits(search_result *result, uint64_t more)
{
    enum { ASKS_EVERY = 1 << 18 };
    const bool is_due = result->visited % ASKS_EVERY + more >= ASKS_EVERY;
    result->visited += more;
    if (is_due)
        result->was_cancelled = report_progress(result->context, result->visited, 0) != MAZEIMG_OK;
    return !result->was_cancelled;
}

/* Why a search returned false. */
static inline mazeimg_status status_of_search(const search_result *result)
{
    return result->was_cancelled ? MAZEIMG_CANCELLED : out_of_memory(result->context);
}

typedef struct {
    const graph *map;
    uint32_t start, goal;
    const step_listener *listener; /* or NULL */
} search_task;

typedef bool graph_solver(const search_task *task, search_result *result);

#endif
