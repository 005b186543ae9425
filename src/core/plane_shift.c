/* Adds one plane to another at an offset, from which all growing and shrinking of shapes is made.
 */
#include <stdlib.h>
#include <string.h>

#include "core/plane.h"

/* The carries shift twice because a shift by 64 is undefined. Each direction visits the words in
 * the order that lets `from` and `to` be the same row. */
static void add_moved_left(uint64_t *to, size_t to_count, const uint64_t *from, size_t from_count,
                           size_t distance)
{
    const size_t skip = distance / WORD_BITS, bits = distance % WORD_BITS;
    if (skip >= from_count) return;
    const size_t paired = min_size(to_count, from_count - skip - 1);
    for (size_t i = 0; i < paired; i++)
        to[i] |= from[i + skip] >> bits | from[i + skip + 1] << 1 << (WORD_BITS - 1 - bits);
    if (paired < to_count) to[paired] |= from[from_count - 1] >> bits;
}

static void add_moved_right(uint64_t *to, size_t to_count, const uint64_t *from, size_t from_count,
                            size_t distance)
{
    const size_t skip = distance / WORD_BITS, bits = distance % WORD_BITS;
    if (skip >= to_count) return;
    if (from_count + skip < to_count)
        to[from_count + skip] |= from[from_count - 1] >> 1 >> (WORD_BITS - 1 - bits);
    for (size_t i = min_size(from_count, to_count - skip) - 1; i > 0; i--)
        to[i + skip] |= from[i] << bits | from[i - 1] >> 1 >> (WORD_BITS - 1 - bits);
    to[skip] |= from[0] << bits;
}

static void add_shifted_row(plane *bits, const plane *other, point offset, int32_t y)
{
    const size_t distance = (size_t)abs(offset.x);
    (offset.x > 0 ? add_moved_right : add_moved_left)(
        plane_row(bits, y), bits->stride, plane_row(other, y - offset.y), other->stride, distance);
    plane_trim_row(bits, y);
}

enum { LANES = 4 };
typedef uint64_t lanes __attribute__((vector_size(LANES * sizeof(uint64_t))));
typedef int32_t half_lanes __attribute__((vector_size(sizeof(lanes))));

/* Rows are short, so they are taken as one run of words, `count` of them from `first` in the
 * direction `way`. Each lane knows its column, so that no bit is carried from row to row. It is
 * inlined with a constant for `sideways`, the sign of the offset's x. */
static inline __attribute__((always_inline)) void
add_words(plane *bits, point offset, size_t first, size_t count, int32_t way, int32_t sideways)
{
    const int32_t stride = (int32_t)bits->stride, edge = sideways > 0 ? 0 : stride - 1,
                  onwards = way > 0 ? LANES : stride - LANES;
    const unsigned by = (unsigned)abs(offset.x), rest = WORD_BITS - by;
    const uint64_t beyond = bits->width % WORD_BITS ? UINT64_MAX << bits->width % WORD_BITS : 0;
    const ptrdiff_t back = (ptrdiff_t)offset.y * stride;
    half_lanes columns;
    for (size_t i = 0; i < 2 * (size_t)LANES; i++)
        columns[i] = (int32_t)((first + i / 2) % bits->stride);
    uint64_t *words = bits->words + first;
    for (size_t left = count / LANES; left > 0; left--, words += (ptrdiff_t)way * LANES) {
        lanes sum, moved, carried;
        memcpy(&sum, words, sizeof sum);
        memcpy(&moved, words - back, sizeof moved);
        memcpy(&carried, words - back - sideways, sizeof carried);
        carried &= ~(lanes)(columns == edge);
        sum |= sideways == 0 ? moved
               : sideways < 0
                   ? moved >> by | carried << rest
                   : (moved << by | carried >> rest) & ~((lanes)(columns == stride - 1) & beyond);
        memcpy(words, &sum, sizeof sum);
        columns += onwards - (stride & (columns >= stride - onwards));
    }
}

VECTORISED static void add_shifted_words(plane *bits, point offset, size_t first, size_t count,
                                         int32_t way)
{
    if (offset.x == 0) add_words(bits, offset, first, count, way, 0);
    if (offset.x < 0) add_words(bits, offset, first, count, way, -1);
    if (offset.x > 0) add_words(bits, offset, first, count, way, 1);
}

/* Rows go against the direction of the move, so that a plane can be added to itself. When it is,
 * all but a few at each end take the fast way. */
void plane_add_shifted(plane *bits, const plane *other, point offset)
{
    const int32_t top = max_int(offset.y, 0), end = min_int(bits->height, other->height + offset.y);
    const bool goes_up = offset.y > 0 || (offset.y == 0 && offset.x > 0);
    const bool is_fast = bits == other && abs(offset.x) < WORD_BITS && bits->stride >= LANES;
    const int32_t fast_rows = is_fast ? (end - top - 2) / LANES * LANES : 0;
    for (int32_t i = 0; i < end - top; i++) {
        if (i == 1 && fast_rows > 0) {
            const size_t first = goes_up ? (size_t)(end - 1) * bits->stride - LANES
                                         : (size_t)(top + 1) * bits->stride;
            add_shifted_words(bits, offset, first, (size_t)fast_rows * bits->stride,
                              goes_up ? -1 : 1);
            i += fast_rows;
        }
        add_shifted_row(bits, other, offset, goes_up ? end - 1 - i : top + i);
    }
}
