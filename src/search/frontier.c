#include "search/frontier.h"

#include <string.h>

#include "core/array.h"

/* Among equal ranks the one that has come furthest goes first, so A* crosses an open room in a
 * line instead of filling it. The node settles what is left, for the same route everywhere. */
static bool goes_before(const candidate *a, const candidate *b)
{
    const int is_nearer = (a->cost > b->cost) | ((a->cost == b->cost) & (a->node < b->node));
    return (a->rank < b->rank) | ((a->rank == b->rank) & is_nearer); /* with no branch */
}

static void sift_up(candidate *heap, size_t at, candidate entry)
{
    for (; at > 0 && goes_before(&entry, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static void sift_down(candidate *heap, size_t count, candidate entry)
{
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && goes_before(&heap[child + 1], &heap[child]);
        if (!goes_before(&heap[child], &entry)) break;
        heap[at] = heap[child];
    }
    heap[at] = entry;
}

/* A queue reuses the space that it has left behind once that is half of all. */
static bool make_room(frontier *waiting)
{
    if (waiting->first > waiting->capacity / 2) {
        waiting->end -= waiting->first;
        memmove(waiting->items, waiting->items + waiting->first, waiting->end * sizeof(candidate));
        waiting->first = 0;
        return true;
    }
    candidate *items =
        array_reserve(waiting->items, &waiting->capacity, waiting->end + 1, sizeof *items);
    if (items) waiting->items = items;
    return items != NULL;
}

bool frontier_push(frontier *waiting, candidate entry)
{
    if (waiting->end == waiting->capacity && !make_room(waiting)) return false;
    if (waiting->order == LOWEST_RANK_FIRST)
        sift_up(waiting->items, waiting->end++, entry);
    else
        waiting->items[waiting->end++] = entry;
    return true;
}

bool frontier_pop(frontier *waiting, candidate *entry)
{
    if (waiting->first == waiting->end) return false;
    switch (waiting->order) {
    case FIRST_IN_FIRST: *entry = waiting->items[waiting->first++]; break;
    case LAST_IN_FIRST: *entry = waiting->items[--waiting->end]; break;
    case LOWEST_RANK_FIRST:
        *entry = waiting->items[0];
        waiting->end--;
        sift_down(waiting->items, waiting->end, waiting->items[waiting->end]);
        break;
    }
    return true;
}
