/* A bit plane: one bit for each pixel of a rectangle, 64 to a word.
 *
 * Pixel x of a row is bit x % 64 of word x / 64. Bits past the width are always zero. */
#ifndef CORE_PLANE_H
#define CORE_PLANE_H

#include <string.h>

#include "base/macros.h"
#include "core/numbers.h"

enum { WORD_BITS = 64 };

typedef struct {
    int32_t width, height;
    size_t stride; /* words in a row */
    uint64_t *words;
} plane;

/* Makes an empty plane. Sides are at least 1. */
bool plane_create(plane *bits, int32_t width, int32_t height);
bool plane_copy(plane *copy, const plane *original);

/* Copies `window`, which may reach past the original's edges; those pixels are clear. */
bool plane_crop(plane *copy, const plane *original, rect window);
void plane_release(plane *bits);

static inline rect plane_rect(const plane *bits)
{
    return (rect){0, 0, bits->width, bits->height};
}

static inline size_t plane_word_count(const plane *bits)
{
    return bits->stride * (size_t)bits->height;
}

static inline uint64_t *plane_row(const plane *bits, int32_t y)
{
    return bits->words + (size_t)y * bits->stride;
}

/* The pixel must be inside the plane. */
static inline bool plane_get(const plane *bits, int32_t x, int32_t y)
{
    return plane_row(bits, y)[(size_t)x / WORD_BITS] >> ((size_t)x % WORD_BITS) & 1;
}

/* Pixels outside the plane are clear. */
static inline bool plane_has(const plane *bits, point p)
{
    return rect_contains(plane_rect(bits), p) && plane_get(bits, p.x, p.y);
}

static inline void plane_set(plane *bits, int32_t x, int32_t y)
{
    plane_row(bits, y)[(size_t)x / WORD_BITS] |= UINT64_C(1) << ((size_t)x % WORD_BITS);
}

/* Whether row y is the same as the one above it. */
static inline bool plane_row_repeats(const plane *bits, int32_t y)
{
    return y > 0 &&
           !memcmp(plane_row(bits, y), plane_row(bits, y - 1), bits->stride * sizeof *bits->words);
}

/* Sets or clears pixels from..to-1 of row y, as far as they are inside the plane. */
void plane_fill_span(plane *bits, int32_t y, int32_t from, int32_t to, bool value);
void plane_fill_rect(plane *bits, rect box, bool value);
/* Clears all that is outside a box, which lies in the plane. */
void plane_keep_rect(plane *bits, rect box);

/* The first x at or after `from` in row y whose pixel is `value`; the width if there is none. */
int32_t plane_find(const plane *bits, int32_t y, int32_t from, bool value);

/* How many pixels that are `value` follow `from`, up to `most`. So many moves stay in the plane. */
int32_t plane_run_length(const plane *bits, point from, point move, int32_t most, bool value);

/* Lists where each run of set pixels in row y starts and ends, and returns twice their number.
 * There must be room for the width plus 1. */
size_t plane_list_edges(const plane *bits, int32_t y, int32_t *edges);

/* The x of the last set pixel of row y; -1 if there is none. */
int32_t plane_find_last(const plane *bits, int32_t y);

/* The smallest rectangle round the set pixels; no width if there are none. */
rect plane_bounds(const plane *bits);
size_t plane_count(const plane *bits);

/* At least as many as its rows have runs of set pixels, and at most one more for each row. */
size_t plane_count_runs(const plane *bits);

/* The pixels that are set in both planes, which have the same size. */
size_t plane_count_shared(const plane *a, const plane *b);

/* The set pixel that is nearest to `target` and less than `within` from it. */
bool plane_nearest(const plane *bits, point target, double within, point *nearest);

void plane_invert(plane *bits);

/* Both planes have the same size. */
void plane_intersect(plane *bits, const plane *other);
void plane_subtract(plane *bits, const plane *other);
void plane_add(plane *bits, const plane *other);

/* Sets the pixels that are set in `other` once it is moved by `offset`. The two planes may differ
 * in size, and may be the same plane. */
void plane_add_shifted(plane *bits, const plane *other, point offset);

/* Drags the set pixels `length` moves along. A move is at most one pixel each way. */
void plane_smear(plane *bits, point move, int32_t length);

/* Makes it `factor` times larger, cut to `size`. An absent plane stays so. */
bool enlarge_plane(plane *large, const plane *bits, int32_t factor, point size);

/* A plane `factor` times smaller, in which a pixel is set if any that it stands for is. */
bool shrink_plane(plane *small, const plane *bits, rect window, int32_t factor);

/* Restores the zero bits past the width after whole words were written. */
static inline void plane_trim_row(plane *bits, int32_t y)
{
    const unsigned used = (unsigned)bits->width % WORD_BITS;
    if (used) plane_row(bits, y)[bits->stride - 1] &= (UINT64_C(1) << used) - 1;
}

static inline void plane_trim(plane *bits)
{
    const plane own = *bits; /* which no write to a word can change */
    const uint64_t kept = UINT64_MAX >> (0 - (unsigned)own.width) % WORD_BITS;
    for (int32_t y = 0; y < own.height; y++)
        plane_row(&own, y)[own.stride - 1] &= kept;
}

#endif
