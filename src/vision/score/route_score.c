#include "vision/score/route_score.h"

#include "search/block_walk.h"
#include "vision/score/check.h"
#include "vision/score/network.h"
#include "vision/shapes/morphology.h"

static const double SAME_END = 3;    /* corridors of walking from a given point to a candidate */
static const double SURE_PAIR = 7;   /* log odds, beyond which more says nothing */
static const double ALONG_RIM = 0.7; /* of a route */
static const double SQUEEZE = 0.4;   /* corridors */

point find_stop(const proposal *maze, waypoint stop, int32_t scale)
{
    return stop.is_name ? find_named_point(&maze->plan, &maze->ends, stop.at)
                        : snap_to_floor(&maze->plan, &maze->ends,
                                        (point){stop.at.x / scale, stop.at.y / scale});
}

/* Makes a given point the last candidate, with the weight of a clear mark, and with the evidence of
 * any that it stands at. Sets `same` to that one. */
static bool add_given(candidate_list *ends, const proposal *maze, point given, size_t *same)
{
    const uint32_t node = mesh_node_at(&maze->net, given);
    mesh_walk walk = {0};
    if (node != NO_NODE && !walk_from(&walk, &maze->net, &node, 1)) return false;
    const size_t last = min_size(ends->count, MOST_CANDIDATES - 1);
    double nearest = SAME_END * maze->plan.corridor;
    *same = ANY_CANDIDATE;
    for (size_t i = 0; i < last; i++) {
        const point at = ends->items[i].at;
        const uint32_t moves = walk.moves ? walk.moves[mesh_node_at(&maze->net, at)] : 0;
        const float apart = moves == NO_WALK ? -1 : (float)moves * (float)maze->net.block;
        const double distance = walk.moves ? apart : point_distance(at, given);
        ends->walks[i][last] = ends->walks[last][i] = apart;
        if (distance >= 0 && distance <= nearest) nearest = distance, *same = i;
    }
    walk_release(&walk);
    if (*same != ANY_CANDIDATE && first_evidence(&ends->items[*same]) <= EVIDENCE_TIP) return true;
    ends->items[last] = (end_candidate){given,     {[EVIDENCE_MARK] = 1}, 0.7F,
                                        HUE_GREEN, {1, 0.8F, 1, 0, 1, 1}, .elbow_room = 0.7F};
    ends->count = last + 1;
    *same = last;
    return true;
}

/* From a point within a maze that shows both its ends, the way is on to its end or back to its
 * start. */
static bool choose_other_end(route_score *result, const proposal *maze, size_t open, end_pair *pair)
{
    candidate_list ends = maze->ends;
    size_t given;
    if (!add_given(&ends, maze, result->ends[!open].at, &given)) return false;
    const end_pair own = choose_pair(maze, &maze->ends, ANY_CANDIDATE),
                   with_given = choose_pair(maze, &ends, given);
    *pair = own.odds > 0 && own.which[0] != given && own.which[1] != given ? own : with_given;
    if (pair->found)
        result->ends[open] = ends.items[pair->which[pair->which[open] == given ? !open : open]];
    return true;
}

static bool choose_ends(route_score *result, const proposal *maze, const itinerary *asked,
                        int32_t scale)
{
    const bool given[] = {asked->has_start, asked->has_end};
    double moved = 0;
    for (size_t i = 0; i < 2; i++) {
        if (!given[i]) continue;
        const waypoint stop = asked->stops[i ? asked->count - 1 : 0];
        result->ends[i].at = find_stop(maze, stop, scale);
        if (!stop.is_name)
            moved = fmax(moved, point_distance(result->ends[i].at,
                                               (point){stop.at.x / scale, stop.at.y / scale}));
    }
    end_pair pair = {.found = true};
    if (!given[0] && !given[1]) {
        pair = choose_pair(maze, &maze->ends, ANY_CANDIDATE);
        for (size_t i = 0; i < 2 && pair.found; i++)
            result->ends[i] = maze->ends.items[pair.which[i]];
    } else if (given[0] != given[1] && !choose_other_end(result, maze, given[0], &pair)) {
        return false;
    }
    result->has_ends = pair.found;
    result->features[ROUTE_GIVEN] = given[0] && given[1];
    result->features[ROUTE_PAIR] = (float)fmax(fmin(pair.odds, SURE_PAIR), -SURE_PAIR);
    result->features[ROUTE_LEAD] = (float)pair.lead;
    result->features[ROUTE_OFF_FLOOR] = sqrtf((float)fmin(moved / maze->plan.corridor, 25));
    return true;
}

