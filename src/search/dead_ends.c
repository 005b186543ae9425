/* Fills each dead end back to its junction. What is left of a perfect maze is its route; loops are
 * left too, so a breadth-first search then picks the way. */
#include "search/methods.h"

typedef struct {
    const graph *whole;
    bool *is_filled;
} remains;

static unsigned remaining_links(const void *owner, uint32_t node, uint32_t next[MOST_LINKS])
{
    const remains *left = owner;
    unsigned count = 0;
    for (unsigned i = 0, all = left->whole->links(left->whole->owner, node, next); i < all; i++)
        if (!left->is_filled[next[i]]) next[count++] = next[i];
    return count;
}

static bool fill_from(remains *left, uint32_t node, const search_task *task, search_result *result)
{
    uint32_t next[MOST_LINKS];
    for (; node != task->start && node != task->goal && remaining_links(left, node, next) == 1;
         node = next[0]) {
        left->is_filled[node] = true;
        report_step(task->listener, MAZEIMG_STEP_VISIT, node, node);
        if (!count_visits(result, 1)) return false;
    }
    return true;
}

bool search_by_filling(const search_task *task, search_result *result)
{
    const graph *map = task->map;
    remains left = {map, calloc(map->node_count, sizeof(bool))};
    bool ok = left.is_filled != NULL;
    for (uint32_t node = 0, beyond[MOST_LINKS]; ok && node < map->node_count; node++)
        if (!left.is_filled[node] && map->sides(map->owner, node, beyond))
            ok = fill_from(&left, node, task, result);
    const graph rest = {.owner = &left, .node_count = map->node_count, .links = remaining_links};
    ok = ok && search_breadth_first(&(search_task){&rest, task->start, task->goal, task->listener},
                                    result);
    free(left.is_filled);
    return ok;
}
