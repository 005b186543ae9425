#include "search/flood.h"

#include "search/flood_both_ends.h"
#include "search/waves.h"

enum { LARGE_FLOOR = 2000000 }; /* pixels from which two floods repay their memory */

static bool end_flood(flood *state, bool ok, const plane *floor, point goal, size_t distance,
                      search_result *result)
{
    if (ok && !is_open(state, address_of(state, goal)))
        ok = trace_flood(state, floor, goal, distance, &result->path);
    flood_release(state);
    return ok;
}

bool plane_bfs(const plane *floor, point start, point goal, search_result *result)
{
    if (rect_area(plane_rect(floor)) >= LARGE_FLOOR)
        return plane_bfs_from_both_ends(floor, start, goal, result);
    wavefront front = {.distance = 0};
    flood *state = &front.state;
    bool ok = begin_wavefront(&front, floor, start);
    const uint32_t target = address_of(state, goal);
    result->visited++;
    while (ok && state->current.count && is_open(state, target))
        ok = advance_wavefront(&front) && count_visits(result, state->current.count);
    return end_flood(state, ok, floor, goal, front.distance, result);
}

static inline void offer(const flood *state, index_list *pixels, uint32_t address)
{
    pixels->items[pixels->count] = address;
    pixels->count += is_open(state, address);
}

/* A move towards the goal leaves a pixel's rank, its distance plus the estimate, as it was, and any
 * other adds 2. So A* needs no heap: one wave holds the lowest rank, and another the next. This
 * walks from a pixel towards the goal for as long as it can, along the row and then the column, and
 * leaves the open pixels that it passes to the waves. Returns how many it settled. */
static size_t run_towards(flood *state, uint32_t address, point goal, size_t rank)
{
    const uint32_t row_length = state->row_length;
    point left = {goal.x - (int32_t)(address % row_length),
                  goal.y + 1 - (int32_t)(address / row_length)};
    const uint32_t across = left.x < 0 ? UINT32_MAX : 1,
                   down = left.y < 0 ? 0 - row_length : row_length;
    index_list *now = &state->current, *later = &state->next;
    left = (point){abs(left.x), abs(left.y)};
    for (size_t settled = 1;; settled++) {
        settle(state, address, rank - (size_t)left.x - (size_t)left.y);
        if (!left.x && !left.y) return settled;
        offer(state, later, address - across);
        offer(state, later, address - down);
        if (left.x && is_open(state, address + across)) {
            offer(state, left.y ? now : later, address + down);
            address += across, left.x--;
            continue;
        }
        offer(state, later, address + across);
        if (!left.y || !is_open(state, address + down)) {
            offer(state, later, address + down);
            return settled;
        }
        address += down, left.y--;
    }
}

bool plane_astar(const plane *floor, point start, point goal, search_result *result)
{
    flood state = {0};
    bool ok = begin_flood(&state, floor, start);
    const uint32_t target = address_of(&state, goal);
    /* A run only moves towards the goal, and each pixel of it offers at most its other sides. */
    const size_t most_offers = SQUARE_SIDES * ((size_t)floor->width + (size_t)floor->height);
    size_t rank = (size_t)abs(goal.x - start.x) + (size_t)abs(goal.y - start.y);
    while (ok && is_open(&state, target) && state.current.count + state.next.count) {
        if (!state.current.count) swap_waves(&state), rank += 2;
        const uint32_t address = state.current.items[--state.current.count];
        if (is_open(&state, address))
            ok = index_list_reserve(&state.current, state.current.count + most_offers) &&
                 index_list_reserve(&state.next, state.next.count + most_offers) &&
                 count_visits(result, run_towards(&state, address, goal, rank));
    }
    return end_flood(&state, ok, floor, goal, rank, result);
}
