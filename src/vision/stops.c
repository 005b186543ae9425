#include "vision/stops.h"

#include <stdio.h>
#include <string.h>

/* In corridors. */
static const double LONGEST_LANE = 4;
static const double SAME_MOUTH = 1.5; /* a given end this close to a gap stands in it */

/* Of the second widest gap. A third that is narrower than this is a flaw in the wall. */
static const double MINOR_GAP = 0.5;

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

static bool find_nearest_floor(const plane *floor, point target, point *nearest)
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

static bool reads_earlier(point a, point b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static int compare_gaps(const void *a, const void *b)
{
    const point one = ((const gap *)a)->middle, other = ((const gap *)b)->middle;
    return reads_earlier(other, one) - reads_earlier(one, other);
}

static gap_list major_gaps(const floor_plan *plan)
{
    gap_list gaps = plan->gaps;
    while (gaps.count > 2 && gaps.count <= MOST_GAPS &&
           gaps.items[gaps.count - 1].width < MINOR_GAP * gaps.items[1].width)
        gaps.count--;
    return gaps;
}

/* A gap in which the given end already stands cannot be the other end too. */
static void drop_gap_at(gap_list *gaps, point end, int32_t corridor)
{
    const gap *taken = nearest_gap(gaps, end);
    if (!taken || gaps->count > MOST_GAPS ||
        point_distance(taken->middle, end) > taken->width / 2.0 + SAME_MOUTH * corridor)
        return;
    const size_t at = (size_t)(taken - gaps->items);
    memmove(&gaps->items[at], &gaps->items[at + 1], (--gaps->count - at) * sizeof(gap));
}

static mazeimg_status refuse_ends(mazeimg_context *context, const gap_list *gaps,
                                  const itinerary *asked)
{
    const char *missing = asked->has_start ? "--end X,Y"
                          : asked->has_end ? "--start X,Y"
                                           : "--start X,Y and --end X,Y";
    if (gaps->count == 0)
        return FAIL(context, MAZEIMG_NO_ENDS, "the maze's outer wall has no %sgap; pass %s",
                    asked->has_start || asked->has_end ? "other " : "", missing);
    const point first = point_plus(gaps->items[0].middle, asked->origin);
    if (gaps->count == 1)
        return FAIL(
            context, MAZEIMG_NO_ENDS,
            "the maze's outer wall has only one gap; pass --start %d,%d and the goal as --end X,Y",
            first.x, first.y);
    char list[MOST_GAPS * sizeof " 2147483647,2147483647"] = "";
    for (size_t i = 0, used = 0; i < gaps_kept(gaps); i++) {
        const point p = point_plus(gaps->items[i].middle, asked->origin);
        used += (size_t)snprintf(list + used, sizeof list - used, " %d,%d", p.x, p.y);
    }
    return FAIL(context, MAZEIMG_NO_ENDS,
                "the maze's outer wall has %zu gaps, %sat%s; choose with %s", gaps->count,
                gaps->count > MOST_GAPS ? "the widest " : "", list, missing);
}

static mazeimg_status find_ends(mazeimg_context *context, const floor_plan *plan,
                                const itinerary *asked, point_list *stops)
{
    point *start = &stops->items[0], *end = &stops->items[stops->count - 1];
    gap_list gaps = major_gaps(plan);
    const size_t needed = (size_t)!asked->has_start + !asked->has_end;
    if (needed == 1) drop_gap_at(&gaps, asked->has_start ? *start : *end, plan->corridor);
    qsort(gaps.items, gaps_kept(&gaps), sizeof(gap), compare_gaps);
    /* From a point inside a maze with both its gaps, the way is on to the exit or back to the
     * entrance. */
    if (gaps.count != needed && gaps.count != 2) return refuse_ends(context, &gaps, asked);
    if (!asked->has_start) *start = gaps.items[0].middle;
    if (!asked->has_end) *end = gaps.items[gaps.count - 1].middle;
    if (plan->cut_side)
        warn(context, "cut_side",
             "the maze has no outer wall on one side; using the gaps in the others");
    if (plan->other_maze && needed == 2)
        warn(context, "several_mazes",
             "the picture seems to hold another maze; --crop X,Y,W,H chooses which to solve");
    return MAZEIMG_OK;
}

mazeimg_status place_stops(mazeimg_context *context, floor_plan *plan, const itinerary *asked,
                           point_list *stops)
{
    bool stored = asked->has_start || point_list_push(stops, (point){0});
    for (size_t i = 0; stored && i < asked->given.count; i++) {
        point stop = asked->given.items[i];
        if (!place_given(context, plan, asked->origin, &stop))
            return FAIL(context, MAZEIMG_NO_MAZE, "the picture has no floor at this threshold");
        stored = point_list_push(stops, stop);
    }
    if (!stored || (!asked->has_end && !point_list_push(stops, (point){0})))
        return out_of_memory(context);
    return asked->has_start && asked->has_end ? MAZEIMG_OK : find_ends(context, plan, asked, stops);
}
