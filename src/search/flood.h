/* The fast twins of the solvers, for a bit plane on which every move costs 1. They keep two bits a
 * pixel, walls included. Both ends must be set pixels. */
#ifndef SEARCH_FLOOD_H
#define SEARCH_FLOOD_H

#include "search/pixel_graph.h"

typedef bool plane_solver(const plane *floor, point start, point goal, search_result *result);
plane_solver plane_bfs, plane_astar;

#endif
