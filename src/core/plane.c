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

static inline void fill_span(uint64_t *row, int32_t from, int32_t to, bool value)
{
    const size_t first = (size_t)from / WORD_BITS, last = (size_t)(to - 1) / WORD_BITS;
    const uint64_t head = UINT64_MAX << (size_t)from % WORD_BITS, fill = value ? UINT64_MAX : 0,
                   tail = UINT64_MAX >> (WORD_BITS - 1 - (size_t)(to - 1) % WORD_BITS);
    row[first] ^= (row[first] ^ fill) & (first == last ? head & tail : head);
    if (first == last) return;
    for (size_t i = first + 1; i < last; i++)
        row[i] = fill;
    row[last] ^= (row[last] ^ fill) & tail;
}

void plane_fill_span(plane *bits, int32_t y, int32_t from, int32_t to, bool value)
{
    from = max_int(from, 0);
    to = min_int(to, bits->width);
    if (y >= 0 && y < bits->height && from < to) fill_span(plane_row(bits, y), from, to, value);
}

void plane_fill_rect(plane *bits, rect box, bool value)
{
    box = rect_overlap(box, plane_rect(bits));
    if (box.width == bits->width && box.width && !value)
        memset(plane_row(bits, box.y), 0, (size_t)box.height * bits->stride * sizeof *bits->words);
    else
        for (int32_t y = box.y; y < box.y + box.height; y++)
            fill_span(plane_row(bits, y), box.x, box.x + box.width, value);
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

int32_t plane_run_length(const plane *bits, point from, point move, int32_t most, bool value)
{
    const ptrdiff_t row_bits = (ptrdiff_t)bits->stride * WORD_BITS,
                    leap = move.y * row_bits + move.x;
    const uint64_t flip = value ? UINT64_MAX : 0;
    size_t at = (size_t)(from.y * row_bits + from.x + leap);
    int32_t length = 0;
    for (; move.y && length < most; length++, at += (size_t)leap)
        if ((bits->words[at / WORD_BITS] ^ flip) >> at % WORD_BITS & 1) return length;
    while (length < most) { /* along a row, a word at a time */
        const int32_t passed = (int32_t)((leap > 0 ? at : ~at) % WORD_BITS);
        const uint64_t word = bits->words[at / WORD_BITS] ^ flip,
                       ahead = leap > 0 ? word >> passed : word << passed;
        if (ahead)
            return min_int(length + (leap > 0 ? __builtin_ctzll(ahead) : __builtin_clzll(ahead)),
                           most);
        length += min_int(WORD_BITS - passed, most - length);
        at += (size_t)(leap * (WORD_BITS - passed));
    }
    return most;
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

static uint64_t gather_column(const plane *bits, size_t column, int32_t top, int32_t bottom)
{
    uint64_t any = 0;
    for (int32_t y = top; y <= bottom; y++)
        any |= plane_row(bits, y)[column];
    return any;
}

rect plane_bounds(const plane *bits)
{
    size_t first = 0, end = plane_word_count(bits);
    while (first < end && !bits->words[first])
        first++;
    while (first < end && !bits->words[end - 1])
        end--;
    if (first == end) return (rect){0};
    const int32_t top = (int32_t)(first / bits->stride),
                  bottom = (int32_t)((end - 1) / bits->stride);
    size_t left = 0, right = bits->stride - 1;
    uint64_t leftmost, rightmost;
    while (!(leftmost = gather_column(bits, left, top, bottom)))
        left++;
    while (!(rightmost = gather_column(bits, right, top, bottom)))
        right--;
    const int32_t x = (int32_t)(left * WORD_BITS) + __builtin_ctzll(leftmost);
    return (rect){x, top, (int32_t)(right * WORD_BITS) - __builtin_clzll(rightmost) - x + WORD_BITS,
                  bottom + 1 - top};
}

/* Compilers know this form, and use one instruction where there is one. The builtin would be a call
 * elsewhere. */
static inline uint64_t count_bits(uint64_t word)
{
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return word * UINT64_C(0x0101010101010101) >> 56;
}

VECTORISED size_t plane_count(const plane *bits)
{
    size_t count = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < plane_word_count(bits); i++)
        count += (size_t)count_bits(bits->words[i]);
    return count;
}

/* The words are taken as one row, so a run may seem to go on in the next. */
VECTORISED size_t plane_count_runs(const plane *bits)
{
    const uint64_t *words = bits->words;
    size_t count = (size_t)bits->height + (size_t)count_bits(words[0] & ~(words[0] << 1));
#pragma GCC unroll 4
    for (size_t i = 1; i < plane_word_count(bits); i++)
        count += (size_t)count_bits(words[i] & ~(words[i] << 1 | words[i - 1] >> (WORD_BITS - 1)));
    return count;
}

VECTORISED size_t plane_count_shared(const plane *a, const plane *b)
{
    size_t count = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < plane_word_count(a); i++)
        count += (size_t)count_bits(a->words[i] & b->words[i]);
    return count;
}

/* The nearest set pixel of one row, if it is nearer than `distance`. Only the words within that
 * distance are looked at. */
static void look_along_row(const plane *bits, point target, int32_t y, point *best,
                           double *distance)
{
    if (y < 0 || y >= bits->height) return;
    const int64_t reach = *distance < INT32_MAX ? (int64_t)*distance : INT32_MAX,
                  left = target.x - reach, end = target.x + reach + 1;
    if (end <= 0 || left >= bits->width) return;
    const plane near = {end < bits->width ? (int32_t)end : bits->width, 1,
                        min_size((size_t)(end - 1) / WORD_BITS + 1, bits->stride),
                        plane_row(bits, y)};
    for (int32_t from = plane_find(&near, 0, left > 0 ? (int32_t)left : 0, true);
         from < near.width;) {
        const int32_t to = plane_find(&near, 0, from, false);
        const point p = {clamp_int(target.x, from, to - 1), y};
        if (point_distance(p, target) < *distance) {
            *distance = point_distance(p, target);
            *best = p;
        }
        if (to > target.x) break;
        from = plane_find(&near, 0, to, true);
    }
}

bool plane_nearest(const plane *bits, point target, double within, point *nearest)
{
    double distance = within;
    for (int32_t away = 0; away < bits->height + abs(target.y) && away < distance; away++) {
        look_along_row(bits, target, target.y - away, nearest, &distance);
        if (away) look_along_row(bits, target, target.y + away, nearest, &distance);
    }
    return distance < within;
}

void plane_keep_rect(plane *bits, rect box)
{
    for (int32_t y = 0; y < bits->height; y++) {
        const bool inside = y >= box.y && y < box.y + box.height;
        plane_fill_span(bits, y, 0, inside ? box.x : bits->width, false);
        plane_fill_span(bits, y, box.x + box.width, bits->width, false);
    }
}

VECTORISED void plane_invert(plane *bits)
{
    for (size_t i = 0, count = plane_word_count(bits); i < count; i++)
        bits->words[i] = ~bits->words[i];
    plane_trim(bits);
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
