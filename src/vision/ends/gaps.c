/* Openings in the outer wall: where the floor meets the outline. */
#include "vision/ends/candidates.h"

/* In corridors. A narrower opening is a flaw in the wall, and a wider one a missing wall. */
static const double NARROWEST_GAP = 0.08, PLAIN_GAP = 0.3, WIDEST_GAP = 6;

/* The floor in a dent of the outer wall is all mouth. That behind a blocked gap goes deeper. */
static bool leads_in(const end_search *maze, point mouth, double width, mesh_walk *walk, bool *deep)
{
    const uint32_t node = mesh_node_at(maze->net, mouth);
    if (!walk_from(walk, maze->net, &node, 1)) return false;
    *deep = walk->moves[furthest_node(walk)] * (double)maze->net->block > 1.1 * width;
    return true;
}

static double clearance_at(const floor_plan *plan, point p)
{
    point wall;
    return plane_nearest(&plan->walls, p, plan->corridor, &wall) ? point_distance(p, wall)
                                                                 : plan->corridor;
}

/* Among triangles or hexagons, a mouth may take in the notch beside a gap, and its middle then lies
 * before a wall. */
static point point_before_gap(const floor_plan *plan, const regions *mouths, uint32_t which,
                              point middle)
{
    const region *mouth = &mouths->items[which];
    const int32_t length = longer_side(mouth->box);
    point best = middle;
    if (4 * length < 5 * plan->corridor || length > 2 * plan->corridor) return middle;
    double most = 1.1 * clearance_at(plan, middle);
    const run *each = &mouths->runs[mouth->first_run];
    for (uint32_t left = mouth->runs; left > 0; left -= each++->region == which) {
        for (point p = {each->from, each->y}; each->region == which && p.x < each->to; p.x++) {
            const double room =
                point_distance(p, middle) < length / 4.0 ? clearance_at(plan, p) : 0;
            if (room > most) most = room, best = p;
        }
    }
    return best;
}

static bool list_gaps(const end_search *maze, const plane *floor, bool is_main,
                      candidate_list *list)
{
    const floor_plan *plan = maze->plan;
    regions mouths = {0};
    mesh_walk walk = {0};
    bool ok = find_mouths(&mouths, &plan->inside, floor);
    for (uint32_t i = 0; ok && i < mouths.count && (is_main || i < MOST_CANDIDATES); i++) {
        const rect box = mouths.items[i].box;
        const double width = point_distance((point){1, 1}, (point){box.width, box.height}) + 1,
                     size = width / plan->corridor;
        if (size < NARROWEST_GAP || (size < PLAIN_GAP && width < 4)) continue;
        const point middle = middle_of_region(&mouths, i);
        bool counts = is_main;
        list->gap_count += is_main && size >= PLAIN_GAP;
        if (!is_main && !plane_has(&plan->main, middle))
            ok = leads_in(maze, middle, width, &walk, &counts);
        if (counts && size <= WIDEST_GAP)
            add_candidate(list, point_before_gap(plan, &mouths, i, middle), EVIDENCE_GAP,
                          fmin(1, 1.5 * fmin(size, 1 / size)), size, HUE_INK);
    }
    walk_release(&walk);
    regions_release(&mouths);
    return ok;
}

/* A maze that lacks a gap may be a blocked one, in which that gap opens on another floor. */
bool find_gaps(const end_search *maze, candidate_list *list)
{
    const bool ok = list_gaps(maze, &maze->plan->main, true, list) &&
                    (list->gap_count > 1 || list_gaps(maze, &maze->plan->floor, false, list));
    /* A board that is open all round has no outer wall for them to be gaps in. A few openings
     * between thin walls are those of a cropped maze. */
    const size_t most =
        maze->plan->corridor > 5 * maze->plan->wall ? 3 * MOST_PLAIN_GAPS : MOST_PLAIN_GAPS;
    if (maze->plan->is_board && list->gap_count > most) list->count = 0;
    return ok;
}
