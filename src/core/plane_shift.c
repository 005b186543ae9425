/* Adds one plane to another at an offset, or to itself at many. All growing and shrinking of shapes
 * is made from these. */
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

/* Whether the `count` rows after row y are the same as it. */
static bool rows_repeat(const plane *bits, int32_t y, int32_t count)
{
    return memcmp(plane_row(bits, y), plane_row(bits, y + 1),
                  (size_t)count * bits->stride * sizeof *bits->words) == 0;
}

static bool is_plain_row(const plane *bits, int32_t y)
{
    return plane_find(bits, y, 0, !plane_get(bits, 0, y)) == bits->width;
}

/* The plane without most of the rows at its top and bottom that are all set or all clear, but for a
 * margin. */
static plane busy_rows(const plane *bits, int32_t margin)
{
    enum { AT_ONCE = 16 };
    int32_t top = 0, last = bits->height - 1;
    if (is_plain_row(bits, top))
        while (top + AT_ONCE <= last && rows_repeat(bits, top, AT_ONCE))
            top += AT_ONCE;
    if (is_plain_row(bits, last))
        while (top + AT_ONCE <= last && rows_repeat(bits, last - AT_ONCE, AT_ONCE))
            last -= AT_ONCE;
    top = max_int(top - margin, 0);
    return (plane){bits->width, min_int(last + 1 + margin, bits->height) - top, bits->stride,
                   plane_row(bits, top)};
}

/* Each pass doubles the distance covered. This is the plain twin of the two that follow. */
static void smear_by_shifting(plane *bits, point move, int32_t length)
{
    for (int32_t covered = 0, leap; covered < length; covered += leap) {
        leap = min_int(covered + 1, length - covered);
        plane_add_shifted(bits, bits, (point){move.x * leap, move.y * leap});
    }
}

/* Adds to each of `count` words the three that lie these many words from it. They all lie one way,
 * and the words are visited that way, so that each is read before it is changed. */
VECTORISED static void add_three_words(uint64_t *words, size_t count, ptrdiff_t a, ptrdiff_t b,
                                       ptrdiff_t c)
{
    for (size_t done = 0; done + LANES <= count; done += LANES) {
        uint64_t *at = words + (a > 0 ? done : count - LANES - done);
        lanes sum, first, second, third;
        memcpy(&sum, at, sizeof sum), memcpy(&first, at + a, sizeof sum);
        memcpy(&second, at + b, sizeof sum), memcpy(&third, at + c, sizeof sum);
        sum |= first | second | third;
        memcpy(at, &sum, sizeof sum);
    }
    for (size_t done = count / LANES * LANES; done < count; done++) {
        uint64_t *at = words + (a > 0 ? done : count - 1 - done);
        *at |= at[a] | at[b] | at[c];
    }
}

/* Each pass covers four times the distance. Rows near the edge have fewer rows to take from. */
static void smear_columns(plane *bits, int32_t way, int32_t length)
{
    const ptrdiff_t back = -way * (ptrdiff_t)bits->stride;
    length = min_int(length, bits->height - 1);
    for (int32_t covered = 0, leaps[3]; covered < length; covered += leaps[2]) {
        for (int32_t i = 0; i < 3; i++)
            leaps[i] = (int32_t)min_size((size_t)(i + 1) * (size_t)(covered + 1),
                                         (size_t)(length - covered));
        for (int32_t i = 2, end = bits->height; i >= 0; end = leaps[i--])
            add_three_words(plane_row(bits, way > 0 ? leaps[i] : bits->height - end),
                            (size_t)(end - leaps[i]) * bits->stride, leaps[0] * back,
                            leaps[min_int(i, 1)] * back, leaps[i] * back);
    }
}

enum { BAND_WORDS = 1024, MOST_LEAPS = 6 };

/* Each word is smeared in a register, and so is what its neighbour carries into it. Inlined with
 * constants for the last two. */
static inline __attribute__((always_inline)) void smear_words(uint64_t *restrict words,
                                                              const uint64_t *restrict neighbours,
                                                              size_t count, int32_t length,
                                                              int32_t way, int32_t leap_count)
{
    const int32_t last_leap = length + 1 - (1 << (leap_count - 1)), rest = WORD_BITS - length;
    for (size_t i = 0; i < count; i++) {
        uint64_t own = words[i], carried = way > 0 ? neighbours[i] >> rest : neighbours[i] << rest;
#pragma GCC unroll 6
        for (int32_t j = 0; j < leap_count; j++) {
            const int32_t leap = j + 1 < leap_count ? 1 << j : last_leap;
            own |= way > 0 ? own << leap : own >> leap;
            carried |= way > 0 ? carried >> leap : carried << leap;
        }
        words[i] = own | carried;
    }
}

/* For a length under a word's, and up to BAND_WORDS words. */
VECTORISED static void smear_band(plane *band, int32_t way, int32_t length)
{
    const size_t count = plane_word_count(band);
    uint64_t copy[BAND_WORDS + 2], *neighbours = copy + 1;
    memcpy(neighbours + way, band->words, count * sizeof *copy);
    for (size_t i = way > 0 ? 0 : band->stride - 1; i < count; i += band->stride)
        neighbours[i] = 0;
#pragma GCC unroll 6
    for (int32_t leaps = 1; leaps <= MOST_LEAPS; leaps++) {
        if (length >> (leaps - 1) != 1) continue;
        if (way > 0) smear_words(band->words, neighbours, count, length, 1, leaps);
        if (way < 0) smear_words(band->words, neighbours, count, length, -1, leaps);
    }
    if (way > 0) plane_trim(band);
}

static void smear_rows(plane *bits, int32_t way, int32_t length)
{
    const int32_t rows = (int32_t)(BAND_WORDS / bits->stride);
    for (int32_t y = 0; y < bits->height; y += rows) {
        plane band = {bits->width, min_int(rows, bits->height - y), bits->stride,
                      plane_row(bits, y)};
        for (int32_t left = length; left > 0; left -= WORD_BITS - 1)
            smear_band(&band, way, min_int(left, WORD_BITS - 1));
    }
}

void plane_smear(plane *bits, point move, int32_t length)
{
    enum { LONGEST_BY_WORDS = 8 * WORD_BITS };
    if (length < 1) return;
    plane busy = busy_rows(bits, move.y ? length : 0);
    if (move.x == 0)
        smear_columns(&busy, move.y, length);
    else if (move.y == 0 && bits->stride <= BAND_WORDS && length <= LONGEST_BY_WORDS)
        smear_rows(&busy, move.x, length);
    else
        smear_by_shifting(&busy, move, length);
}
