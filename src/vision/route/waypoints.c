#include "vision/route/waypoints.h"

static const double LONGEST_LANE = 4; /* corridors */

static point step_towards(point from, point to)
{
    const point apart = point_minus(to, from);
    if (abs(apart.x) > abs(apart.y)) return (point){from.x + (apart.x > 0 ? 1 : -1), from.y};
    return (point){from.x, from.y + (apart.y > 0 ? 1 : -1)};
}

static bool lay_lane(floor_plan *plan, point from, point to)
{
    if (!plan->walls.words || point_distance(from, to) > LONGEST_LANE * plan->corridor)
        return false;
    for (point p = from; !same_point(p, to); p = step_towards(p, to))
        if (plane_has(&plan->walls, p)) return false;
    for (point p = from; !same_point(p, to); p = step_towards(p, to))
        plane_set(&plan->floor, p.x, p.y);
    return true;
}

static point place_given(mazeimg_context *context, const mazeimg_reading *reading, findings *found,
                         waypoint stop)
{
    floor_plan *plan = &found->plan;
    const int32_t scale = reading->found.scale;
    point placed = enlarge_point(reading, find_stop(found->maze.best.maze, stop, scale)), nearest;
    if (stop.is_name) return placed;
    if (plane_has(&plan->floor, stop.at)) return stop.at;
    /* The nearest floor will do if it lies at the place that was scored. */
    if (plane_nearest(&plan->floor, stop.at, INFINITY, &nearest) &&
        point_distance(nearest, placed) <= max_int(scale, plan->corridor) &&
        (point_distance(nearest, placed) <= scale || !plane_has(&plan->walls, stop.at)))
        placed = nearest;
    if (lay_lane(plan, stop.at, placed)) return stop.at;
    const bool outside = plan->walls.words && !plane_has(&plan->walls, stop.at);
    const point was = point_plus(stop.at, found->origin), now = point_plus(placed, found->origin);
    warn(context, "point_moved", "%d,%d is %s; using %d,%d instead", was.x, was.y,
         outside ? "not in the maze" : "on a wall", now.x, now.y);
    return placed;
}

mazeimg_status list_stops(mazeimg_context *context, const mazeimg_reading *reading,
                          const itinerary *asked, findings *found)
{
    const end_candidate *ends = found->maze.best.route.ends;
    if (!plane_has(&found->plan.floor, enlarge_point(reading, ends[0].at)))
        return FAIL(context, MAZEIMG_NO_MAZE, "the picture has no floor at this threshold");
    bool ok =
        asked->has_start || point_list_push(&found->stops, enlarge_point(reading, ends[0].at));
    for (size_t i = 0; ok && i < asked->count; i++)
        ok = point_list_push(&found->stops, place_given(context, reading, found, asked->stops[i]));
    ok = ok &&
         (asked->has_end || point_list_push(&found->stops, enlarge_point(reading, ends[1].at)));
    return status_of_allocation(context, ok);
}
