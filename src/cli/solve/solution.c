/* A solved job as JSON. */
#include <math.h>

#include "cli/solve/job.h"

static void put_ends(json_writer *json, const mazeimg_route *route)
{
    size_t count = 0;
    const mazeimg_point *points = mazeimg_route_points(route, &count);
    json_put_point(json, "start", &points[0]);
    json_put_point(json, "end", &points[count - 1]);
    json_put_text(json, "ends",
                  mazeimg_enum_name(MAZEIMG_ENUM_ENDS, (int32_t)mazeimg_route_ends(route)));
}

static void put_line(json_writer *json, const mazeimg_route *route)
{
    size_t count = 0;
    const mazeimg_point *points = mazeimg_route_points(route, &count);
    json_put_points(json, "route", points, count);
    json_put_text(json, "path", mazeimg_route_path(route));
    json_put_count(json, "bridges", mazeimg_route_bridges(route));
    if (mazeimg_route_box(route).width == 0) return; /* it runs through a maze's cells */
    points = mazeimg_route_waypoints(route, &count);
    json_put_points(json, "waypoints", points, count);
    json_put_format(json, "confidence", "%.3f", mazeimg_route_confidence(route));
}

void put_route(json_writer *json, const invocation *call, const mazeimg_route *route)
{
    put_ends(json, route);
    json_put_text(json, "solver",
                  mazeimg_enum_name(MAZEIMG_ENUM_SOLVER, (int32_t)call->chosen.search->solver));
    json_put_count(json, "steps", mazeimg_route_steps(route));
    json_put_format(json, "length", "%.15g", round(mazeimg_route_length(route) * 1e6) / 1e6);
    json_put_count(json, "cost", mazeimg_route_cost(route));
    json_put_count(json, "visited", mazeimg_route_visited(route));
    put_line(json, route);
}

static void put_mazes(json_writer *json, const solve_job *job)
{
    json_open_array(json, "mazes");
    for (size_t i = 0; i < job->route_count; i++) {
        const mazeimg_route *route = job->routes[i];
        if (!route) continue;
        const mazeimg_rect box = mazeimg_route_box(route);
        json_open_object(json, NULL);
        json_put_format(json, "box", "[%d, %d, %d, %d]", box.x, box.y, box.width, box.height);
        put_ends(json, route);
        json_put_count(json, "steps", mazeimg_route_steps(route));
        put_line(json, route);
        json_close_object(json);
    }
    json_close_array(json);
}

void put_solution(json_writer *json, const invocation *call, const solve_job *job)
{
    json_put_optional(json, "width", job->width);
    json_put_optional(json, "height", job->height);
    json_put_text(json, "unit", job->maze ? "cell" : "pixel");
    put_route(json, call, job->route);
    if (job->picture) put_mazes(json, job);
}