/* Sets two features: how much longer the route is on a stricter floor, and whether it has none. */
static bool measure_detour(route_score *result, const proposal *maze, const plane *floor,
                           size_t feature)
{
    const int32_t corridor = maze->plan.corridor;
    point ends[2];
    uint32_t moves = NO_WALK;
    if (plane_count(floor) == plane_count(&maze->plan.floor)) return true;
    if (plane_nearest(floor, result->ends[0].at, 2 * corridor, &ends[0]) &&
        plane_nearest(floor, result->ends[1].at, 2 * corridor, &ends[1]) &&
        !count_block_crossings(floor, maze->net.block, ends[0], ends[1], &moves))
        return false;
    const double longer = (moves * (double)maze->net.block + corridor) / (result->walk + corridor);
    result->features[feature] = moves == NO_WALK ? 0 : (float)fmin(fabs(log(longer)), 0.7);
    result->features[feature + 1] = moves == NO_WALK;
    return true;
}

/* Ink that the plan has left on its floor may make the line longer, or leave it no way. */
static bool check_route(route_score *result, const proposal *maze)
{
    const point stops[] = {result->ends[0].at, result->ends[1].at};
    plane floor;
    if (!maze->barriers.words) return true;
    if (!plane_copy(&floor, &maze->barriers)) return false;
    clear_at_stops(&floor, stops, COUNT_OF(stops), maze->plan.corridor);
    plane_invert(&floor);
    plane_intersect(&floor, &maze->plan.floor);
    const bool ok = measure_detour(result, maze, &floor, ROUTE_INK_DETOUR);
    plane_release(&floor);
    return ok;
}

static bool meets_edge(const plane *edges, point from, point to)
{
    while (!plane_has(edges, from) && !same_point(from, to)) {
        if (abs(to.x - from.x) > abs(to.y - from.y))
            from.x += to.x > from.x ? 1 : -1;
        else
            from.y += to.y > from.y ? 1 : -1;
    }
    return plane_has(edges, from);
}

/* Whatever read the plan, a route that crosses lines of the picture now and then is suspect. */
static void count_crossings(route_score *result, const proposal *maze, const index_list *way)
{
    float all = 0, off_things = 0;
    for (size_t i = 1; i < way->count; i++) {
        const point from = maze->net.places[way->items[i - 1]],
                    to = maze->net.places[way->items[i]];
        if (!meets_edge(&maze->stray_edges, from, to)) continue;
        all++;
        off_things += !plane_has(&maze->things, from) && !plane_has(&maze->things, to);
    }
    result->features[ROUTE_CROSSINGS] = log1pf(fminf(all, 20));
    result->features[ROUTE_CROSSING_RATE] = all / (float)way->count;
    result->features[ROUTE_OFF_THINGS] = log1pf(fminf(off_things, 20));
}

typedef struct {
    route_score *result;
    const proposal *maze;
    const index_list *way;
} surroundings;

static bool measure_narrow_detour(route_score *result, const proposal *maze)
{
    plane roomy;
    if (!plane_copy(&roomy, &maze->plan.floor)) return false;
    shrink_square(&roomy, (int32_t)(SQUEEZE / 2 * maze->plan.corridor));
    if (maze->answer.words) plane_add(&roomy, &maze->answer);
    const bool ok = measure_detour(result, maze, &roomy, ROUTE_NARROW_DETOUR);
    plane_release(&roomy);
    return ok;
}

static bool measure_ground(route_score *result, const proposal *maze, const index_list *way)
{
    plane rim = {0};
    const bool ok = find_rim(&rim, &maze->plan.inside);
    if (ok) grow_square(&rim, maze->plan.corridor * 3 / 2 + maze->plan.wall);
    for (size_t i = 0; ok && i < way->count; i++) {
        const point p = maze->net.places[way->items[i]];
        const bool is_on_rim =
            plane_has(&rim, p) || (maze->island.width && !rect_contains(maze->island, p));
        result->features[ROUTE_ON_RIM] += (float)is_on_rim / (float)way->count;
        result->features[ROUTE_ON_THINGS] += (float)plane_has(&maze->things, p) / (float)way->count;
    }
    count_crossings(result, maze, way);
    plane_release(&rim);
    return ok;
}

