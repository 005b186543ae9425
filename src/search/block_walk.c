/* A flood fill, a run of pixels at a time. What lies in the same block joins the current wave, and
 * what lies beyond a border joins the next. */
#include "search/block_walk.h"

#include "core/array.h"

typedef struct {
    plane unreached;
    int32_t block;
    point_list waves[2]; /* the current one, and the next */
} block_flood;

static inline bool add_to_wave(point_list *wave, point p)
{
    if (wave->count == wave->capacity) return point_list_push(wave, p);
    wave->items[wave->count++] = p;
    return true;
}

/* Adds a pixel of each run that the word at `first` has under the mask. */
static inline bool add_runs(point_list *wave, const plane *bits, point first, uint64_t mask)
{
    if (first.y < 0 || first.y >= bits->height) return true;
    uint64_t word = plane_row(bits, first.y)[(uint32_t)first.x / WORD_BITS] & mask;
    for (word &= ~(word << 1); word; word &= word - 1)
        if (!add_to_wave(wave, (point){first.x + __builtin_ctzll(word), first.y})) return false;
    return true;
}

/* Takes the run through `p`, as far as it is in that block and that word. */
static bool fill_run(block_flood *flood, point p)
{
    plane *bits = &flood->unreached;
    const int32_t block = flood->block, across = p.x % block, down = p.y % block,
                  bit = p.x % WORD_BITS;
    uint64_t *word = &plane_row(bits, p.y)[(uint32_t)p.x / WORD_BITS];
    const int32_t behind =
                      min_int(__builtin_clzll(~(*word << (WORD_BITS - 1 - bit) << 1) | 1), across),
                  ahead = min_int(__builtin_ctzll(~(*word >> bit >> 1)), block - 1 - across);
    const uint64_t run = UINT64_MAX >> (WORD_BITS - 1 - behind - ahead) << (bit - behind);
    const point before = {p.x - behind - 1, p.y}, after = {p.x + ahead + 1, p.y};
    *word ^= run;
    return (!plane_has(bits, before) || add_to_wave(&flood->waves[behind == across], before)) &&
           (!plane_has(bits, after) ||
            add_to_wave(&flood->waves[across + ahead + 1 == block], after)) &&
           add_runs(&flood->waves[down == 0], bits, (point){p.x - bit, p.y - 1}, run) &&
           add_runs(&flood->waves[down + 1 == block], bits, (point){p.x - bit, p.y + 1}, run);
}

bool count_block_crossings(const plane *floor, int32_t block, point start, point goal,
                           uint32_t *crossings)
{
    block_flood flood = {.block = block};
    point_list *wave = &flood.waves[0];
    bool ok = plane_copy(&flood.unreached, floor) && add_to_wave(wave, start);
    for (*crossings = 0; ok && wave->count; ++*crossings) {
        while (ok && wave->count) {
            const point p = wave->items[--wave->count];
            ok = !plane_get(&flood.unreached, p.x, p.y) || fill_run(&flood, p);
        }
        if (!plane_has(&flood.unreached, goal)) break;
        const point_list emptied = *wave;
        *wave = flood.waves[1], flood.waves[1] = emptied;
    }
    if (ok && plane_has(&flood.unreached, goal)) *crossings = UINT32_MAX;
    plane_release(&flood.unreached);
    free(flood.waves[0].items), free(flood.waves[1].items);
    return ok;
}
