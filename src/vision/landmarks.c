#include "vision/landmarks.h"

#include "vision/corridor.h"
#include "vision/morphology.h"
#include "vision/regions.h"

enum { RAYS = 16, RING_SAMPLES = 40 /* each way */, LEAST_RING_VOTES = 150, MOST_RIVAL_ROOMS = 2 };

static const double ROUND_WITHIN = 0.07; /* of the radius */
static const double RIVAL_ROOM = 0.85;   /* of the chamber's radius */

/* Shares of the maze's shorter side. */
static const double CENTRE_WITHIN = 0.05, RINGS_WITHIN = 0.3;

/* In corridors. A smaller chamber, of four cells, may be a loop's accident. */
static const double LEAST_CHAMBER = 2.4;
static const double LEAST_RINGED_SIDE = 16;
static const double STOPPER_RADIUS = 2.5; /* what no square of this half side reaches sticks out */
static const double LEAST_STOPPER = 0.8, LONGEST_STOPPER = 10, BEHIND_STOPPER = 2.2;

/* Of corridors run round the middle; in other mazes, half. */
static const double RINGED_SHARE = 0.7;

static double room_along(const plane *walls, point from, position direction, double most)
{
    double length = 1;
    while (length < most &&
           !plane_has(walls, (point){from.x + (int32_t)lround(direction.x * length),
                                     from.y + (int32_t)lround(direction.y * length)}))
        length += 0.7; /* under a pixel's diagonal half, so that no thin wall is stepped over */
    return length;
}

static double radius_at(const plane *walls, point at, double most)
{
    for (int ray = 0; ray < RAYS; ray++)
        most = room_along(walls, at,
                          (position){cos(2 * M_PI * ray / RAYS), sin(2 * M_PI * ray / RAYS)}, most);
    return most;
}

static double span_along(const plane *walls, point at, position direction, double most)
{
    return room_along(walls, at, direction, most) +
           room_along(walls, at, (position){-direction.x, -direction.y}, most);
}

static bool is_ringed(const floor_plan *plan, point middle, double side)
{
    size_t round = 0, votes = 0;
    for (int32_t i = 0; i < RING_SAMPLES * RING_SAMPLES; i++) {
        const int32_t column = i % RING_SAMPLES, row = i / RING_SAMPLES;
        const position off = {(2 * column + 1.0) / RING_SAMPLES - 1,
                              (2 * row + 1.0) / RING_SAMPLES - 1};
        const double length = hypot(off.x, off.y), most = 2.0 * plan->corridor;
        const point at = {middle.x + (int32_t)(off.x * RINGS_WITHIN * side),
                          middle.y + (int32_t)(off.y * RINGS_WITHIN * side)};
        if (length > 1 || !plane_has(&plan->floor, at)) continue;
        const position out = {off.x / length, off.y / length};
        round += span_along(&plan->walls, at, (position){-out.y, out.x}, most) >
                 span_along(&plan->walls, at, out, most);
        votes++;
    }
    return side >= LEAST_RINGED_SIDE * plan->corridor && votes >= LEAST_RING_VOTES &&
           (double)round >= RINGED_SHARE * (double)votes;
}

static point centre_of_mass(const plane *bits)
{
    double x = 0, y = 0, area = 0;
    for (int32_t row = 0; row < bits->height; row++) {
        for (int32_t from = plane_find(bits, row, 0, true), to; from < bits->width;
             from = plane_find(bits, row, to, true)) {
            to = plane_find(bits, row, from, false);
            x += (to - from) * ((from + to - 1) / 2.0);
            y += (to - from) * (double)row;
            area += to - from;
        }
    }
    return (point){(int32_t)lround(x / fmax(area, 1)), (int32_t)lround(y / fmax(area, 1))};
}

/* In a maze of uneven corridors, some roomy place lies near the middle by chance. */
static bool is_roomiest(const floor_plan *plan, rect box, point centre, double radius)
{
    size_t rivals = 0;
    const int32_t stride = max_int((int32_t)(radius / 2), 1);
    for (point p = {0, box.y}; p.y < box.y + box.height; p.y += stride)
        for (p.x = box.x; p.x < box.x + box.width; p.x += stride)
            rivals += plane_has(&plan->floor, p) && point_distance(p, centre) > 2 * radius &&
                      radius_at(&plan->walls, p, radius) >= RIVAL_ROOM * radius;
    return rivals <= MOST_RIVAL_ROOMS;
}

