#include "maze/solve.h"

#include <string.h>

#include "maze/points.h"
#include "maze/shape/stencil.h"
#include "search/methods.h"
#include "search/route.h"

static mazeimg_status add_stop(mazeimg_context *context, const maze *board, const char *role,
                               point at, index_list *stops)
{
    const mazeimg_status status = check_point(context, board, role, at, NULL);
    if (status != MAZEIMG_OK) return status;
    return status_of_allocation(context, index_list_push(stops, maze_cell_at(board, at)));
}

static mazeimg_status add_end(mazeimg_context *context, const maze *board, const char *role,
                              const point *given, maze_end own, index_list *stops)
{
    if (given) return add_stop(context, board, role, *given, stops);
    if (!own.stated)
        return FAIL(context, MAZEIMG_NO_ENDS, "the file names no %s; pass %s", role,
                    spell(context, MAZEIMG_TERM_OPTION, role, "X,Y").text);
    const mazeimg_status status = add_stop(context, board, role, own.at, stops);
    return status == MAZEIMG_BAD_ARGUMENT ? MAZEIMG_NO_ENDS : status;
}

static mazeimg_status list_stops(mazeimg_context *context, const maze *board,
                                 const mazeimg_solve_options *options, index_list *stops)
{
    if ((options->start_text && !options->start) || (options->end_text && !options->end) ||
        (options->via_count && !options->via) || (options->goal_count && !options->goals))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "percentages and names are for pictures; a maze's points are cells, as X,Y");
    if (options->diagonal || options->clearance > 0)
        return FAIL(
            context, MAZEIMG_BAD_ARGUMENT,
            "{diagonal} and {clearance} are for pixels and blocks, and this maze has cells; "
            "draw it as a picture or a CSV first");
    mazeimg_status status = add_end(context, board, "start", options->start, board->start, stops);
    for (size_t i = 0; status == MAZEIMG_OK && i < options->via_count; i++)
        status = add_stop(context, board, "via point", options->via[i], stops);
    return status == MAZEIMG_OK ? add_end(context, board, "end", options->end, board->end, stops)
                                : status;
}

/* The last stop counts among the goals, and becomes the nearest of them. */
static mazeimg_status choose_goal(mazeimg_context *context, const maze *board,
                                  const mazeimg_solve_options *options, const uint8_t *weights,
                                  index_list *stops)
{
    const graph map = maze_graph(board, weights);
    uint32_t *end = &stops->items[stops->count - 1];
    index_list goals = {0};
    mazeimg_status status = status_of_allocation(context, index_list_push(&goals, *end));
    for (size_t i = 0; status == MAZEIMG_OK && i < options->goal_count; i++)
        status = add_stop(context, board, "goal", options->goals[i], &goals);
    if (status == MAZEIMG_OK) status = find_nearest_goal(context, &map, end[-1], &goals, end);
    free(goals.items);
    return status;
}

static mazeimg_status add_leg(mazeimg_context *context, const maze *board, mazeimg_solver solver,
                              const uint32_t leg[2], const step_listener *listener,
                              mazeimg_route *route)
{
    search_result found = {.context = context};
    const graph map = maze_graph(board, route->weights);
    bool ok = route->weights ? search_graph(&map, solver, leg[0], leg[1], listener, &found)
                             : search_maze(board, solver, leg[0], leg[1], listener, &found);
    for (size_t i = route->cells.count > 0; ok && i < found.path.count; i++)
        ok = index_list_push(&route->cells, found.path.items[i]);
    route->cost += cost_of_path(&map, &found.path);
    route->visited += found.visited;
    free(found.path.items);
    if (!ok) return status_of_search(&found);
    if (found.path.count) return MAZEIMG_OK;
    const point from = grid_point_of(&board->cells, leg[0]),
                to = grid_point_of(&board->cells, leg[1]);
    if (found.missed_island)
        return FAIL(
            context, MAZEIMG_NO_ROUTE,
            "the wall follower came back to %d,%d without passing %d,%d: one of them is on an "
            "island, which a loop parts from the other's wall; any other solver finds the route",
            from.x, from.y, to.x, to.y);
    return FAIL(context, MAZEIMG_NO_ROUTE,
                "no route leads from %d,%d to %d,%d; {check()} shows what is cut off", from.x,
                from.y, to.x, to.y);
}

