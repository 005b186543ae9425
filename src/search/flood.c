/* On a square lattice, neighbours' distances from the start differ by exactly one. So the second
 * bit of a distance is enough to tell the neighbour that leads back (d - 1) from one that leads on
 * (d + 1), and a pixel needs two bits in all: that one, and whether it has been reached. */
#include "search/flood.h"

#include <string.h>

#include "core/memory.h"

/* A pixel's lower bit is set while it is floor that has not been reached, and the upper one is its
 * phase. */
enum { WORD_PIXELS = WORD_BITS / 2, OPEN = 1, PHASE = 2 };

/* Pixels from which two floods repay their memory, and the rounds that one would take over all. */
enum { LARGE_FLOOR = 2000000, ROUNDS = 256 };

/* A closed row above and below and a closed pixel after each row spare the inner loop all checks of
 * the edges. A pixel's address counts those too. */
typedef struct {
    uint64_t *words;
    uint32_t row_length;
    index_list current, next;
} flood;

static size_t words_in_row(const plane *floor)
{
    return (size_t)floor->width / WORD_PIXELS + 1;
}

bool can_flood(const plane *floor)
{
    return ((uint64_t)floor->height + 2) * words_in_row(floor) * WORD_PIXELS <= UINT32_MAX;
}

static uint32_t address_of(const flood *state, point pixel)
{
    return ((uint32_t)pixel.y + 1) * state->row_length + (uint32_t)pixel.x;
}

static inline unsigned shift_of(uint32_t address)
{
    return address % WORD_PIXELS * 2;
}

static bool is_open(const flood *state, uint32_t address)
{
    return state->words[address / WORD_PIXELS] >> shift_of(address) & OPEN;
}

static bool phase_at(const flood *state, uint32_t address)
{
    return state->words[address / WORD_PIXELS] >> shift_of(address) & PHASE;
}

static bool phase_of_distance(size_t distance)
{
    return distance >> 1 & 1;
}

/* The bits that reaching a pixel at this distance flips. */
static uint64_t flips_at(size_t distance)
{
    return phase_of_distance(distance) ? OPEN | PHASE : OPEN;
}

/* Moves bit i of the lower half to bit 2i. */
static inline uint64_t space_out(uint64_t word)
{
    word &= UINT32_MAX;
    word = (word | word << 16) & UINT64_C(0x0000FFFF0000FFFF);
    word = (word | word << 8) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word | word << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    word = (word | word << 2) & UINT64_C(0x3333333333333333);
    return (word | word << 1) & UINT64_C(0x5555555555555555);
}

VECTORISED static void copy_row(uint64_t *restrict to, const uint64_t *restrict from, int32_t width)
{
    const size_t whole = (size_t)width / WORD_BITS, rest = (size_t)width % WORD_BITS;
    for (size_t i = 0; i < whole; i++) {
        to[2 * i] = space_out(from[i]);
        to[2 * i + 1] = space_out(from[i] >> WORD_PIXELS);
    }
    for (size_t i = 0; i * WORD_PIXELS < rest; i++)
        to[2 * whole + i] = space_out(from[whole] >> i * WORD_PIXELS);
}

static bool begin_flood(flood *state, const plane *floor, point start)
{
    const size_t stride = words_in_row(floor);
    state->row_length = (uint32_t)stride * WORD_PIXELS;
    state->words = calloc_large(((size_t)floor->height + 2) * stride, sizeof *state->words);
    for (int32_t y = 0; state->words && y < floor->height; y++)
        copy_row(state->words + ((size_t)y + 1) * stride, plane_row(floor, y), floor->width);
    return state->words && index_list_push(&state->current, address_of(state, start));
}

/* The pixel is open. */
static inline void settle(flood *state, uint32_t address, size_t distance)
{
    state->words[address / WORD_PIXELS] ^= flips_at(distance) << shift_of(address);
}

static inline void offer(const flood *state, index_list *pixels, uint32_t address)
{
    pixels->items[pixels->count] = address;
    pixels->count += is_open(state, address);
}

static void swap_waves(flood *state)
{
    const index_list done = state->current;
    state->current = state->next;
    state->next = done;
}

/* Which of a pixel's neighbours are open. The level ones have the bits that they have in a word. */
enum { ON_LEFT = 1, ABOVE = 2, BELOW = 4, ON_RIGHT = 16, NEIGHBOURHOODS = 24 };

typedef uint32_t four_moves __attribute__((vector_size(SQUARE_SIDES * sizeof(uint32_t))));

/* For each set of neighbours, what to add to an address to reach them. */
typedef struct {
    four_moves moves[NEIGHBOURHOODS];
    uint8_t counts[NEIGHBOURHOODS];
} move_table;

