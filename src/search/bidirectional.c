/* A breadth-first search from each end, the smaller wave going next, until they meet. A whole wave
 * is spread at a time, so the first meeting is on a shortest route. */
#include "search/methods.h"

/* A node's mark is 0 until it is reached, and then its side, plus the link that leads back. */
enum { LINK_BITS = 0xF, IS_ROOT = LINK_BITS, FROM_START = 0x10, FROM_GOAL = 0x20 };

typedef struct {
    const search_task *task;
    uint8_t *marks;
    bool have_met;
    uint32_t meeting[2]; /* neighbours, reached from the start and from the goal */
} two_searches;

static uint32_t node_before(const two_searches *run, uint32_t node)
{
    const unsigned link = run->marks[node] & LINK_BITS;
    uint32_t next[MOST_LINKS];
    if (link == IS_ROOT) return node;
    run->task->map->links(run->task->map->owner, node, next);
    return next[link];
}

static bool spread_from(two_searches *run, uint32_t node, index_list *wave)
{
    const graph *map = run->task->map;
    const unsigned side = run->marks[node] & (FROM_START | FROM_GOAL);
    uint32_t next[MOST_LINKS];
    if (run->task->listener)
        report_step(run->task->listener, MAZEIMG_STEP_VISIT, node, node_before(run, node));
    for (unsigned i = 0, count = map->links(map->owner, node, next); i < count; i++) {
        if (run->marks[next[i]] & side) continue;
        if (run->marks[next[i]]) {
            run->have_met = true;
            run->meeting[side == FROM_GOAL] = node;
            run->meeting[side != FROM_GOAL] = next[i];
            return true;
        }
        run->marks[next[i]] = (uint8_t)(side | link_towards(map, next[i], node));
        report_step(run->task->listener, MAZEIMG_STEP_ENTER, next[i], node);
        if (!index_list_push(wave, next[i])) return false;
    }
    return true;
}

static bool add_way_back(const two_searches *run, uint32_t node, index_list *path)
{
    for (; index_list_push(path, node); node = node_before(run, node))
        if ((run->marks[node] & LINK_BITS) == IS_ROOT) return true;
    return false;
}

static bool spread_until_they_meet(two_searches *run, search_result *result)
{
    index_list waves[2] = {{0}, {0}}, next = {0};
    bool ok =
        index_list_push(&waves[0], run->task->start) && index_list_push(&waves[1], run->task->goal);
    for (bool side = true; ok && !run->have_met && waves[0].count && waves[1].count;) {
        side = waves[0].count == waves[1].count ? !side : waves[1].count < waves[0].count;
        const index_list spent = waves[side];
        next.count = 0;
        for (size_t i = 0; ok && !run->have_met && i < spent.count; i++)
            ok = count_visits(result, 1) && spread_from(run, spent.items[i], &next);
        waves[side] = next;
        next = spent;
    }
    free(waves[0].items);
    free(waves[1].items);
    free(next.items);
    return ok;
}

bool search_from_both_ends(const search_task *task, search_result *result)
{
    if (task->start == task->goal) return search_breadth_first(task, result);
    two_searches run = {.task = task, .marks = calloc(task->map->node_count, 1)};
    if (!run.marks) return false;
    run.marks[task->start] = FROM_START | IS_ROOT;
    run.marks[task->goal] = FROM_GOAL | IS_ROOT;
    bool ok = spread_until_they_meet(&run, result);
    if (ok && run.have_met) {
        ok = add_way_back(&run, run.meeting[0], &result->path);
        index_list_reverse(&result->path);
        ok = ok && add_way_back(&run, run.meeting[1], &result->path);
    }
    free(run.marks);
    return ok;
}
