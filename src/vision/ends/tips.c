/* The two tips of a route that is drawn already. It may be dotted, or broken by JPEG, so it is not
 * followed: its tips are its two points that are furthest apart on foot. */
#include "vision/ends/candidates.h"

static const double SHORTEST_ROUTE = 5; /* corridors */
static const double CLEAR_ROUTE = 0.6;  /* as a strength */

typedef struct {
    const mesh *net;
    index_list nodes; /* that the colour lies on */
    index_list way;   /* between its tips */
    size_t routes;    /* that have been found, of any colour */
    double on_floor;  /* the colour's share that is; a grid's lines run over the walls too */
    mesh_walk walk;
} trail;

/* Stray spots of the route's colour are left out if it is mostly one piece. */
static bool list_nodes(trail *drawn, const floor_plan *plan, const regions *blobs)
{
    uint32_t largest = 0;
    double area = 0;
    for (uint32_t i = 0; i < blobs->count; i++) {
        if (!rect_overlap(blobs->items[i].box, plan->box).width) continue;
        if (area == 0 || blobs->items[i].area > blobs->items[largest].area) largest = i;
        area += blobs->items[i].area;
    }
    const bool is_whole = blobs->items[largest].area > 0.8 * area;
    size_t seen = 0;
    drawn->nodes.count = 0;
    for (const run *each = blobs->runs; each < blobs->runs + blobs->run_count; each++) {
        for (int32_t x = each->from; x < each->to && (!is_whole || each->region == largest);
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

static bool find_furthest(trail *drawn, uint32_t from, uint32_t *furthest)
{
    if (!walk_from(&drawn->walk, drawn->net, &from, 1)) return false;
    *furthest = from;
    for (size_t i = 0; i < drawn->nodes.count; i++)
        if (drawn->walk.moves[drawn->nodes.items[i]] > drawn->walk.moves[*furthest])
            *furthest = drawn->nodes.items[i];
    return true;
}

/* Multiplies `strength` by the share of some nodes that is within `moves` of the others. */
static bool weigh_nearness(trail *drawn, const index_list *some, const index_list *others,
                           uint32_t moves, double *strength)
{
    if (!walk_from(&drawn->walk, drawn->net, others->items, others->count)) return false;
    size_t near = 0;
    for (size_t i = 0; i < some->count; i++)
        near += drawn->walk.moves[some->items[i]] <= moves;
    *strength *= (double)near / (double)some->count;
    return true;
}

/* A route lies all along the way between its tips, and nowhere else. */
static bool add_tips(trail *drawn, int32_t corridor, candidate_list *list)
{
    const mesh *net = drawn->net;
    const uint32_t near = (uint32_t)(corridor * 3 / 2 / net->block);
    uint32_t tips[2];
    double strength = fmin(drawn->on_floor / 0.8, 1);
    drawn->way.count = 0;
    if (!find_furthest(drawn, drawn->nodes.items[0], &tips[0]) ||
        !find_furthest(drawn, tips[0], &tips[1]) ||
        !trace_walk(&drawn->walk, net, tips[1], &drawn->way))
        return false;
    if ((double)drawn->way.count * net->block < SHORTEST_ROUTE * corridor) return true;
    if (!weigh_nearness(drawn, &drawn->way, &drawn->nodes, near / 2, &strength) ||
        !weigh_nearness(drawn, &drawn->nodes, &drawn->way, near, &strength))
        return false;
    /* Or it is one long mark, such as a word. */
    const bool is_long = (double)drawn->way.count * net->block > 2 * SHORTEST_ROUTE * corridor;
    drawn->routes += strength >= CLEAR_ROUTE && is_long;
    for (size_t i = 0; i < 2 && strength >= CLEAR_ROUTE / 2; i++)
        add_candidate(list, net->places[tips[i]], EVIDENCE_TIP, strength * (is_long ? 1 : 0.5), 1,
                      HUE_INK);
    return true;
}

bool find_tips(const end_search *maze, candidate_list *list)
{
    trail drawn = {.net = maze->net};
    const candidate_list before = *list;
    bool ok = true;
    for (hue color = HUE_RED; ok && color < HUE_INK; color++) {
        const regions *blobs = &maze->objects->blobs[color];
        ok =
            !blobs->count || (list_nodes(&drawn, maze->plan, blobs) &&
                              (!drawn.nodes.count || add_tips(&drawn, maze->plan->corridor, list)));
    }
    /* A map of distances has a band of each colour, and none is a route. */
    if (drawn.routes > 1) *list = before;
    list->is_solved = drawn.routes == 1;
    free(drawn.nodes.items);
    free(drawn.way.items);
    walk_release(&drawn.walk);
    return ok;
}
