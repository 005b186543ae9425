#include "core/plane.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

bool plane_create(plane *bits, int32_t width, int32_t height)
{
    const size_t stride = ((size_t)width + WORD_BITS - 1) / WORD_BITS;
    *bits = (plane){width, height, stride, calloc_large((size_t)height, stride * sizeof(uint64_t))};
    return bits->words != NULL;
}

bool plane_copy(plane *copy, const plane *original)
{
    const size_t size = plane_word_count(original) * sizeof(uint64_t);
    *copy = (plane){original->width, original->height, original->stride, malloc(size)};
    if (copy->words) memcpy(copy->words, original->words, size);
    return copy->words != NULL;
}

bool plane_crop(plane *copy, const plane *original, rect window)
{
    if (!plane_create(copy, window.width, window.height)) return false;
    plane_add_shifted(copy, original, (point){-window.x, -window.y});
    return true;
}

void plane_release(plane *bits)
{
    free(bits->words);
    *bits = (plane){0};
}

void plane_fill_span(plane *bits, int32_t y, int32_t from, int32_t to, bool value)
{
    from = max_int(from, 0);
    to = min_int(to, bits->width);
    if (y < 0 || y >= bits->height || from >= to) return;
    uint64_t *row = plane_row(bits, y);
    const size_t first = (size_t)from / WORD_BITS, last = (size_t)(to - 1) / WORD_BITS;
    const uint64_t head = UINT64_MAX << (size_t)from % WORD_BITS, fill = value ? UINT64_MAX : 0,
                   tail = UINT64_MAX >> (WORD_BITS - 1 - (size_t)(to - 1) % WORD_BITS);
    row[first] ^= (row[first] ^ fill) & (first == last ? head & tail : head);
    if (first == last) return;
    for (size_t i = first + 1; i < last; i++)
        row[i] = fill;
    row[last] ^= (row[last] ^ fill) & tail;
}

void plane_fill_rect(plane *bits, rect box, bool value)
{
    for (int32_t y = box.y; y < box.y + box.height; y++)
        plane_fill_span(bits, y, box.x, box.x + box.width, value);
}

int32_t plane_find(const plane *bits, int32_t y, int32_t from, bool value)
{
    if (from >= bits->width) return bits->width;
    const uint64_t *row = plane_row(bits, y);
    const uint64_t flip = value ? 0 : UINT64_MAX;
    size_t i = (size_t)from / WORD_BITS;
    uint64_t word = (row[i] ^ flip) & UINT64_MAX << (size_t)from % WORD_BITS;
    while (!word) {
        if (++i == bits->stride) return bits->width;
        word = row[i] ^ flip;
    }
    return (int32_t)min_size(i * WORD_BITS + (size_t)__builtin_ctzll(word), (size_t)bits->width);
}

size_t plane_list_edges(const plane *bits, int32_t y, int32_t *edges)
{
    const uint64_t *row = plane_row(bits, y);
    size_t count = 0;
    uint64_t carry = 0;
    for (size_t i = 0; i < bits->stride; carry = row[i++] >> (WORD_BITS - 1))
        for (uint64_t changes = row[i] ^ (row[i] << 1 | carry); changes; changes &= changes - 1)
            edges[count++] = (int32_t)(i * WORD_BITS) + __builtin_ctzll(changes);
    if (carry) edges[count++] = bits->width;
    return count;
}

int32_t plane_find_last(const plane *bits, int32_t y)
{
    const uint64_t *row = plane_row(bits, y);
    for (size_t words = bits->stride; words > 0; words--)
        if (row[words - 1])
            return (int32_t)(words * WORD_BITS) - 1 - __builtin_clzll(row[words - 1]);
    return -1;
}

rect plane_bounds(const plane *bits)
{
    rect bounds = {0};
    for (int32_t y = 0; y < bits->height; y++) {
        const int32_t first = plane_find(bits, y, 0, true);
        if (first < bits->width)
            bounds = rect_union(bounds, (rect){first, y, plane_find_last(bits, y) + 1 - first, 1});
    }
    return bounds;
}

/* Spelt out, as the builtin is a call for each word on a plain x86-64, and this is vectorised. */
static inline uint64_t count_bits(uint64_t word)
{
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    word += word >> 8;
    word += word >> 16;
    return (word + (word >> 32)) & 0x7F;
}

VECTORISED size_t plane_count(const plane *bits)
{
    size_t count = 0;
    for (size_t i = 0; i < plane_word_count(bits); i++)
        count += (size_t)count_bits(bits->words[i]);
    return count;
}

VECTORISED size_t plane_count_shared(const plane *a, const plane *b)
{
    size_t count = 0;
    for (size_t i = 0; i < plane_word_count(a); i++)
        count += (size_t)count_bits(a->words[i] & b->words[i]);
    return count;
}

/* The nearest set pixel of one row, if it is nearer than `distance`. */
static void look_along_row(const plane *bits, point target, int32_t y, point *best,
                           double *distance)
{
    if (y < 0 || y >= bits->height) return;
    const int32_t left = (int32_t)fmax(0, target.x - *distance);
    for (int32_t from = plane_find(bits, y, left, true); from < bits->width;) {
        const int32_t to = plane_find(bits, y, from, false);
        const point p = {clamp_int(target.x, from, to - 1), y};
        if (point_distance(p, target) < *distance) {
            *distance = point_distance(p, target);
            *best = p;
        }
        if (to > target.x) break;
        from = plane_find(bits, y, to, true);
    }
}

bool plane_nearest(const plane *bits, point target, double within, point *nearest)
{
    double distance = within;
    for (int32_t away = 0; away < bits->height + abs(target.y) && away < distance; away++) {
        look_along_row(bits, target, target.y - away, nearest, &distance);
        look_along_row(bits, target, target.y + away, nearest, &distance);
    }
    return distance < within;
}

VECTORISED void plane_invert(plane *bits)
{
    for (size_t i = 0, count = plane_word_count(bits); i < count; i++)
        bits->words[i] = ~bits->words[i];
    for (int32_t y = 0; y < bits->height; y++)
        plane_trim_row(bits, y);
}

VECTORISED void plane_intersect(plane *bits, const plane *other)
{
    for (size_t i = 0, count = plane_word_count(bits); i < count; i++)
        bits->words[i] &= other->words[i];
}

VECTORISED void plane_subtract(plane *bits, const plane *other)
{
    for (size_t i = 0, count = plane_word_count(bits); i < count; i++)
        bits->words[i] &= ~other->words[i];
}

VECTORISED void plane_add(plane *bits, const plane *other)
{
    for (size_t i = 0, count = plane_word_count(bits); i < count; i++)
        bits->words[i] |= other->words[i];
}
