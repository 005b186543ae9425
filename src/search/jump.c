/* Jump point search, after Harabor and Grastien. Among equally short routes it follows the one that
 * makes its diagonal moves first. That one turns only beside the corner of a wall, so the search
 * runs past all other pixels without putting them in its frontier. */
#include "search/jump.h"

#include "search/frontier.h"

typedef struct {
    const plane *floor;
    graph map;
    point goal;
    plane settled;
    index_list history; /* each node that was settled, and then the one before it */
    frontier waiting;
} jump_search;

/* Whether a wall beside a straight run has just ended, on the side `aside`. */
static inline bool opens_beside(const plane *floor, point at, point move, point aside)
{
    const point beside = point_plus(at, aside);
    return plane_has(floor, beside) && !plane_has(floor, point_minus(beside, move));
}

/* The moves to the next pixel at which a route may turn; 0 if a wall comes first. */
static int32_t run_straight(const jump_search *run, point at, point move)
{
    const plane *floor = run->floor;
    const point aside = {move.y, move.x};
    for (int32_t moves = 1; plane_has(floor, at = point_plus(at, move)); moves++)
        if (same_point(at, run->goal) || opens_beside(floor, at, move, aside) ||
            opens_beside(floor, at, move, (point){-aside.x, -aside.y}))
            return moves;
    return 0;
}

static int32_t run_diagonally(const jump_search *run, point at, point move)
{
    for (int32_t moves = 1; can_move_diagonally(run->floor, at, move); moves++) {
        at = point_plus(at, move);
        if (same_point(at, run->goal) || run_straight(run, at, (point){move.x, 0}) ||
            run_straight(run, at, (point){0, move.y}))
            return moves;
    }
    return 0;
}

static bool jump(jump_search *run, const candidate *here, point move)
{
    const point at = pixel_of_node(run->floor, here->node);
    const bool is_diagonal = move.x && move.y;
    const int32_t moves = (is_diagonal ? run_diagonally : run_straight)(run, at, move);
    const point to = {at.x + moves * move.x, at.y + moves * move.y};
    if (moves == 0 || plane_has(&run->settled, to)) return true;
    const uint32_t node = node_of_pixel(run->floor, to);
    const uint64_t cost =
        here->cost + (uint64_t)moves * (is_diagonal ? DIAGONAL_COST : STRAIGHT_COST);
    const uint64_t rest = run->map.estimate(run->floor, node, node_of_pixel(run->floor, run->goal));
    return frontier_push(&run->waiting, (candidate){cost + rest, cost, node, here->node});
}

static point heading_of(point from, point to)
{
    return (point){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

/* A diagonal run may go on along either axis, and a straight one may turn round a wall's end. */
static bool may_follow(const plane *floor, point at, point came, point move)
{
    if (!came.x == !came.y) /* or it is the start */
        return (!came.x || move.x != -came.x) && (!came.y || move.y != -came.y);
    const point aside = {came.x ? 0 : move.x, came.y ? 0 : move.y};
    return came.x * move.x + came.y * move.y >= 0 &&
           (same_point(came, move) || opens_beside(floor, at, came, aside));
}

static bool settle(jump_search *run, const candidate *here)
{
    const point at = pixel_of_node(run->floor, here->node),
                came = heading_of(pixel_of_node(run->floor, here->before), at);
    plane_set(&run->settled, at.x, at.y);
    bool ok =
        index_list_push(&run->history, here->node) && index_list_push(&run->history, here->before);
    for (point move = {0, -1}; move.y <= 1 && !same_point(at, run->goal); move.y++)
        for (move.x = -1; ok && move.x <= 1; move.x++)
            if ((move.x || move.y) && may_follow(run->floor, at, came, move))
                ok = jump(run, here, move);
    return ok;
}

/* A node was settled after the one before it, so one pass back through the history finds them all.
 */
static bool trace_back(const jump_search *run, index_list *path)
{
    point at = run->goal;
    for (size_t i = run->history.count; i > 0; i -= 2) {
        if (run->history.items[i - 2] != node_of_pixel(run->floor, at)) continue;
        const point before = pixel_of_node(run->floor, run->history.items[i - 1]);
        for (; !same_point(at, before); at = point_plus(at, heading_of(at, before)))
            if (!index_list_push(path, node_of_pixel(run->floor, at))) return false;
    }
    if (!index_list_push(path, node_of_pixel(run->floor, at))) return false;
    index_list_reverse(path);
    return true;
}

bool plane_jump_astar(const plane *floor, point start, point goal, search_result *result)
{
    jump_search run = {floor, diagonal_graph(floor, NULL), goal,
                       .waiting.order = LOWEST_RANK_FIRST};
    candidate here = {.node = node_of_pixel(floor, start), .before = node_of_pixel(floor, start)};
    bool ok = plane_create(&run.settled, floor->width, floor->height) &&
              frontier_push(&run.waiting, here);
    while (ok && !plane_has(&run.settled, goal) && frontier_pop(&run.waiting, &here))
        if (!plane_has(&run.settled, pixel_of_node(floor, here.node)))
            ok = count_visits(result, 1) && settle(&run, &here);
    if (ok && plane_has(&run.settled, goal)) ok = trace_back(&run, &result->path);
    plane_release(&run.settled);
    free(run.history.items);
    free(run.waiting.items);
    return ok;
}
