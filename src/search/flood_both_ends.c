#include "search/flood_both_ends.h"

#include <string.h>

#include "search/waves.h"

enum { ROUNDS = 256 }; /* that one flood would take over the whole plane */

/* One of two floods that spread in rounds, in which neither looks at the other. */
typedef struct {
    const plane *floor;
    point origin;
    wavefront front;
    index_list round; /* the wave that the last round began with, and then all that it reached */
    size_t first_count, first_distance; /* of that wave */
    char apart[64];                     /* so that no cache line holds parts of both */
} half;

static const index_list *wave_of(const half *own)
{
    return &own->front.state.current;
}

static bool begin_half(void *shared, size_t which)
{
    half *own = (half *)shared + which;
    return begin_wavefront(&own->front, own->floor, own->origin);
}

static bool append_pixels(index_list *list, const uint32_t *pixels, size_t count)
{
    if (!index_list_reserve(list, list->count + count)) return false;
    memcpy(list->items + list->count, pixels, count * sizeof *pixels);
    list->count += count;
    return true;
}

static bool run_round(void *shared, size_t which)
{
    half *own = (half *)shared + which;
    const index_list *wave = wave_of(own);
    const size_t enough = wave->count + (size_t)rect_area(plane_rect(own->floor)) / ROUNDS;
    own->first_count = wave->count, own->first_distance = own->front.distance;
    own->round.count = 0;
    bool ok = append_pixels(&own->round, wave->items, wave->count);
    while (ok && wave->count && own->round.count <= enough)
        ok = advance_wavefront(&own->front) && append_pixels(&own->round, wave->items, wave->count);
    return ok;
}

static bool undo_round(half *own)
{
    index_list *wave = &own->front.state.current;
    for (size_t i = own->first_count; i < own->round.count; i++) {
        const uint32_t address = own->round.items[i];
        uint64_t *word = &own->front.state.words[address / WORD_PIXELS];
        *word =
            (*word | (uint64_t)OPEN << shift_of(address)) & ~((uint64_t)PHASE << shift_of(address));
    }
    wave->count = 0, own->front.distance = own->first_distance;
    return append_pixels(wave, own->round.items, own->first_count);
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
    const index_list *wave = wave_of(&both[0]);
    bool ok = run_tasks(result->threads, begin_half, both, 2);
    while (ok && wave->count && wave_of(&both[1])->count) {
        ok = run_tasks(result->threads, run_round, both, 2);
        if (ok && (find_reached(wave->items, wave->count, &both[1].front.state) ||
                   find_reached(both[1].round.items, both[1].first_count, &both[0].front.state)))
            return undo_round(&both[0]) && undo_round(&both[1]);
        for (size_t i = 0; ok && i < 2; i++)
            ok = count_visits(result, both[i].round.count - both[i].first_count);
    }
    return ok;
}

static bool join_halves(const half both[2], uint32_t address, index_list *path)
{
    const uint32_t row_length = both->front.state.row_length;
    const point meeting = {(int32_t)(address % row_length), (int32_t)(address / row_length) - 1};
    index_list back = {0};
    bool ok =
        trace_flood(&both[0].front.state, both->floor, meeting, both[0].front.distance, path) &&
        trace_flood(&both[1].front.state, both->floor, meeting, both[1].front.distance, &back);
    for (size_t i = both[1].front.distance; ok && i-- > 0;)
        ok = index_list_push(path, back.items[i]);
    free(back.items);
    return ok;
}

/* The last waves go one by one, so the first pixel that both reach is on a shortest path. */
bool plane_bfs_from_both_ends(const plane *floor, point start, point goal, search_result *result)
{
    half both[2] = {{floor, start, .first_count = 0}, {floor, goal, .first_count = 0}};
    bool ok = approach(both, result) && count_visits(result, 2);
    for (size_t last = 0; ok && wave_of(&both[0])->count && wave_of(&both[1])->count;) {
        const index_list *wave = wave_of(&both[last]);
        const uint32_t *met = find_reached(wave->items, wave->count, &both[!last].front.state);
        if (met) {
            ok = join_halves(both, *met, &result->path);
            break;
        }
        last = wave_of(&both[1])->count < wave_of(&both[0])->count;
        ok = advance_wavefront(&both[last].front) &&
             count_visits(result, wave_of(&both[last])->count);
    }
    for (size_t i = 0; i < 2; i++)
        flood_release(&both[i].front.state), free(both[i].round.items);
    return ok;
}
