/* The two tips of a route that is drawn already. It may be dotted, or broken by JPEG, so it is not
 * followed: its tips are its two points that are furthest apart on foot, keeping near to it. */
#include "vision/ends/candidates.h"

static const double SHORTEST_ROUTE = 5;  /* corridors */
static const double CLEAR_ROUTE = 0.6;   /* as a strength */
static const double BLUR = 2;            /* pixels */
static const double SHARP_ENOUGH = 0.25; /* of its sides */

typedef struct {
    const mesh *net;
    index_list nodes; /* that the colour lies on */
    index_list way;   /* between its tips */
    double widest;    /* that a route may be, in corridors */
    size_t routes;    /* that have been found, of any colour */
    double on_floor;  /* the colour's share that is; a grid's lines run over the walls too */
    mesh_walk walk, from_color;
} trail;

/* The blob with most of its runs on the floor, if it has nearly all that are; or else NO_REGION. A
 * window or a page may have the route's colour too. */
static bool find_whole_route(const floor_plan *plan, const regions *blobs, uint32_t *which)
{
    uint32_t *areas = calloc(blobs->count, sizeof *areas), largest = 0;
    double total = 0;
    if (!areas) return false;
    for (const run *each = blobs->runs; each < blobs->runs + blobs->run_count; each++) {
        if (!plane_get(&plan->main, (each->from + each->to) / 2, each->y)) continue;
        total += each->to - each->from;
        areas[each->region] += (uint32_t)(each->to - each->from);
        if (areas[each->region] > areas[largest]) largest = each->region;
    }
    *which = areas[largest] > 0.8 * total ? largest : NO_REGION;
    free(areas);
    return true;
}

/* Counts the pixels of open floor that are beside a run and not of its colour, and those of them
 * that show as edges. */
static void count_sides(const end_search *maze, const plane *color, run part, double counts[2])
{
    const int32_t middle = (part.from + part.to) / 2;
    const point beside[] = {
        {part.from - 1, part.y}, {part.to, part.y}, {middle, part.y - 1}, {middle, part.y + 1}};
    for (const point *p = beside; p < beside + COUNT_OF(beside); p++) {
        point near;
        if (!plane_has(&maze->plan->main, *p) || plane_has(color, *p) ||
            plane_nearest(&maze->plan->walls, *p, 2 * BLUR, &near))
            continue;
        counts[0]++;
        counts[1] += plane_nearest(maze->edges, *p, BLUR, &near);
    }
}

/* A band of a gradient fades into the floor, and a route does not. In narrow corridors there may be
 * no open floor to tell by. */
static bool has_sharp_sides(const end_search *maze, const regions *blobs, bool *is_sharp)
{
    const run *first = blobs->runs, *last = first + blobs->run_count;
    double counts[2] = {1, maze->plan->corridor <= 8 * BLUR};
    plane color;
    if (!plane_create(&color, maze->edges->width, maze->edges->height)) return false;
    for (const run *each = first; each < last; each++)
        plane_fill_rect(&color, (rect){each->from, each->y, each->to - each->from, 1}, true);
    for (const run *each = first; each < last; each++)
        count_sides(maze, &color, *each, counts);
    *is_sharp = counts[1] >= SHARP_ENOUGH * counts[0];
    plane_release(&color);
    return true;
}

/* Stray spots of the route's colour are left out if it is mostly one piece. */
static bool list_nodes(trail *drawn, const floor_plan *plan, const regions *blobs)
{
    uint32_t whole;
    size_t seen = 0;
    drawn->nodes.count = 0;
    if (!find_whole_route(plan, blobs, &whole)) return false;
    for (const run *each = blobs->runs; each < blobs->runs + blobs->run_count; each++) {
        for (int32_t x = each->from; x < each->to && (whole == NO_REGION || each->region == whole);
             x += drawn->net->block) {
            seen += plane_get(&plan->inside, x, each->y);
            if (plane_get(&plan->main, x, each->y) &&
                !index_list_push(&drawn->nodes, mesh_node_at(drawn->net, (point){x, each->y})))
                return false;
        }
    }
    drawn->on_floor = (double)drawn->nodes.count / (double)max_size(seen, 1);
    return true;
}

