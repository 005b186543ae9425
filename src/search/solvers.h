/* The one table of solvers. */
#ifndef SEARCH_SOLVERS_H
#define SEARCH_SOLVERS_H

#include "search/flood.h"

enum { SOLVER_COUNT = MAZEIMG_SOLVER_DEAD_END_FILL + 1 };

typedef struct {
    const char *name, *title; /* as it is typed, and as it is shown */
    graph_solver *on_graph;
    plane_solver *on_plane;     /* its fast twin where all moves cost 1, or NULL */
    plane_solver *on_diagonals; /* and that for a diagonal graph with no weights */
    const char *not_on_pixels;  /* why it makes no sense on a picture, or NULL */
} solver_row;

extern const solver_row solvers[SOLVER_COUNT];

/* `listener` may be NULL. */
bool search_graph(const graph *map, mazeimg_solver solver, uint32_t start, uint32_t goal,
                  const step_listener *listener, search_result *result);

/* The same on a plane's graph, by the solver's fast twin if it can be. */
bool search_plane(const graph *map, mazeimg_solver solver, point start, point goal,
                  const step_listener *listener, search_result *result);

/* NULL for a number that no solver has. */
const char *solver_name(mazeimg_solver solver);

#endif
