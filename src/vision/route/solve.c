#include "vision/route/solve.h"

#include "line/square.h"
#include "search/route.h"
#include "search/solvers.h"
#include "vision/route/centre.h"
#include "vision/route/choice.h"
#include "vision/route/notices.h"
#include "vision/score/check.h"
#include "vision/shapes/morphology.h"
#include "vision/shapes/widths.h"

enum { NARROWEST_CENTRED = 3 }; /* pixels: a narrower corridor has no middle */

static point place_of_pixel(const void *owner, uint32_t node)
{
    const findings *found = owner;
    return point_plus(pixel_of_node(&found->plan.floor, node), found->origin);
}

static bool copy_path(const floor_plan *plan, const index_list *path, point_list *line)
{
    for (size_t i = 0; i < path->count; i++)
        if (!polyline_extend(line, pixel_of_node(&plan->floor, path->items[i]))) return false;
    return true;
}

/* Cells are those of walls that are lines, or else tiles that are either wall or floor. */
static int64_t count_cells(const findings *found, const point_list *corners)
{
    const end_candidate *ends = found->maze.best.route.ends;
    const bool is_gap[] = {is_opening(&ends[0]), is_opening(&ends[1])};
    const int32_t corridor = found->plan.corridor, wall = found->plan.wall;
    const int64_t steps = count_cell_steps(corners, corridor + wall, is_gap);
    return steps < 0 && 4 * abs(corridor - wall) <= corridor
               ? count_cell_steps(corners, corridor, (const bool[]){false, false})
               : steps;
}

static bool add_centred_line(const findings *found, const index_list *path, mazeimg_route *route)
{
    const proposal *seen = found->maze.best.maze;
    const corridors maze = corridors_of(&found->plan);
    const bool has_loops = seen->features[MAZE_LOOPS] > 0 || seen->plan.is_board;
    point_list corners = {0};
    bool is_square = false;
    const bool ok = centre_path(&found->plan, path, has_loops, &corners, &is_square) &&
                    smooth_line(&maze, &corners, is_square, &route->points, &route->drawn);
    if (ok && is_square && found->stops.count == 2)
        route->cell_steps = count_cells(found, &corners);
    free(corners.items);
    return ok;
}

static mazeimg_status add_leg(mazeimg_context *context, const findings *found, const point leg[2],
                              mazeimg_route *route)
{
    search_result way = {.context = context};
    step_relay relay = {context, place_of_pixel, .owner = found};
    const graph map = plane_graph(&found->plan.floor, found->weights);
    bool ok = search_plane(&map, found->solver, leg[0], leg[1], listener_of(&relay), &way);
    const size_t length = way.path.count;
    /* The middle of a corridor need not be its cheapest part. */
    if (ok && length > 0)
        ok = found->weights || found->plan.corridor < NARROWEST_CENTRED
                 ? copy_path(&found->plan, &way.path, &route->points)
                 : add_centred_line(found, &way.path, route);
    route->cost += cost_of_path(&map, &way.path);
    free(way.path.items);
    if (!ok) return status_of_search(&way);
    if (length == 0) return refuse_for_route(context, found, leg);
    route->steps += length - 1;
    route->visited += way.visited;
    return MAZEIMG_OK;
}

static mazeimg_status walk(mazeimg_context *context, const findings *found, mazeimg_route *route)
{
    const floor_plan *plan = &found->plan;
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i + 1 < found->stops.count; i++)
        status = add_leg(context, found, &found->stops.items[i], route);
    if (status != MAZEIMG_OK) return status;
    route->ends = found->source;
    route->doubt = 1 - found->maze.best.confidence;
    route->box = found->maze.box;
    route->maze_number = found->number;
    route->corridor = plan->walls.words
                          ? corridor_along(&plan->walls, &route->points, 2 * plan->corridor)
                          : plan->corridor;
    for (size_t i = 0; i < route->points.count; i++)
        route->points.items[i] = point_plus(route->points.items[i], found->origin);
    route->origin = found->origin;
    for (size_t i = 0; i < 2; i++)
        route->end_names[i] = name_of_end(&found->maze.best.route.ends[i]);
    return MAZEIMG_OK;
}

/* They become walls, so that neither the search nor the line's last touches can cross one. */
static bool put_up_barriers(const mazeimg_reading *reading, findings *found)
{
    floor_plan *plan = &found->plan;
    plane barriers = {0};
    if (!enlarge_plane(&barriers, &found->maze.best.maze->barriers, reading->found.scale,
                       (point){plan->floor.width, plan->floor.height}))
        return false;
    if (!barriers.words) return true;
    clear_at_stops(&barriers, found->stops.items, found->stops.count, plan->corridor);
    plane_subtract(&plan->floor, &barriers);
    plane_add(&plan->walls, &barriers);
    plane_release(&barriers);
    return true;
}

mazeimg_status solve_reading(mazeimg_context *context, const mazeimg_reading *reading,
                             const mazeimg_solve_options *options, findings *found,
                             mazeimg_route **route)
{
    *route = calloc(1, sizeof **route);
    if (!*route) return out_of_memory(context);
    (*route)->extent = reading->size;
    mazeimg_status status = find_maze(context, reading, options, found);
    if (status <= MAZEIMG_NO_MAZE) status = refuse_a_weave(context, reading, found, status);
    if (status == MAZEIMG_OK)
        status = status_of_allocation(context, put_up_barriers(reading, found));
    if (status == MAZEIMG_OK) status = walk(context, found, *route);
    return keep_route_if_found(status, route);
}

mazeimg_status mazeimg_reading_solve(mazeimg_context *context, const mazeimg_reading *reading,
                                     const mazeimg_solve_options *options, mazeimg_route **route)
{
    findings found = {0};
    const mazeimg_status status = solve_reading(context, reading, options, &found, route);
    findings_release(&found);
    return status;
}
