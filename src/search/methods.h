/* The solvers, as they run on any graph. */
#ifndef SEARCH_METHODS_H
#define SEARCH_METHODS_H

#include "search/search.h"

/* These differ only in the order of their frontier. Besides that, each keeps four bits a node. */
graph_solver search_breadth_first, search_depth_first, search_dijkstra, search_astar, search_greedy;

graph_solver search_from_both_ends;

/* The one of some goals that costs least to reach. `nearest` is left as it is if none can be. Fails
 * with CANCELLED. */
mazeimg_status find_nearest_goal(mazeimg_context *context, const graph *map, uint32_t start,
                                 const index_list *goals, uint32_t *nearest);

/* These need the graph's `sides`. */
graph_solver search_along_wall, search_by_filling;

/* Which of a node's links leads to this neighbour. */
static inline unsigned link_towards(const graph *map, uint32_t node, uint32_t neighbour)
{
    uint32_t next[MOST_LINKS];
    unsigned link = map->links(map->owner, node, next) - 1;
    while (next[link] != neighbour)
        link--;
    return link;
}

#endif
