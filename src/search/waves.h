/* On a square lattice, neighbours' distances from the start differ by exactly one. So the second
 * bit of a distance is enough to tell the neighbour that leads back (d - 1) from one that leads on
 * (d + 1), and a pixel needs two bits in all: that one, and whether it has been reached. */
#ifndef SEARCH_WAVES_H
#define SEARCH_WAVES_H

#include "search/pixel_graph.h"

/* A pixel's lower bit is set while it is floor that has not been reached, and the upper one is its
 * phase. */
enum { WORD_PIXELS = WORD_BITS / 2, OPEN = 1, PHASE = 2 };

/* A closed row above and below and a closed pixel after each row spare the inner loop all checks of
 * the edges. A pixel's address counts those too. */
typedef struct {
    uint64_t *words;
    uint32_t row_length;
    index_list current, next;
} flood;

static inline uint32_t address_of(const flood *state, point pixel)
{
    return ((uint32_t)pixel.y + 1) * state->row_length + (uint32_t)pixel.x;
}

static inline unsigned shift_of(uint32_t address)
{
    return address % WORD_PIXELS * 2;
}

static inline bool is_open(const flood *state, uint32_t address)
{
    return state->words[address / WORD_PIXELS] >> shift_of(address) & OPEN;
}

static inline bool phase_of_distance(size_t distance)
{
    return distance >> 1 & 1;
}

/* The bits that reaching a pixel at this distance flips. */
static inline uint64_t flips_at(size_t distance)
{
    return phase_of_distance(distance) ? OPEN | PHASE : OPEN;
}

/* The pixel is open. */
static inline void settle(flood *state, uint32_t address, size_t distance)
{
    state->words[address / WORD_PIXELS] ^= flips_at(distance) << shift_of(address);
}

static inline void swap_waves(flood *state)
{
    const index_list done = state->current;
    state->current = state->next;
    state->next = done;
}

/* False only for a billion pixels in very narrow rows. */
bool can_flood(const plane *floor);

/* Its first wave is the start, which is still open. Release it even if this fails. */
bool begin_flood(flood *state, const plane *floor, point start);
void flood_release(flood *state);

/* From the flood's start to a pixel that it reached at this distance. */
bool trace_flood(const flood *state, const plane *floor, point goal, size_t distance,
                 index_list *path);

/* Which of a pixel's neighbours are open. The level ones have the bits that they have in a word. */
enum { ON_LEFT = 1, ABOVE = 2, BELOW = 4, ON_RIGHT = 16, NEIGHBOURHOODS = 24 };

typedef uint32_t four_moves __attribute__((vector_size(SQUARE_SIDES * sizeof(uint32_t))));

/* For each set of neighbours, what to add to an address to reach them. */
typedef struct {
    four_moves moves[NEIGHBOURHOODS];
    uint8_t counts[NEIGHBOURHOODS];
} move_table;

/* A breadth-first search. Starts zeroed. */
typedef struct {
    flood state;
    move_table table;
    size_t distance; /* of the current wave */
} wavefront;

/* Reaches the start. Release its flood even if this fails. */
bool begin_wavefront(wavefront *front, const plane *floor, point start);
bool advance_wavefront(wavefront *front);

#endif