/* Only on a square grid does a straight line of coordinates mean a straight corridor. */
static bool finish_route(const grid *cells, mazeimg_route *route)
{
    const bool square = cells->kind == MAZEIMG_GRID_SQUARE;
    route->steps = route->cells.count - 1;
    route->extent = (point){cells->width, cells->height};
    for (size_t i = 0; i < route->cells.count; i++)
        if (!(square ? polyline_extend : point_list_push)(
                &route->points, grid_point_of(cells, route->cells.items[i])))
            return false;
    if (square) route->path = spell_path(cells, &route->cells);
    return !square || route->path;
}

static uint8_t *weigh_cells(const grid *cells, const image *picture)
{
    uint8_t *weights = malloc(cells->count);
    for (uint32_t cell = 0; weights && cell < cells->count; cell++)
        weights[cell] = weight_of_luma(luma_under(&(stencil){.picture = picture}, cells, cell));
    return weights;
}

static mazeimg_status walk(mazeimg_context *context, const maze *board,
                           const mazeimg_solve_options *options, const step_listener *listener,
                           mazeimg_route *route)
{
    index_list stops = {0};
    if (options->weights && !(route->weights = weigh_cells(&board->cells, options->weights)))
        return out_of_memory(context);
    route->bridges = board->bridges;
    route->ends = options->start && options->end   ? MAZEIMG_ENDS_GIVEN
                  : options->start || options->end ? MAZEIMG_ENDS_MIXED
                                                   : MAZEIMG_ENDS_FILE;
    mazeimg_status status = list_stops(context, board, options, &stops);
    if (status == MAZEIMG_OK && options->goal_count)
        status = choose_goal(context, board, options, route->weights, &stops);
    for (size_t i = 0; status == MAZEIMG_OK && i + 1 < stops.count; i++)
        status = add_leg(context, board, options->solver, &stops.items[i], listener, route);
    free(stops.items);
    return status == MAZEIMG_OK ? status_of_allocation(context, finish_route(&board->cells, route))
                                : status;
}

mazeimg_status solve_maze(mazeimg_context *context, const maze *board,
                          const mazeimg_solve_options *options, const step_listener *listener,
                          mazeimg_route **route)
{
    mazeimg_solve_options full;
    *route = calloc(1, sizeof **route);
    mazeimg_status status =
        *route ? import_solve_options(context, options, &full) : out_of_memory(context);
    if (status == MAZEIMG_OK) status = walk(context, board, &full, listener, *route);
    return keep_route_if_found(status, route);
}

mazeimg_status mazeimg_maze_solve(mazeimg_context *context, const mazeimg_maze *board,
                                  const mazeimg_solve_options *options, mazeimg_route **route)
{
    step_relay relay = {context, place_of_cell, .owner = &board->cells};
    return solve_maze(context, board, options, listener_of(&relay), route);
}

uint32_t *maze_distances(const maze *board, uint32_t start, uint32_t *furthest)
{
    const size_t size = board->cells.count * sizeof(uint32_t);
    uint32_t *distances = malloc(size), *queue = malloc(size);
    if (!distances || !queue) {
        free(distances);
        free(queue);
        return NULL;
    }
    memset(distances, 0xFF, size);
    distances[queue[0] = start] = 0;
    for (size_t first = 0, end = 1; first < end; first++) {
        uint32_t next[MOST_LINKS];
        *furthest = distances[queue[first]];
        for (unsigned i = maze_links(board, queue[first], next); i-- > 0;)
            if (distances[next[i]] == UNREACHED) distances[queue[end++] = next[i]] = *furthest + 1;
    }
    free(queue);
    return distances;
}
