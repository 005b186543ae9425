#include "search/solvers.h"

#include "search/jump.h"
#include "search/methods.h"
#include "search/waves.h"

const solver_row solvers[SOLVER_COUNT] = {
    [MAZEIMG_SOLVER_BFS] = {"bfs", "BFS", search_breadth_first, .on_plane = plane_bfs},
    [MAZEIMG_SOLVER_ASTAR] = {"astar", "A*", search_astar, .on_plane = plane_astar,
                              .on_diagonals = plane_jump_astar},
    /* Where every move costs the same, the cheapest node is the one that has waited longest. */
    [MAZEIMG_SOLVER_DIJKSTRA] = {"dijkstra", "Dijkstra", search_dijkstra, .on_plane = plane_bfs},
    [MAZEIMG_SOLVER_DFS] = {"dfs", "DFS", .on_graph = search_depth_first},
    [MAZEIMG_SOLVER_GREEDY] = {"greedy", "Greedy", .on_graph = search_greedy},
    [MAZEIMG_SOLVER_BIDIRECTIONAL] = {"bidirectional", "Bidirectional",
                                      .on_graph = search_from_both_ends},
    [MAZEIMG_SOLVER_WALL_FOLLOWER] =
        {"wall-follower", "Wall follower", search_along_wall,
         .not_on_pixels = "any speck would be a wall for it to walk round for ever"},
    [MAZEIMG_SOLVER_DEAD_END_FILL] = {"dead-end-fill", "Dead-end fill", search_by_filling,
                                      .not_on_pixels =
                                          "in a corridor wider than a pixel, none is a dead end"},
};

const char *solver_name(mazeimg_solver solver)
{
    return (size_t)solver < SOLVER_COUNT ? solvers[solver].name : NULL;
}

bool search_graph(const graph *map, mazeimg_solver solver, uint32_t start, uint32_t goal,
                  const step_listener *listener, search_result *result)
{
    return solvers[solver].on_graph(&(search_task){map, start, goal, listener}, result);
}

bool search_plane(const graph *map, mazeimg_solver solver, point start, point goal,
                  const step_listener *listener, search_result *result)
{
    const plane *floor = map->owner;
    plane_solver *twin = map->cost ? solvers[solver].on_diagonals : solvers[solver].on_plane;
    if (twin && !listener && !map->weights && can_flood(floor))
        return twin(floor, start, goal, result);
    return search_graph(map, solver, node_of_pixel(floor, start), node_of_pixel(floor, goal),
                        listener, result);
}
