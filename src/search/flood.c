/* On a square lattice, neighbours' distances from the start differ by exactly one. So the second
 * bit of a distance is enough to tell the neighbour that leads back (d - 1) from one that leads on
 * (d + 1), and a pixel needs two bits in all: that one, and whether it has been reached. */
#include "search/flood.h"

/* The same 64 pixels of both planes lie side by side, so that a visit touches one cache line. */
typedef struct {
    uint64_t open; /* floor that has not been reached */
    uint64_t phase;
} pixel_word;

typedef struct {
    size_t *items;
    size_t count, capacity;
} wave;

/* Pixels are addressed by their bit number. A closed row above and below and a closed bit after
 * each row spare the inner loop all checks of the edges. */
typedef struct {
    pixel_word *words;
    size_t row_bits;
    wave current, next;
} flood;

static size_t address_of(const flood *state, point pixel)
{
    return ((size_t)pixel.y + 1) * state->row_bits + (size_t)pixel.x;
}

static bool is_open(const flood *state, size_t address)
{
    return state->words[address / WORD_BITS].open >> address % WORD_BITS & 1;
}

static bool phase_at(const flood *state, size_t address)
{
    return state->words[address / WORD_BITS].phase >> address % WORD_BITS & 1;
}

static bool phase_of_distance(size_t distance)
{
    return distance >> 1 & 1;
}

static bool reserve(wave *pixels, size_t needed)
{
    if (needed <= pixels->capacity) return true;
    size_t *items = array_reserve(pixels->items, &pixels->capacity, needed, sizeof *items);
    if (items) pixels->items = items;
    return items != NULL;
}

static bool begin_flood(flood *state, const plane *floor, point start)
{
    const size_t stride = (size_t)floor->width / WORD_BITS + 1;
    state->row_bits = stride * WORD_BITS;
    state->words = calloc(((size_t)floor->height + 2) * stride, sizeof(pixel_word));
    if (!state->words || !reserve(&state->current, 1)) return false;
    for (int32_t y = 0; y < floor->height; y++)
        for (size_t i = 0; i < floor->stride; i++)
            state->words[((size_t)y + 1) * stride + i].open = plane_row(floor, y)[i];
    state->current.items[state->current.count++] = address_of(state, start);
    return true;
}

static inline void settle(flood *state, size_t address, size_t distance)
{
    pixel_word *word = &state->words[address / WORD_BITS];
    word->open &= ~(UINT64_C(1) << address % WORD_BITS);
    word->phase |= (uint64_t)phase_of_distance(distance) << address % WORD_BITS;
}

static inline void offer(const flood *state, wave *pixels, size_t address)
{
    pixels->items[pixels->count] = address;
    pixels->count += is_open(state, address);
}

static void swap_waves(flood *state)
{
    const wave done = state->current;
    state->current = state->next;
    state->next = done;
}

/* Without a branch, since in a maze it would be mispredicted half the time: the address is always
 * written, and kept only if the pixel was open. */
static inline size_t *reach(pixel_word *words, size_t address, uint64_t phase, size_t *out)
{
    pixel_word *word = &words[address / WORD_BITS];
    const uint64_t bit = word->open & UINT64_C(1) << address % WORD_BITS;
    word->open ^= bit;
    word->phase |= bit & phase;
    *out = address;
    return out + (bit != 0);
}

static bool advance(flood *state, size_t distance)
{
    if (!reserve(&state->next, SQUARE_SIDES * state->current.count + 1)) return false;
    const uint64_t phase = phase_of_distance(distance) ? UINT64_MAX : 0;
    const size_t row_bits = state->row_bits;
    const wave done = state->current;
    pixel_word *words = state->words;
    size_t *out = state->next.items;
    for (size_t i = 0; i < done.count; i++) {
        const size_t address = done.items[i];
        out = reach(words, address - row_bits, phase, out);
        out = reach(words, address - 1, phase, out);
        out = reach(words, address + 1, phase, out);
        out = reach(words, address + row_bits, phase, out);
    }
    state->next.count = (size_t)(out - state->next.items);
    swap_waves(state);
    return true;
}

static bool leads_back(const flood *state, const plane *floor, point pixel, size_t distance)
{
    if (!plane_has(floor, pixel)) return false;
    const size_t address = address_of(state, pixel);
    return !is_open(state, address) && phase_at(state, address) == phase_of_distance(distance);
}

/* Keeps its heading where it can, which gives the path few corners. */
static bool trace_back(const flood *state, const plane *floor, point goal, size_t distance,
                       index_list *path)
{
    static const point moves[SQUARE_SIDES] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    if (!index_list_reserve(path, distance + 1)) return false;
    uint32_t *nodes = path->items;
    path->count = distance + 1;
    point here = goal;
    nodes[distance] = node_of_pixel(floor, here);
    for (size_t heading = 0; distance-- > 0;) {
        while (!leads_back(state, floor, point_plus(here, moves[heading]), distance))
            heading = (heading + 1) % SQUARE_SIDES;
        here = point_plus(here, moves[heading]);
        nodes[distance] = node_of_pixel(floor, here);
    }
    return true;
}

static bool end_flood(flood *state, bool ok, const plane *floor, point goal, size_t distance,
                      search_result *result)
{
    if (ok && !is_open(state, address_of(state, goal)))
        ok = trace_back(state, floor, goal, distance, &result->path);
    free(state->words);
    free(state->current.items);
    free(state->next.items);
    return ok;
}

bool plane_bfs(const plane *floor, point start, point goal, search_result *result)
{
    flood state = {0};
    bool ok = begin_flood(&state, floor, start);
    const size_t target = address_of(&state, goal);
    size_t distance = 0;
    result->visited++;
    if (ok) settle(&state, state.current.items[0], 0);
    while (ok && state.current.count && is_open(&state, target))
        ok = advance(&state, ++distance) && count_visits(result, state.current.count);
    return end_flood(&state, ok, floor, goal, distance, result);
}

/* A move towards the goal leaves a pixel's rank, its distance plus the estimate, as it was, and any
 * other adds 2. So A* needs no heap: one wave holds the lowest rank, and another the next. This
 * walks from a pixel towards the goal for as long as it can, along the row and then the column, and
 * leaves the open pixels that it passes to the waves. Returns how many it settled. */
static size_t run_towards(flood *state, size_t address, point goal, size_t rank)
{
    const size_t row_bits = state->row_bits;
    point left = {goal.x - (int32_t)(address % row_bits),
                  goal.y + 1 - (int32_t)(address / row_bits)};
    const size_t across = left.x < 0 ? SIZE_MAX : 1, down = left.y < 0 ? 0 - row_bits : row_bits;
    wave *now = &state->current, *later = &state->next;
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
    const size_t target = address_of(&state, goal);
    /* A run only moves towards the goal, and each pixel of it offers at most its other sides. */
    const size_t most_offers = SQUARE_SIDES * ((size_t)floor->width + (size_t)floor->height);
    size_t rank = (size_t)abs(goal.x - start.x) + (size_t)abs(goal.y - start.y);
    while (ok && is_open(&state, target) && state.current.count + state.next.count) {
        if (!state.current.count) swap_waves(&state), rank += 2;
        const size_t address = state.current.items[--state.current.count];
        if (is_open(&state, address))
            ok = reserve(&state.current, state.current.count + most_offers) &&
                 reserve(&state.next, state.next.count + most_offers) &&
                 count_visits(result, run_towards(&state, address, goal, rank));
    }
    return end_flood(&state, ok, floor, goal, rank, result);
}
