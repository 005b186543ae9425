#include "search/waves.h"

#include <string.h>

#include "core/memory.h"

static size_t words_in_row(const plane *floor)
{
    return (size_t)floor->width / WORD_PIXELS + 1;
}

bool can_flood(const plane *floor)
{
    return ((uint64_t)floor->height + 2) * words_in_row(floor) * WORD_PIXELS <= UINT32_MAX;
}

static bool phase_at(const flood *state, uint32_t address)
{
    return state->words[address / WORD_PIXELS] >> shift_of(address) & PHASE;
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

bool begin_flood(flood *state, const plane *floor, point start)
{
    const size_t stride = words_in_row(floor);
    state->row_length = (uint32_t)stride * WORD_PIXELS;
    state->words = calloc_large(((size_t)floor->height + 2) * stride, sizeof *state->words);
    for (int32_t y = 0; state->words && y < floor->height; y++)
        copy_row(state->words + ((size_t)y + 1) * stride, plane_row(floor, y), floor->width);
    return state->words && index_list_push(&state->current, address_of(state, start));
}

void flood_release(flood *state)
{
    free(state->words);
    free(state->current.items);
    free(state->next.items);
}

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

bool begin_wavefront(wavefront *front, const plane *floor, point start)
{
    if (!begin_flood(&front->state, floor, start)) return false;
    front->table = list_moves(front->state.row_length);
    settle(&front->state, front->state.current.items[0], 0);
    return true;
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

VECTORISED bool advance_wavefront(wavefront *front)
{
    flood *state = &front->state;
    index_list *wave = &state->current;
    if (!index_list_reserve(&state->next, SQUARE_SIDES * wave->count + 1) ||
        !index_list_reserve(wave, wave->count + AHEAD))
        return false;
    for (size_t i = 0; i < AHEAD; i++)
        wave->items[wave->count + i] = wave->items[0];
    const uint32_t *end = phase_of_distance(++front->distance)
                              ? spread(state, &front->table, OPEN | PHASE)
                              : spread(state, &front->table, OPEN);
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
bool trace_flood(const flood *state, const plane *floor, point goal, size_t distance,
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
