/* Walks with its left hand on a wall. It comes back to where it began unless the goal lies along
 * that wall. The route is the walk without the stretches that it walked back. */
#include "search/methods.h"

enum { UNVISITED = 0, IS_START = UINT8_MAX }; /* any other mark is the link back, plus 1 */

typedef struct {
    const search_task *task;
    search_result *result;
    uint8_t *marks;
    uint32_t here;
} walker;

static bool walk_to(walker *self, uint32_t node)
{
    const uint32_t before = self->here;
    self->here = node;
    if (self->marks[node] != UNVISITED) return true;
    self->marks[node] =
        (uint8_t)(node == before ? IS_START : link_towards(self->task->map, node, before) + 1);
    report_step(self->task->listener, MAZEIMG_STEP_VISIT, node, before);
    return count_visits(self->result, 1);
}

/* The first open side clockwise from the one that has `from` beyond it; NO_WAY if there is no such
 * side, or no open one. */
static uint32_t turn_left(const walker *self, uint32_t from)
{
    const graph *map = self->task->map;
    uint32_t beyond[MOST_LINKS];
    const unsigned sides = map->sides(map->owner, self->here, beyond);
    unsigned side = 0;
    while (side < sides && beyond[side] != from)
        side++;
    for (unsigned turn = 1; side < sides && turn <= sides; turn++)
        if (is_passage(beyond[(side + turn) % sides])) return beyond[(side + turn) % sides];
    return NO_WAY;
}

/* It takes the outer wall if it can, and from an open space first walks until it meets a wall. */
static bool find_first_move(walker *self, uint32_t *move)
{
    const graph *map = self->task->map;
    for (;;) {
        *move = turn_left(self, OUTER_WALL);
        if (*move == NO_WAY) *move = turn_left(self, NO_WAY);
        uint32_t ahead[MOST_LINKS];
        if (*move != NO_WAY || self->here == self->task->goal ||
            !map->links(map->owner, self->here, ahead))
            return true;
        *move = ahead[0];
        if (self->marks[*move] != UNVISITED) return true;
        if (!walk_to(self, *move)) return false;
    }
}

static bool follow_wall(walker *self)
{
    uint32_t first_move;
    if (!walk_to(self, self->here) || !find_first_move(self, &first_move)) return false;
    const uint32_t origin = self->here;
    for (uint32_t move = first_move; move != NO_WAY && self->here != self->task->goal;) {
        const uint32_t before = self->here;
        if (!walk_to(self, move)) return false;
        move = turn_left(self, before);
        if (self->here == origin && move == first_move) break;
    }
    return true;
}

static bool trace_back(const walker *self, index_list *path)
{
    const graph *map = self->task->map;
    for (uint32_t node = self->here, next[MOST_LINKS];; node = next[self->marks[node] - 1]) {
        if (!index_list_push(path, node)) return false;
        if (self->marks[node] == IS_START) break;
        map->links(map->owner, node, next);
    }
    index_list_reverse(path);
    return true;
}

static bool note_island(const search_task *task, search_result *result)
{
    search_result other = {.context = result->context};
    const bool ok =
        search_breadth_first(&(search_task){task->map, task->start, task->goal, NULL}, &other);
    result->missed_island = other.path.count > 0;
    result->was_cancelled = other.was_cancelled;
    free(other.path.items);
    return ok;
}

bool search_along_wall(const search_task *task, search_result *result)
{
    walker self = {task, result, calloc(task->map->node_count, 1), task->start};
    const bool ok =
        self.marks && follow_wall(&self) &&
        (self.here == task->goal ? trace_back(&self, &result->path) : note_island(task, result));
    free(self.marks);
    return ok;
}