static move_table list_moves(uint32_t row_length)
{
    const unsigned sides[SQUARE_SIDES] = {ABOVE, ON_LEFT, ON_RIGHT, BELOW};
    const uint32_t moves[SQUARE_SIDES] = {0 - row_length, UINT32_MAX, 1, row_length};
    move_table table = {.counts = {0}};
    for (unsigned open = 0; open < NEIGHBOURHOODS; open++)
        for (size_t i = 0; i < SQUARE_SIDES; i++)
            if (open & sides[i]) table.moves[open][table.counts[open]++] = moves[i];
    return table;
}

static inline unsigned reach(uint64_t *words, uint32_t address, uint64_t flips)
{
    const uint64_t was_open = words[address / WORD_PIXELS] >> shift_of(address) & OPEN;
    words[address / WORD_PIXELS] ^= was_open * flips << shift_of(address);
    return (unsigned)was_open;
}

/* Has no branch on what it finds, which in a maze would be mispredicted half the time. It reads
 * before it writes, since some processors hold each read until earlier writes have an address. */
static inline unsigned reach_neighbours(uint64_t *words, size_t stride, uint32_t address,
                                        uint64_t flips)
{
    uint64_t *middle = words + address / WORD_PIXELS, *upper = middle - stride,
             *lower = middle + stride;
    const unsigned shift = shift_of(address);
    const uint64_t own = (uint64_t)OPEN << shift, above = *upper, level = *middle, below = *lower;
    const uint64_t up = above & own, down = below & own, beside = level & (own << 2 | own >> 2);
    *upper = above ^ up * flips;
    *middle = level ^ beside * flips;
    *lower = below ^ down * flips;
    const unsigned upright = (unsigned)((up >> shift) * ABOVE + (down >> shift) * BELOW);
    if (shift - 2 < WORD_BITS - 4) return upright | (unsigned)(beside >> (shift - 2));
    return upright | (shift ? (beside ? ON_LEFT : 0) | reach(words, address + 1, flips) * ON_RIGHT
                            : (beside ? ON_RIGHT : 0) | reach(words, address - 1, flips) * ON_LEFT);
}

enum { AHEAD = 12 }; /* pixels of a wave whose words are being fetched */

/* Inlined with a constant for `flips`. Returns the end of the next wave. */
static inline __attribute__((always_inline)) uint32_t *
spread(const flood *state, const move_table *table, uint64_t flips)
{
    const size_t stride = state->row_length / WORD_PIXELS;
    uint64_t *words = state->words;
    uint32_t *out = state->next.items;
    for (const uint32_t *pixel = state->current.items, *end = pixel + state->current.count;
         pixel < end; pixel++) {
        const uint32_t address = *pixel;
        const uint64_t *soon = words + pixel[AHEAD] / WORD_PIXELS;
        __builtin_prefetch(soon - stride), __builtin_prefetch(soon),
            __builtin_prefetch(soon + stride);
        const unsigned open = reach_neighbours(words, stride, address, flips);
        const four_moves reached = table->moves[open] + address;
        const size_t count = table->counts[open];
        memcpy(out, &reached, sizeof reached);
        out += count;
    }
    return out;
}

VECTORISED static bool advance(flood *state, const move_table *table, size_t distance)
{
    index_list *wave = &state->current;
    if (!index_list_reserve(&state->next, SQUARE_SIDES * wave->count + 1) ||
        !index_list_reserve(wave, wave->count + AHEAD))
        return false;
    for (size_t i = 0; i < AHEAD; i++)
        wave->items[wave->count + i] = wave->items[0];
    const uint32_t *end = phase_of_distance(distance) ? spread(state, table, OPEN | PHASE)
                                                      : spread(state, table, OPEN);
    state->next.count = (size_t)(end - state->next.items);
    swap_waves(state);
    return true;
}