static bool find_furthest(trail *drawn, uint32_t from, uint32_t near, uint32_t *furthest)
{
    if (!walk_in_band(&drawn->walk, drawn->net, from, &drawn->from_color, near)) return false;
    uint32_t last = drawn->walk.reached - 1;
    while (drawn->from_color.moves[drawn->walk.order[last]] > 0)
        last--;
    *furthest = drawn->walk.order[last];
    return true;
}

static double share_within(const mesh_walk *walk, const index_list *nodes, uint32_t moves)
{
    size_t near = 0;
    for (size_t i = 0; i < nodes->count; i++)
        near += walk->moves[nodes->items[i]] <= moves;
    return (double)near / (double)nodes->count;
}

/* A route lies all along the way between its tips, and nowhere else. */
static bool add_tips(trail *drawn, int32_t corridor, candidate_list *list)
{
    const mesh *net = drawn->net;
    const uint32_t near = (uint32_t)(corridor * 3 / 2 / net->block);
    uint32_t tips[2];
    drawn->way.count = 0;
    if (!walk_from(&drawn->from_color, net, drawn->nodes.items, drawn->nodes.count) ||
        !find_furthest(drawn, drawn->nodes.items[drawn->nodes.count / 2], near, &tips[0]) ||
        !find_furthest(drawn, tips[0], near, &tips[1]) ||
        !trace_walk(&drawn->walk, net, tips[1], &drawn->way))
        return false;
    if ((double)drawn->way.count * net->block < SHORTEST_ROUTE * corridor) return true;
    if ((double)drawn->nodes.count > drawn->widest * corridor * (double)drawn->way.count)
        return true;
    if (!walk_from(&drawn->walk, net, drawn->way.items, drawn->way.count)) return false;
    const double strength = fmin(drawn->on_floor / 0.8, 1) *
                            share_within(&drawn->from_color, &drawn->way, near * 2 / 3) *
                            share_within(&drawn->walk, &drawn->nodes, near);
    /* Or it is one long mark, such as a word. */
    const bool is_long = (double)drawn->way.count * net->block > 2 * SHORTEST_ROUTE * corridor;
    drawn->routes += strength >= CLEAR_ROUTE && is_long;
    for (size_t i = 0; i < 2 && strength >= CLEAR_ROUTE / 2; i++)
        add_candidate(list, net->places[tips[i]], EVIDENCE_TIP, strength * (is_long ? 1 : 0.5), 1,
                      HUE_INK);
    return true;
}

static bool try_color(trail *drawn, const end_search *maze, hue color, candidate_list *list)
{
    const regions *blobs = &maze->objects->blobs[color];
    bool is_sharp = color == HUE_INK && maze->objects->has_trail; /* cells have no sides */
    if (!blobs->count) return true;
    /* Several hues that fill their corridors are a map of distances. */
    drawn->widest = color == HUE_INK && !is_sharp ? 0.7 : INFINITY;
    if (!is_sharp && !has_sharp_sides(maze, blobs, &is_sharp)) return false;
    return !is_sharp || (list_nodes(drawn, maze->plan, blobs) &&
                         (!drawn->nodes.count || add_tips(drawn, maze->plan->corridor, list)));
}

/* JPEG or a gradient may give one route several hues, so all of them together have the last word.
 */
bool find_tips(const end_search *maze, candidate_list *list)
{
    const plane *floor = &maze->plan->main;
    /* What covers nearly all the floor is the floor's own colours. */
    if ((double)plane_count_shared(&maze->objects->all, floor) > 0.75 * (double)plane_count(floor))
        return true;
    trail drawn = {.net = maze->net};
    candidate_list together = *list;
    bool ok = true;
    for (hue color = HUE_RED; ok && color < HUE_INK; color++)
        ok = try_color(&drawn, maze, color, list);
    const size_t of_one_hue = drawn.routes;
    /* A map of distances has a band of each colour, and none is a route. */
    ok = ok && (of_one_hue > 1 || try_color(&drawn, maze, HUE_INK, &together));
    if (of_one_hue > 1 || drawn.routes > of_one_hue) *list = together;
    list->is_solved = of_one_hue <= 1 && drawn.routes > 0;
    free(drawn.nodes.items);
    free(drawn.way.items);
    walk_release(&drawn.walk);
    walk_release(&drawn.from_color);
    return ok;
}
