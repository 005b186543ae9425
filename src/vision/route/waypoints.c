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

static point move_given(mazeimg_context *context, const findings *found, point given, point used,
                        const char *reason)
{
    const point was = point_plus(given, found->origin), now = point_plus(used, found->origin);
    warn(context, "point_moved", "%d,%d is %s; using %d,%d instead", was.x, was.y, reason, now.x,
         now.y);
    return used;
}

static bool is_on_main(const proposal *maze, point p, int32_t scale)
{
    return plane_has(&maze->plan.main, (point){p.x / scale, p.y / scale});
}

static point place_given(mazeimg_context *context, const mazeimg_reading *reading, findings *found,
                         waypoint stop)
{
    floor_plan *plan = &found->plan;
    const int32_t scale = reading->found.scale;
    const proposal *maze = found->maze.best.maze;
    const point small = {stop.at.x / scale, stop.at.y / scale}, used = find_stop(maze, stop, scale);
    point placed = enlarge_point(reading, used), nearest;
    if (stop.is_name) return placed;
    if (plane_has(&maze->plan.floor, small) && !same_point(used, small))
        return move_given(context, found, stop.at, placed, "within a drawing");
    if (plane_has(&plan->floor, stop.at)) return stop.at;
    /* The nearest floor will do if it lies at the place that was scored. */
    if (plane_nearest(&plan->floor, stop.at, INFINITY, &nearest) &&
        is_on_main(maze, nearest, scale) == is_on_main(maze, placed, scale) &&
        point_distance(nearest, placed) <= max_int(scale, plan->corridor) &&
        (point_distance(nearest, placed) <= scale || !plane_has(&plan->walls, stop.at)))
        placed = nearest;
    if (lay_lane(plan, stop.at, placed)) return stop.at;
    const bool outside = plan->walls.words && !plane_has(&plan->walls, stop.at);
    return move_given(context, found, stop.at, placed, outside ? "not in the maze" : "on a wall");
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

mazeimg_status list_goals(mazeimg_context *context, const mazeimg_reading *reading,
                          const mazeimg_solve_options *options, findings *found)
{
    if (options->goal_count == 0) return MAZEIMG_OK;
    mazeimg_status status = status_of_allocation(
        context, point_list_push(&found->goals, found->stops.items[found->stops.count - 1]));
    const bool starts_with_end = options->goals ? options->end == options->goals
                                                : options->end_text == options->goal_text[0];
    for (size_t i = starts_with_end; status == MAZEIMG_OK && i < options->goal_count; i++) {
        const mazeimg_solve_options goal = {.end = options->goals ? &options->goals[i] : NULL,
                                            .end_text =
                                                options->goals ? NULL : options->goal_text[i]};
        itinerary asked;
        status = make_itinerary(context, &goal, reading->size, reading->area, &asked);
        if (status == MAZEIMG_OK &&
            !point_list_push(&found->goals, place_given(context, reading, found, asked.stops[0])))
            status = out_of_memory(context);
        free(asked.stops);
    }
    return status;
}
