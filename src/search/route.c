#include "search/route.h"

#include <inttypes.h>
#include <stdio.h>

#include "search/clearance.h"
#include "search/solvers.h"

static const mazeimg_solve_options default_options = {.size = sizeof default_options,
                                                      .threshold = MAZEIMG_AUTO};

void mazeimg_solve_options_init(mazeimg_solve_options *options, size_t size)
{
    options_export(options, size, &default_options, sizeof default_options);
}

mazeimg_status import_solve_options(mazeimg_context *context, const mazeimg_solve_options *given,
                                    mazeimg_solve_options *options)
{
    *options = default_options;
    if (options_import(context, options, sizeof *options, given, "solve_options"))
        return MAZEIMG_BAD_ARGUMENT;
    if (!solver_name(options->solver))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there is no solver %d", (int)options->solver);
    if ((unsigned)options->ink > MAZEIMG_INK_LIGHT)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there is no ink %d", (int)options->ink);
    if (options->threshold < MAZEIMG_AUTO || options->threshold > UINT8_MAX)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the threshold %d is not in 0..255",
                    options->threshold);
    if (options->via_count && !options->via && !options->via_text)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "via_count is set, but via is NULL");
    if (options->goal_count && !options->goals && !options->goal_text)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "goal_count is set, but goals is NULL");
    if (!(options->clearance >= 0 && options->clearance <= LARGEST_CLEARANCE))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the clearance %g is not in 0..%d",
                    options->clearance, LARGEST_CLEARANCE);
    if (options->goal_count && !options->end && !options->end_text) {
        options->end = options->goals;
        options->end_text = options->goals ? NULL : options->goal_text[0];
    }
    return MAZEIMG_OK;
}

mazeimg_status check_route(mazeimg_context *context, const image *picture,
                           const mazeimg_route *route)
{
    if (route->cells.count || !same_point(route->extent, (point){picture->width, picture->height}))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the route was not found in this picture");
    return MAZEIMG_OK;
}

mazeimg_status keep_route_if_found(mazeimg_status status, mazeimg_route **route)
{
    if (status != MAZEIMG_OK) {
        mazeimg_route_free(*route);
        *route = NULL;
    }
    return status;
}

mazeimg_ends mazeimg_route_ends(const mazeimg_route *route)
{
    return route->ends;
}

double mazeimg_route_confidence(const mazeimg_route *route)
{
    return 1 - route->doubt;
}

mazeimg_rect mazeimg_route_box(const mazeimg_route *route)
{
    return route->box;
}

size_t mazeimg_route_maze(const mazeimg_route *route)
{
    return route->maze_number;
}

uint64_t mazeimg_route_steps(const mazeimg_route *route)
{
    return route->steps;
}

double mazeimg_route_length(const mazeimg_route *route)
{
    return (double)(route->steps - route->diagonal_steps) + sqrt(2) * (double)route->diagonal_steps;
}

uint64_t mazeimg_route_cost(const mazeimg_route *route)
{
    return route->cost;
}

uint64_t mazeimg_route_bridges(const mazeimg_route *route)
{
    return route->bridges;
}

uint64_t mazeimg_route_visited(const mazeimg_route *route)
{
    return route->visited;
}

const mazeimg_point *mazeimg_route_points(const mazeimg_route *route, size_t *count)
{
    *count = route->points.count;
    return route->points.items;
}

const mazeimg_point *mazeimg_route_waypoints(const mazeimg_route *route, size_t *count)
{
    const point_list *points = route->waypoints.count ? &route->waypoints : &route->points;
    *count = points->count;
    return points->items;
}

const char *mazeimg_route_path(const mazeimg_route *route)
{
    return route->path;
}

void mazeimg_route_summary(const mazeimg_route *route, char *text, size_t capacity)
{
    const point start = route->points.items[0], end = route->points.items[route->points.count - 1];
    const char *const *names = route->end_names;
    const uint64_t steps = route->cell_steps > 0 ? (uint64_t)route->cell_steps : route->steps;
    snprintf(text, capacity, "%" PRIu64 " step%s of one %s, from %s%s%d,%d to %s%s%d,%d", steps,
             steps == 1 ? "" : "s",
             route->blocks.words                           ? "block"
             : route->cells.count || route->cell_steps > 0 ? "cell"
                                                           : "pixel",
             names[0] ? names[0] : "", names[0] ? " at " : "", start.x, start.y,
             names[1] ? names[1] : "", names[1] ? " at " : "", end.x, end.y);
}

void mazeimg_route_free(mazeimg_route *route)
{
    if (!route) return;
    free(route->points.items);
    free(route->drawn.items);
    free(route->cells.items);
    free(route->path);
    free(route->waypoints.items);
    plane_release(&route->blocks);
    free(route->weights);
    free(route);
}
