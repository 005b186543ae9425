/* A node is settled when it first leaves the frontier. Costs travel in the frontier's entries, so
 * all that a node keeps is which of its links leads back. */
#include "search/frontier.h"
#include "search/methods.h"

enum { UNSETTLED = 0, IS_START = 0xF }; /* any other mark is the link that leads back, plus 1 */

typedef enum { BY_COST = 1, BY_ESTIMATE = 2 } ranking;

typedef struct {
    const graph *map;
    const step_listener *listener;
    unsigned ranks;
    uint32_t goal;
    uint8_t *marks; /* two to a byte */
    frontier waiting;
} search;

static unsigned mark_of(const search *run, uint32_t node)
{
    return (unsigned)run->marks[node / 2] >> node % 2 * 4 & 0xF;
}

static bool enqueue(search *run, const candidate *here, uint32_t next)
{
    const graph *map = run->map;
    const uint64_t cost = here->cost + cost_of_move(map, here->node, next);
    const uint64_t rest = run->ranks & BY_ESTIMATE ? map->estimate(map->owner, next, run->goal) : 0;
    report_step(run->listener, MAZEIMG_STEP_ENTER, next, here->node);
    const uint64_t rank = run->ranks & BY_COST ? cost + rest : rest;
    return frontier_push(&run->waiting, (candidate){rank, cost, next, here->node});
}

static bool settle(search *run, const candidate *here)
{
    report_step(run->listener, MAZEIMG_STEP_VISIT, here->node, here->before);
    uint32_t next[MOST_LINKS];
    const unsigned count = run->map->links(run->map->owner, here->node, next);
    unsigned mark = IS_START;
    for (unsigned i = 0; i < count; i++) {
        if (next[i] == here->before)
            mark = i + 1;
        else if (here->node != run->goal && mark_of(run, next[i]) == UNSETTLED &&
                 !enqueue(run, here, next[i]))
            return false;
    }
    run->marks[here->node / 2] |= (uint8_t)(mark << here->node % 2 * 4);
    return true;
}

static bool trace_back(const search *run, index_list *path)
{
    for (uint32_t node = run->goal;;) {
        if (!index_list_push(path, node)) return false;
        if (mark_of(run, node) == IS_START) break;
        uint32_t next[MOST_LINKS];
        run->map->links(run->map->owner, node, next);
        node = next[mark_of(run, node) - 1];
    }
    index_list_reverse(path);
    return true;
}

/* `goals`, unless NULL, has a bit for each node, and the first of those to be settled is the goal.
 */
static bool search_for_any(const search_task *task, frontier_order order, unsigned ranks,
                           const uint8_t *goals, search_result *result)
{
    const uint32_t start = task->start;
    search run = {.map = task->map,
                  .listener = task->listener,
                  .ranks = ranks,
                  .goal = task->goal,
                  .marks = calloc(task->map->node_count / 2 + 1, 1),
                  .waiting = {.order = order}};
    candidate here = {.node = start, .before = start};
    bool ok = run.marks && frontier_push(&run.waiting, here);
    while (ok && mark_of(&run, run.goal) == UNSETTLED && frontier_pop(&run.waiting, &here)) {
        if (mark_of(&run, here.node) != UNSETTLED) continue;
        if (goals && goals[here.node / 8] >> here.node % 8 & 1) run.goal = here.node;
        ok = count_visits(result, 1) && settle(&run, &here);
    }
    if (ok && mark_of(&run, run.goal) != UNSETTLED) ok = trace_back(&run, &result->path);
    free(run.marks);
    free(run.waiting.items);
    return ok;
}

static bool search_in_order(const search_task *task, frontier_order order, unsigned ranks,
                            search_result *result)
{
    return search_for_any(task, order, ranks, NULL, result);
}

mazeimg_status find_nearest_goal(mazeimg_context *context, const graph *map, uint32_t start,
                                 const index_list *goals, uint32_t *nearest)
{
    search_result found = {.context = context};
    uint8_t *bits = calloc(map->node_count / 8 + 1, 1);
    for (size_t i = 0; bits && i < goals->count; i++)
        bits[goals->items[i] / 8] |= (uint8_t)(1U << goals->items[i] % 8);
    const bool ok =
        bits && search_for_any(&(search_task){map, start, goals->items[0], NULL},
                               map->cost || map->weights ? LOWEST_RANK_FIRST : FIRST_IN_FIRST,
                               BY_COST, bits, &found);
    if (ok && found.path.count) *nearest = found.path.items[found.path.count - 1];
    free(bits);
    free(found.path.items);
    return ok ? MAZEIMG_OK : status_of_search(&found);
}

bool search_breadth_first(const search_task *task, search_result *result)
{
    return search_in_order(task, FIRST_IN_FIRST, 0, result);
}

bool search_depth_first(const search_task *task, search_result *result)
{
    return search_in_order(task, LAST_IN_FIRST, 0, result);
}

bool search_dijkstra(const search_task *task, search_result *result)
{
    return search_in_order(task, LOWEST_RANK_FIRST, BY_COST, result);
}

bool search_astar(const search_task *task, search_result *result)
{
    return search_in_order(task, LOWEST_RANK_FIRST, BY_COST | BY_ESTIMATE, result);
}

bool search_greedy(const search_task *task, search_result *result)
{
    return search_in_order(task, LOWEST_RANK_FIRST, BY_ESTIMATE, result);
}
