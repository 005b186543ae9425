#include "vision/stops.h"

static const double LONGEST_LANE = 4; /* corridors */

/* The nearest floor pixel to the left of and right of x in one row, if nearer than `best`. */
static void look_along_row(const plane *floor, point target, int32_t y, point *best,
                           double *distance)
{
    if (y < 0 || y >= floor->height) return;
    const int32_t left = (int32_t)fmax(0, target.x - *distance);
    for (int32_t from = plane_find(floor, y, left, true); from < floor->width;) {
        const int32_t to = plane_find(floor, y, from, false);
        const point p = {clamp_int(target.x, from, to - 1), y};
        if (point_distance(p, target) < *distance) {
            *distance = point_distance(p, target);
            *best = p;
        }
        if (to > target.x) break;
        from = plane_find(floor, y, to, true);
    }
}

bool find_nearest_floor(const plane *floor, point target, point *nearest)
{
    double distance = INFINITY;
    for (int32_t away = 0; away < floor->height && away < distance; away++) {
        look_along_row(floor, target, target.y - away, nearest, &distance);
        look_along_row(floor, target, target.y + away, nearest, &distance);
    }
    return isfinite(distance);
}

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

static const gap *nearest_gap(const gap_list *gaps, point target)
{
    const gap *nearest = NULL;
    for (const gap *each = gaps->items; each < gaps->items + gaps_kept(gaps); each++)
        if (!nearest ||
            point_distance(each->middle, target) < point_distance(nearest->middle, target))
            nearest = each;
    return nearest;
}

static bool place_given(mazeimg_context *context, floor_plan *plan, point origin, point *stop)
{
    point nearest = *stop;
    if (!find_nearest_floor(&plan->floor, *stop, &nearest)) return false;
    if (same_point(nearest, *stop) || lay_lane(plan, *stop, nearest)) return true;
    const bool outside = plan->walls.words && !plane_has(&plan->walls, *stop);
    const gap *way_in = outside ? nearest_gap(&plan->gaps, *stop) : NULL;
    if (way_in && point_distance(way_in->middle, *stop) <=
                      point_distance(nearest, *stop) + LONGEST_LANE * plan->corridor)
        nearest = way_in->middle;
    const point was = point_plus(*stop, origin), now = point_plus(nearest, origin);
    warn(context, "point_moved", "%d,%d is %s; using %d,%d instead", was.x, was.y,
         outside ? "not in the maze" : "on a wall", now.x, now.y);
    *stop = nearest;
    return true;
}

static void warn_about_plan(mazeimg_context *context, const floor_plan *plan,
                            const itinerary *asked)
{
    if (plan->doubtful)
        warn(
            context, "weak_reading",
            "the picture was hard to read, so check the route; --explain FILE shows what was seen");
    if (plan->cut_side && ends_to_find(asked))
        warn(context, "cut_side",
             "the maze has no outer wall on one side; using the gaps in the others");
    if (plan->other_maze && ends_to_find(asked) == 2)
        warn(context, "several_mazes",
             "the picture seems to hold another maze; --crop X,Y,W,H chooses which to solve");
}

static mazeimg_status list_given(mazeimg_context *context, floor_plan *plan, const itinerary *asked,
                                 point_list *points)
{
    bool stored = asked->has_start || point_list_push(points, (point){0});
    for (size_t i = 0; stored && i < asked->given.count; i++) {
        point stop = asked->given.items[i];
        if (!place_given(context, plan, asked->origin, &stop))
            return FAIL(context, MAZEIMG_NO_MAZE, "the picture has no floor at this threshold");
        stored = point_list_push(points, stop);
    }
    return status_of_allocation(context,
                                stored && (asked->has_end || point_list_push(points, (point){0})));
}

mazeimg_status place_stops(mazeimg_context *context, floor_plan *plan, const itinerary *asked,
                           stop_list *stops)
{
    point_list *points = &stops->points;
    mazeimg_status status = list_given(context, plan, asked, points);
    if (status == MAZEIMG_OK) {
        point ends[2] = {points->items[0], points->items[points->count - 1]};
        status = find_ends(context, plan, asked, ends, &stops->origin);
        points->items[0] = ends[0];
        points->items[points->count - 1] = ends[1];
    }
    if (status == MAZEIMG_OK)
        warn_about_plan(context, plan, asked);
    else
        points->count = 0;
    return status;
}
