#include "vision/route/solve.h"

#include <string.h>

#include "line/square.h"
#include "search/clearance.h"
#include "search/route.h"
#include "search/solvers.h"
#include "vision/extract/moves.h"
#include "vision/route/centre.h"
#include "vision/route/choice.h"
#include "vision/route/goals.h"
#include "vision/route/notices.h"
#include "vision/route/weave_route.h"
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
    search_result way = {.context = context, .threads = thread_pool_new(context)};
    step_relay relay = {context, place_of_pixel, .owner = found};
    const graph map = graph_of_findings(found);
    bool ok = search_plane(&map, found->solver, leg[0], leg[1], listener_of(&relay), &way);
    const size_t length = way.path.count;
    thread_pool_free(way.threads);
    /* The middle of a corridor need not be its cheapest part. */
    if (ok && length > 0)
        ok = found->weights || found->diagonal || found->plan.corridor < NARROWEST_CENTRED
                 ? copy_path(&found->plan, &way.path, &route->points)
                 : add_centred_line(found, &way.path, route);
    route->cost += cost_of_path(&map, &way.path);
    for (size_t i = 1; found->diagonal && i < length; i++)
        route->diagonal_steps +=
            map.cost(map.owner, way.path.items[i - 1], way.path.items[i]) == DIAGONAL_COST;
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
    mazeimg_status status = found->woven ? walk_weave(context, found, route) : MAZEIMG_OK;
    for (size_t i = 0; !found->woven && status == MAZEIMG_OK && i + 1 < found->stops.count; i++)
        status = add_leg(context, found, &found->stops.items[i], route);
    if (status != MAZEIMG_OK) return status;
    if (found->diagonal) route->cost = (route->cost + STRAIGHT_COST / 2) / STRAIGHT_COST;
    route->ends = found->source;
    route->doubt = 1 - found->maze.best.confidence;
    route->box = found->maze.box;
    route->maze_number = found->number;
    route->corridor = plan->walls.words && !found->woven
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

/* What is too near a wall becomes wall, so the line keeps clear of it however it is smoothed. */
static bool widen_walls(findings *found)
{
    floor_plan *plan = &found->plan;
    const plane borrowed = plan->floor;
    if (found->borrows_floor) {
        if (!plane_copy(&plan->floor, &borrowed)) return false;
        found->borrows_floor = false;
        if (!plane_create(&plan->walls, borrowed.width, borrowed.height)) return false;
        plane_fill_rect(&plan->walls, plan->box, true);
        plane_subtract(&plan->walls, &borrowed);
    }
    if (!grow_by_disc(&plan->walls, found->clearance)) return false;
    plane_subtract(&plan->floor, &plan->walls);
    plan->corridor = max_int(plan->corridor - 2 * (int32_t)found->clearance, 1);
    plan->wall += 2 * (int32_t)found->clearance;
    return true;
}

/* An end that was found may give way a little. One that was given may not. */
static mazeimg_status keep_clear(mazeimg_context *context, findings *found)
{
    const end_candidate *ends = found->maze.best.route.ends;
    if (!widen_walls(found)) return out_of_memory(context);
    const mazeimg_status status = head_for_nearest_goal(context, found);
    for (size_t i = 0; status == MAZEIMG_OK && i < found->stops.count; i++) {
        point *stop = &found->stops.items[i];
        const bool may_move = (i == 0 || i + 1 == found->stops.count) && name_of_end(&ends[i > 0]);
        if (!plane_nearest(&found->plan.floor, *stop, may_move ? found->clearance : 0.5, stop))
            return FAIL(context, MAZEIMG_NO_ROUTE,
                        "no route keeps %g px clear, since %d,%d is that near a wall itself",
                        found->clearance, stop->x + found->origin.x, stop->y + found->origin.y);
    }
    return status;
}

/* For those who draw the answer or drive along it. */
static bool describe_route(const mazeimg_reading *reading, const findings *found,
                           mazeimg_route *route)
{
    if (!add_moves(reading, found, route)) return false;
    if (route->path &&
        found->maze.best.maze->plan.corridor * reading->found.scale >= NARROWEST_CENTRED)
        route->cell_steps = (int64_t)strlen(route->path);
    if (!reading->typed.blocks.pixels) return true;
    route->corridor = 1;
    return plane_copy(&route->blocks, &found->maze.best.maze->plan.walls);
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
    if (status == MAZEIMG_OK && found->clearance > 0 && !found->woven)
        status = keep_clear(context, found);
    if (status == MAZEIMG_OK) status = walk(context, found, *route);
    if (status == MAZEIMG_OK && !found->woven)
        status = status_of_allocation(context, describe_route(reading, found, *route));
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