static bool leads_back(const flood *state, const plane *floor, point pixel, size_t distance)
{
    if (!plane_has(floor, pixel)) return false;
    const uint32_t address = address_of(state, pixel);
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

static void flood_release(flood *state)
{
    free(state->words);
    free(state->current.items);
    free(state->next.items);
}

static bool end_flood(flood *state, bool ok, const plane *floor, point goal, size_t distance,
                      search_result *result)
{
    if (ok && !is_open(state, address_of(state, goal)))
        ok = trace_back(state, floor, goal, distance, &result->path);
    flood_release(state);
    return ok;
}

/* One of two floods that spread in rounds, in which neither looks at the other. */
typedef struct {
    const plane *floor;
    point origin;
    flood state;
    move_table table;
    size_t distance;
    index_list round; /* the wave that the last round began with, and then all that it reached */
    size_t first_count, first_distance; /* of that wave */
    char apart[64];                     /* so that no cache line holds parts of both */
} half;

static bool begin_half(void *shared, size_t which)
{
    half *own = (half *)shared + which;
    if (!begin_flood(&own->state, own->floor, own->origin)) return false;
    own->table = list_moves(own->state.row_length);
    settle(&own->state, own->state.current.items[0], 0);
    return true;
}

static bool add_wave_to_round(half *own)
{
    const index_list *wave = &own->state.current;
    if (!index_list_reserve(&own->round, own->round.count + wave->count)) return false;
    memcpy(own->round.items + own->round.count, wave->items, wave->count * sizeof *wave->items);
    own->round.count += wave->count;
    return true;
}

static bool run_round(void *shared, size_t which)
{
    half *own = (half *)shared + which;
    const size_t enough =
        own->state.current.count + (size_t)rect_area(plane_rect(own->floor)) / ROUNDS;
    own->first_count = own->state.current.count, own->first_distance = own->distance;
    own->round.count = 0;
    bool ok = add_wave_to_round(own);
    while (ok && own->state.current.count && own->round.count <= enough)
        ok = advance(&own->state, &own->table, ++own->distance) && add_wave_to_round(own);
    return ok;
}

static bool undo_round(half *own)
{
    index_list *wave = &own->state.current;
    for (size_t i = own->first_count; i < own->round.count; i++) {
        const uint32_t address = own->round.items[i];
        uint64_t *word = &own->state.words[address / WORD_PIXELS];
        *word =
            (*word | (uint64_t)OPEN << shift_of(address)) & ~((uint64_t)PHASE << shift_of(address));
    }
    if (!index_list_reserve(wave, own->first_count)) return false;
    memcpy(wave->items, own->round.items, own->first_count * sizeof *wave->items);
    wave->count = own->first_count, own->distance = own->first_distance;
    return true;
}

/* The first of some pixels that a flood has reached, or NULL. */
static const uint32_t *find_reached(const uint32_t *pixels, size_t count, const flood *state)
{
    for (size_t i = 0; i < count; i++)
        if (!is_open(state, pixels[i])) return &pixels[i];
    return NULL;
}

/* Stops before the round in which they would meet. If they did meet, a shortest path runs through
 * the first's last wave within the second, or through the second's first wave within the first. */
static bool approach(half both[2], search_result *result)
{
    const index_list *wave = &both[0].state.current;
    bool ok = run_tasks(result->threads, begin_half, both, 2);
    while (ok && wave->count && both[1].state.current.count) {
        ok = run_tasks(result->threads, run_round, both, 2);
        if (ok && (find_reached(wave->items, wave->count, &both[1].state) ||
                   find_reached(both[1].round.items, both[1].first_count, &both[0].state)))
            return undo_round(&both[0]) && undo_round(&both[1]);
        for (size_t i = 0; ok && i < 2; i++)
            ok = count_visits(result, both[i].round.count - both[i].first_count);
    }
    return ok;
}

static bool join_halves(const half both[2], uint32_t address, index_list *path)
{
    const uint32_t row_length = both->state.row_length;
    const point meeting = {(int32_t)(address % row_length), (int32_t)(address / row_length) - 1};
    index_list back = {0};
    bool ok = trace_back(&both[0].state, both->floor, meeting, both[0].distance, path) &&
              trace_back(&both[1].state, both->floor, meeting, both[1].distance, &back);
    for (size_t i = both[1].distance; ok && i-- > 0;)
        ok = index_list_push(path, back.items[i]);
    free(back.items);
    return ok;
}

/* The last waves go one at a time, so that the first pixel that both reach is on a shortest path.
 */
bool plane_bfs_from_both_ends(const plane *floor, point start, point goal, search_result *result)
{
    half both[2] = {{floor, start, .distance = 0}, {floor, goal, .distance = 0}};
    bool ok = approach(both, result) && count_visits(result, 2);
    for (size_t last = 0; ok && both[0].state.current.count && both[1].state.current.count;) {
        const index_list *wave = &both[last].state.current;
        const uint32_t *met = find_reached(wave->items, wave->count, &both[!last].state);
        if (met) {
            ok = join_halves(both, *met, &result->path);
            break;
        }
        last = both[1].state.current.count < both[0].state.current.count;
        ok = advance(&both[last].state, &both[last].table, ++both[last].distance) &&
             count_visits(result, both[last].state.current.count);
    }
    for (size_t i = 0; i < 2; i++)
        flood_release(&both[i].state), free(both[i].round.items);
    return ok;
}

bool plane_bfs(const plane *floor, point start, point goal, search_result *result)
{
    if (rect_area(plane_rect(floor)) >= LARGE_FLOOR)
        return plane_bfs_from_both_ends(floor, start, goal, result);
    flood state = {0};
    bool ok = begin_flood(&state, floor, start);
    const uint32_t target = address_of(&state, goal);
    const move_table table = list_moves(state.row_length);
    size_t distance = 0;
    result->visited++;
    if (ok) settle(&state, state.current.items[0], 0);
    while (ok && state.current.count && is_open(&state, target))
        ok = advance(&state, &table, ++distance) && count_visits(result, state.current.count);
    return end_flood(&state, ok, floor, goal, distance, result);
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