/* Whether the outline is an ellipse, leaving aside a little that hangs on it. */
static bool is_round(const plane *inside)
{
    const rect box = plane_bounds(inside);
    size_t misses = 0;
    for (int ray = 0; ray < 2 * RAYS; ray++) {
        const position way = {cos(M_PI * ray / RAYS) * box.width / 2,
                              sin(M_PI * ray / RAYS) * box.height / 2};
        for (int beyond = 0; beyond < 2; beyond++) {
            const double reach = beyond ? 1 + ROUND_WITHIN : 1 - ROUND_WITHIN;
            const point at = {box.x + (int32_t)(box.width / 2.0 + way.x * reach),
                              box.y + (int32_t)(box.height / 2.0 + way.y * reach)};
            misses += plane_has(inside, at) == beyond;
        }
    }
    return misses <= 2;
}

bool find_centre(const floor_plan *plan, point *centre)
{
    const rect box = plane_bounds(&plan->floor);
    const double side = shorter_side(box);
    const point middle = centre_of_mass(&plan->inside);
    const int32_t reach = (int32_t)fmax(CENTRE_WITHIN * side, plan->corridor),
                  stride = reach / 12 + 1;
    double best = -INFINITY, radius = 0;
    for (point p = {0, middle.y - reach / stride * stride}; p.y <= middle.y + reach;
         p.y += stride) {
        for (p.x = middle.x - reach / stride * stride; p.x <= middle.x + reach; p.x += stride) {
            if (!plane_has(&plan->floor, p)) continue;
            /* Among places as roomy as each other, the most central. */
            const double room = radius_at(&plan->walls, p, side / 4),
                         merit = room - point_distance(p, middle) / 3;
            if (merit <= best) continue;
            best = merit;
            radius = room;
            *centre = p;
        }
    }
    return radius > 0 && (is_round(&plan->inside) || is_ringed(plan, middle, side) ||
                          (2 * radius >= LEAST_CHAMBER * plan->corridor &&
                           is_roomiest(plan, box, *centre, radius)));
}

/* Splits the outline into its bulk and what sticks out of that. Both planes have a margin. */
static bool split_outline(const floor_plan *plan, int32_t margin, plane *bulk, plane *rest)
{
    const rect window = rect_grown(plane_rect(&plan->inside), margin);
    if (!plane_crop(bulk, &plan->inside, window) || !plane_copy(rest, bulk)) return false;
    plane_invert(bulk);
    grow_square(bulk, margin);
    plane_invert(bulk);
    grow_square(bulk, margin);
    plane fringe;
    if (!plane_copy(&fringe, bulk)) return false;
    grow_square(&fringe, (int32_t)(LEAST_STOPPER * plan->corridor));
    plane_subtract(rest, &fringe);
    plane_release(&fringe);
    return true;
}

static bool leads_out(const floor_plan *plan, const plane *bulk, point p, point shift)
{
    for (size_t side = 0; side < SQUARE_SIDES; side++) {
        const point next = point_plus(p, side_moves[side]);
        if (!plane_has(bulk, next) && plane_has(&plan->floor, point_minus(next, shift)))
            return true;
    }
    return false;
}

/* The floor within the bulk that leads into a stopper, or else that is nearest to it. */
static bool floor_behind(const floor_plan *plan, const plane *bulk, rect stopper, int32_t margin,
                         point *behind)
{
    const point shift = {margin, margin},
                middle = {stopper.x + stopper.width / 2, stopper.y + stopper.height / 2};
    const rect area = rect_grown(stopper, (int32_t)(BEHIND_STOPPER * plan->corridor));
    double nearest = INFINITY;
    for (point p = {0, area.y}; p.y < area.y + area.height; p.y++) {
        for (p.x = area.x; p.x < area.x + area.width; p.x++) {
            if (!plane_has(bulk, p) || !plane_has(&plan->floor, point_minus(p, shift))) continue;
            const double distance =
                point_distance(p, middle) +
                (leads_out(plan, bulk, p, shift) ? 0 : area.width + area.height);
            if (distance >= nearest) continue;
            nearest = distance;
            *behind = point_minus(p, shift);
        }
    }
    return isfinite(nearest);
}

bool find_stoppers(const floor_plan *plan, const point *known, point behind[2], size_t *count)
{
    const int32_t margin = (int32_t)(STOPPER_RADIUS * plan->corridor);
    plane bulk = {0}, rest = {0};
    regions things = {0};
    const bool ok =
        split_outline(plan, margin, &bulk, &rest) && find_regions(&things, &rest, JOIN_AT_CORNERS);
    *count = 0;
    for (size_t i = 0; ok && i < things.count; i++) {
        const rect box = things.items[i].box;
        const double length = (double)longer_side(box) / plan->corridor;
        point at = {0};
        if (!floor_behind(plan, &bulk, box, margin, &at) ||
            (known && point_distance(at, *known) < BEHIND_STOPPER * plan->corridor))
            continue;
        if (*count < 2) behind[*count] = at;
        *count += length > LONGEST_STOPPER ? 3 : 1;
    }
    regions_release(&things);
    plane_release(&bulk);
    plane_release(&rest);
    return ok;
}