/* Each task sets features of its own. */
enum { SURROUNDING_TASKS = 4 };
static bool measure_surroundings(void *shared, size_t task)
{
    const surroundings *of = shared;
    switch (task) {
    case 0: return measure_narrow_detour(of->result, of->maze);
    case 1: return measure_detour(of->result, of->maze, &of->maze->wary_floor, ROUTE_FAINT_DETOUR);
    case 2: return check_route(of->result, of->maze);
    default: return measure_ground(of->result, of->maze, of->way);
    }
}

/* Side passages are the pieces into which the floor falls once the route's own corridor is gone. */
static size_t count_turnings(const mesh *net, const mesh_walk *from_route, uint32_t depth)
{
    size_t count = 0;
    for (uint32_t i = 0; i < from_route->reached; i++)
        count += from_route->moves[from_route->order[i]] == depth;
    return count * (size_t)net->block;
}

static bool measure_route(route_score *result, const proposal *maze, index_list *way,
                          thread_pool *threads)
{
    const mesh *net = &maze->net;
    const double corridor = maze->plan.corridor;
    const uint32_t from = mesh_node_at(net, result->ends[1].at),
                   to = mesh_node_at(net, result->ends[0].at);
    float *out = result->features;
    mesh_walk walk = {0};
    bool ok = walk_from(&walk, net, &from, 1);
    out[ROUTE_BLOCKED] = result->is_blocked = ok && walk.moves[to] == NO_WALK;
    out[ROUTE_REACHED] = (float)walk.reached / (float)net->count;
    if (ok && result->is_blocked && (ok = walk_from(&walk, net, &to, 1)))
        out[ROUTE_REACHED] += (float)walk.reached / (float)net->count;
    if (ok && !result->is_blocked) {
        result->walk = walk.moves[to] * (double)net->block;
        ok = trace_walk(&walk, net, to, way) && walk_from(&walk, net, way->items, way->count) &&
             run_tasks(threads, measure_surroundings, &(surroundings){result, maze, way},
                       SURROUNDING_TASKS);
        const size_t mouths =
            ok ? count_turnings(net, &walk, (uint32_t)(2 * corridor / net->block) + 1) : 0;
        out[ROUTE_LENGTH] = log1pf((float)fmin(result->walk / corridor, 300));
        out[ROUTE_OF_LONGEST] = (float)fmin(result->walk / maze->longest_walk, 1);
        out[ROUTE_WINDING] = logf(
            (float)fmin((result->walk + corridor) /
                            (point_distance(result->ends[0].at, result->ends[1].at) + corridor),
                        12));
        out[ROUTE_TURNINGS] = log1pf((float)fmin((double)mouths / corridor, 100));
    }
    walk_release(&walk);
    return ok;
}

bool score_route(route_score *result, const proposal *maze, const itinerary *asked, int32_t scale,
                 index_list *way, thread_pool *threads)
{
    *result = (route_score){.odds = -INFINITY};
    memcpy(result->features, maze->features, sizeof maze->features);
    result->features[ROUTE_MAZE] = (float)fmax(maze->maze_odds, UNLIKELY_MAZE);
    if (!choose_ends(result, maze, asked, scale)) return false;
    if (!result->has_ends) return true;
    /* Pixels that were read exactly leave only the ends in doubt, and two gaps alone do not. */
    if (maze->reader == READER_EXACT) {
        result->odds =
            result->features[ROUTE_GIVEN] > 0 ||
                    (maze->ends.count == 2 && (maze->ends.gap_count == 2 || maze->ends.is_typed))
                ? INFINITY
                : result->features[ROUTE_PAIR];
        return true;
    }
    index_list own = {0};
    const bool ok = measure_route(result, maze, way ? way : &own, threads);
    free(own.items);
    result->odds = log_odds(&route_network, result->features);
    if (crosses_ink(result)) result->odds = -INFINITY;
    /* Between a maze and its frame lies the way round the outside, which is never the route. */
    if (maze->island.width && result->features[ROUTE_ON_RIM] > ALONG_RIM)
        result->odds = fmin(result->odds, UNLIKELY_MAZE);
    /* However plain the maze, a route can hardly be likelier than its ends. */
    if (!asked->has_start || !asked->has_end)
        result->odds = fmin(result->odds, result->features[ROUTE_PAIR] + 1);
    return ok;
}
