/* The solvers that differ only in the order of their frontier. Each keeps four bits a node, besides
 * that. */
#ifndef SEARCH_BEST_FIRST_H
#define SEARCH_BEST_FIRST_H

#include "search/search.h"

graph_solver search_breadth_first, search_depth_first, search_dijkstra, search_astar;

#endif
