/* The one table of solvers. */
#ifndef SEARCH_SOLVERS_H
#define SEARCH_SOLVERS_H

#include "search/pixel_graph.h"

/* `listener` may be NULL. */
bool search_graph(const graph *map, mazeimg_solver solver, uint32_t start, uint32_t goal,
                  const step_listener *listener, search_result *result);

/* The same on a plane's set pixels, by the solver's fast twin if it has one and nobody listens. */
bool search_plane(const plane *floor, mazeimg_solver solver, point start, point goal,
                  const step_listener *listener, search_result *result);

/* NULL for a number that no solver has. */
const char *solver_name(mazeimg_solver solver);

#endif
