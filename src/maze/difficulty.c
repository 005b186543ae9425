#include "maze/difficulty.h"

#include <string.h>

/* A choice between ways takes as long as this many moves. */
enum { CHOICE_WORK = 2 };

/* A dead end of up to this many cells is seen at a glance, and costs nothing. */
enum { GLANCE = 2 };

/* The least is a few seconds, and the most about an hour at three moves in two seconds. Powers are
 * made by multiplying, since pow and log may differ between machines. */
static const double LEAST_WORK = 16, TENTH = 1.0662900584785258; /* 1.9 to the power of 0.1 */

/* Of ways that look equally good, the choice must favour no side. */
static uint32_t most_promising(const graph *map, const uint32_t *ways, unsigned count,
                               uint32_t goal)
{
    uint64_t least = UINT64_MAX;
    uint32_t best = ways[0];
    for (unsigned i = 0; i < count; i++) {
        const uint64_t rank = (uint64_t)map->estimate(map->owner, ways[i], goal) << 32 |
                              (uint32_t)(ways[i] * UINT32_C(2654435761));
        if (rank < least) least = rank, best = ways[i];
    }
    return best;
}

typedef struct {
    const graph *map;
    uint8_t *is_seen;
    index_list choices; /* each a node where ways are left, and the moves from the start to it */
    uint64_t work;
} walker;

/* It takes the new way that looks nearest the goal, and from a dead end walks back to its last
 * choice. */
static bool walk(walker *self, uint32_t at, uint32_t goal)
{
    const graph *map = self->map;
    index_list *choices = &self->choices;
    memset(self->is_seen, 0, map->node_count);
    choices->count = 0;
    for (uint32_t depth = 0; at != goal;) {
        uint32_t next[MOST_LINKS];
        unsigned fresh = 0;
        self->is_seen[at] = true;
        for (unsigned i = 0, links = map->links(map->owner, at, next); i < links; i++) {
            next[fresh] = next[i];
            fresh += !self->is_seen[next[i]];
        }
        if (fresh > 1 && !(index_list_push(choices, at) && index_list_push(choices, depth)))
            return false;
        if (fresh) {
            at = fresh > 1 ? most_promising(map, next, fresh, goal) : next[0];
            self->work += fresh > 1 ? 1 + CHOICE_WORK : 1;
            depth++;
        } else if (choices->count) {
            const uint32_t back = depth - choices->items[--choices->count];
            self->work = back > GLANCE ? self->work + back : self->work - back - CHOICE_WORK;
            depth -= back;
            at = choices->items[--choices->count];
        } else {
            break;
        }
    }
    return true;
}

/* People start from either end, and the mean of the two walks owes less to luck than one. */
bool measure_work(const maze *board, double *work)
{
    const graph map = maze_graph(board, NULL);
    const uint32_t start = board->solution.items[0],
                   end = board->solution.items[board->solution.count - 1];
    walker self = {&map, .is_seen = malloc(map.node_count)};
    const bool ok = self.is_seen && walk(&self, start, end) && walk(&self, end, start);
    *work = (double)self.work / 2;
    free(self.is_seen);
    free(self.choices.items);
    return ok;
}

double difficulty_of_work(double work)
{
    double bound = LEAST_WORK * sqrt(TENTH);
    int32_t tenths = 10 * LEAST_DIFFICULTY;
    for (; tenths < 10 * MOST_DIFFICULTY && work > bound; tenths++)
        bound *= TENTH;
    return tenths / 10.0;
}

double work_of_difficulty(double difficulty)
{
    double work = LEAST_WORK;
    for (long tenths = lround(10 * (difficulty - LEAST_DIFFICULTY)); tenths > 0; tenths--)
        work *= TENTH;
    return work;
}
