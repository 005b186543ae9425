/* Goals that only the maze's own shape shows: its centre, and chambers. */
#include "vision/ends/candidates.h"
#include "vision/shapes/morphology.h"

enum { RAYS = 16, RING_SAMPLES = 256, MOST_ROOMS = 4 };

static const double CENTRE_WITHIN = 0.05, RINGS_WITHIN = 0.4; /* of the maze's shorter side */
static const double LEAST_ROOM = 1.9;                         /* corridors */

static double room_along(const plane *floor, point from, position way, double most)
{
    double length = 1;
    while (length < most && plane_has(floor, (point){(int32_t)(from.x + 0.5 + way.x * length),
                                                     (int32_t)(from.y + 0.5 + way.y * length)}))
        length += 0.7; /* under a pixel's half diagonal, so that no thin wall is stepped over */
    return length;
}

static double span_along(const plane *floor, point at, position way, double most)
{
    return room_along(floor, at, way, most) +
           room_along(floor, at, (position){-way.x, -way.y}, most);
}

/* Half in an ordinary maze, and nearly all in one of rings, be they round or square. */
static double ringed_share(const floor_plan *plan, point middle)
{
    const double most = 2.0 * plan->corridor;
    const rect area = rect_grown((rect){middle.x, middle.y, 1, 1},
                                 (int32_t)(RINGS_WITHIN * shorter_side(plan->box)));
    double round = 4, votes = 8; /* so that a few votes say little */
    for (uint32_t i = 0; i < RING_SAMPLES; i++) {
        const point at = scattered_point(area, i);
        const double length = point_distance(at, middle);
        if (length < most || 2 * length > area.width || !plane_has(&plan->floor, at)) continue;
        const position out = {(at.x - middle.x) / length, (at.y - middle.y) / length};
        round += span_along(&plan->floor, at, (position){-out.y, out.x}, most) >
                 span_along(&plan->floor, at, out, most);
        votes++;
    }
    return round / votes;
}

static point along_ray(rect box, position ray, double reach)
{
    return point_plus(rect_middle(box), (point){(int32_t)(ray.x * reach * box.width),
                                                (int32_t)(ray.y * reach * box.height)});
}

/* Whether the floor fills an ellipse, leaving aside a little that hangs on it. The outline cannot
 * tell, since the ground round a maze may be of one piece with its walls. */
static bool is_round(const floor_plan *plan, const position rays[RAYS])
{
    size_t misses = 0;
    point near;
    for (size_t i = 0; i < RAYS; i++)
        misses += plane_has(&plan->main, along_ray(plan->box, rays[i], 0.55)) ||
                  !plane_nearest(&plan->main, along_ray(plan->box, rays[i], 0.45),
                                 plan->wall + plan->corridor / 2.0, &near);
    /* Those rays may all meet walls, if the walls are thick. */
    for (size_t i = RAYS / 8; i < RAYS; i += RAYS / 4)
        misses += plane_nearest(&plan->main, along_ray(plan->box, rays[i], 0.62),
                                0.08 * shorter_side(plan->box), &near);
    return misses <= 1;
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

static double radius_at(const plane *floor, point at, const position rays[RAYS], double most)
{
    for (size_t ray = 0; ray < RAYS; ray++)
        most = fmin(most, room_along(floor, at, rays[ray], most));
    return most;
}

/* Among places as roomy as each other, the most central. */
bool find_centre(const end_search *maze, candidate_list *list)
{
    const floor_plan *plan = maze->plan;
    const point middle = centre_of_mass(&plan->inside);
    const int32_t side = shorter_side(plan->box),
                  reach = (int32_t)fmax(CENTRE_WITHIN * side, plan->corridor),
                  stride = reach / 5 + 1;
    position rays[RAYS];
    for (size_t ray = 0; ray < RAYS; ray++)
        rays[ray] =
            (position){cos(2 * M_PI * (double)ray / RAYS), sin(2 * M_PI * (double)ray / RAYS)};
    double best = -INFINITY, radius = 0;
    point centre = middle;
    for (point p = {0, middle.y - reach / stride * stride}; p.y <= middle.y + reach;
         p.y += stride) {
        for (p.x = middle.x - reach / stride * stride; p.x <= middle.x + reach; p.x += stride) {
            if (!plane_has(&plan->main, p)) continue;
            const double room = radius_at(&plan->main, p, rays, side / 4.0),
                         merit = room - point_distance(p, middle) / 3;
            if (merit > best) best = merit, radius = room, centre = p;
        }
    }
    list->ringed = (float)fmax(ringed_share(plan, centre), is_round(plan, rays) ? 0.8 : 0);
    if (radius > 0)
        add_candidate(list, centre, EVIDENCE_CENTRE, 1, 2 * radius / plan->corridor, HUE_INK);
    return true;
}

bool find_rooms(const end_search *maze, candidate_list *list)
{
    const floor_plan *plan = maze->plan;
    plane roomy;
    regions rooms = {0};
    if (!plane_copy(&roomy, &plan->main)) return false;
    drop_thin_parts(&roomy, (int32_t)(LEAST_ROOM * plan->corridor) + 1);
    const bool ok = find_regions(&rooms, &roomy, JOIN_AT_SIDES);
    for (uint32_t i = 0; ok && i < rooms.count && rooms.count <= LEVELS; i++) {
        size_t rivals = 0;
        for (size_t j = 0; j < rooms.count; j++)
            rivals += 2 * rooms.items[j].area > rooms.items[i].area;
        if (rivals <= MOST_ROOMS)
            add_candidate(list, middle_of_region(&rooms, i), EVIDENCE_ROOM, rarity(rivals),
                          sqrt(rooms.items[i].area) / plan->corridor, HUE_INK);
    }
    regions_release(&rooms);
    plane_release(&roomy);
    return ok;
}
