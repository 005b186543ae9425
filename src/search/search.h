/* What every solver is given, and what it returns. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "core/array.h"
#include "core/context.h"
#include "core/step.h"
#include "core/threads.h"

enum { MOST_LINKS = 8, HEAVIEST = 9 };

/* What may lie beyond a side, besides a node. */
#define NO_WAY UINT32_MAX
#define OUTER_WALL (UINT32_MAX - 1)

static inline bool is_passage(uint32_t beyond)
{
    return beyond < OUTER_WALL;
}

/* The cost of a step onto a place of this lightness. */
static inline uint8_t weight_of_luma(uint8_t luma)
{
    return (uint8_t)(1 + ((HEAVIEST - 1) * (UINT8_MAX - luma) + UINT8_MAX / 2) / UINT8_MAX);
}

/* Undirected, with nodes numbered from 0. */
typedef struct graph {
    const void *owner;
    size_t node_count;
    /* Lists a node's neighbours, in the same order every time, and returns how many. */
    unsigned (*links)(const void *owner, uint32_t node, uint32_t next[MOST_LINKS]);
    /* For A*: a bound on the cost to `goal` that falls by no more than each move costs. */
    uint32_t (*estimate)(const void *owner, uint32_t node, uint32_t goal);
    /* What lies beyond each of a node's sides, clockwise. Returns how many: 0 if it is no floor. */
    unsigned (*sides)(const void *owner, uint32_t node, uint32_t beyond[MOST_LINKS]);
    /* A move costs what the first says, times the weight of the node that it reaches. Either is 1
     * if it is NULL. */
    uint32_t (*cost)(const void *owner, uint32_t node, uint32_t next);
    const uint8_t *weights;
} graph;

static inline uint32_t cost_of_move(const graph *map, uint32_t node, uint32_t next)
{
    return (map->cost ? map->cost(map->owner, node, next) : 1) *
           (map->weights ? map->weights[next] : 1U);
}

static inline uint64_t cost_of_path(const graph *map, const index_list *path)
{
    uint64_t cost = 0;
    for (size_t i = 1; i < path->count; i++)
        cost += cost_of_move(map, path->items[i - 1], path->items[i]);
    return cost;
}

/* Starts zeroed; its owner frees `path.items`. */
typedef struct {
    index_list path; /* from start to goal, both included; empty if there is no route */
    uint64_t visited;
    mazeimg_context *context; /* unless NULL, it is asked now and then whether to go on */
    thread_pool *threads;     /* or NULL */
    bool was_cancelled;
    bool missed_island; /* there is a route, but not along the wall that the solver followed */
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
