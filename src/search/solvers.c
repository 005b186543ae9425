#include "search/solvers.h"

#include "search/best_first.h"
#include "search/flood.h"

static const struct {
    const char *name;
    graph_solver *on_graph;
    plane_solver *on_plane; /* or NULL */
} solvers[] = {
    [MAZEIMG_SOLVER_BFS] = {"bfs", search_breadth_first, plane_bfs},
    [MAZEIMG_SOLVER_ASTAR] = {"astar", search_astar, plane_astar},
    /* Where every move costs the same, the cheapest node is the one that has waited longest. */
    [MAZEIMG_SOLVER_DIJKSTRA] = {"dijkstra", search_dijkstra, plane_bfs},
    [MAZEIMG_SOLVER_DFS] = {"dfs", search_depth_first, NULL},
};

const char *solver_name(mazeimg_solver solver)
{
    return (size_t)solver < COUNT_OF(solvers) ? solvers[solver].name : NULL;
}

bool search_graph(const graph *map, mazeimg_solver solver, uint32_t start, uint32_t goal,
                  const step_listener *listener, search_result *result)
{
    return solvers[solver].on_graph(&(search_task){map, start, goal, listener}, result);
}

bool search_plane(const plane *floor, mazeimg_solver solver, point start, point goal,
                  const step_listener *listener, search_result *result)
{
    if (solvers[solver].on_plane && !listener)
        return solvers[solver].on_plane(floor, start, goal, result);
    const graph map = plane_graph(floor);
    return search_graph(&map, solver, node_of_pixel(floor, start), node_of_pixel(floor, goal),
                        listener, result);
}
