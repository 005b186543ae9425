/* Ends that are chosen once the maze is carved: furthest apart, or by the seed. */
#include <string.h>

#include "core/random.h"
#include "maze/generate/ends.h"
#include "maze/generate/layout.h"
#include "maze/rim.h"
#include "maze/solve.h"

/* With loops, proving that no two ends are further apart may take a search from each. A large maze
 * gets fewer, so that the time stays in step with its size. */
enum { LEAST_SEARCHES = 16, CELLS_TO_SEARCH = 1 << 26 };

typedef struct {
    const maze *board;
    index_list places;   /* where an end may go */
    uint32_t *distances; /* from the cell last searched from */
} end_search;

static bool list_places(const maze *board, bool takes_any, index_list *places)
{
    bool *exterior = NULL, ok = find_exterior(board, &exterior);
    for (uint32_t cell = 0; ok && cell < board->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        bool is_place = takes_any && !is_bridge(board, cell);
        for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;)
            is_place |= is_outside(exterior, next[side]);
        if (is_place && is_free_cell(board, cell)) ok = index_list_push(places, cell);
    }
    free(exterior);
    return ok;
}

/* Sets `furthest` to the place that is. */
static bool search_from(end_search *work, uint32_t from, uint32_t *furthest)
{
    uint32_t ignored = 0;
    free(work->distances);
    if (!(work->distances = maze_distances(work->board, from, &ignored))) return false;
    *furthest = from;
    for (size_t i = 0; i < work->places.count; i++)
        if (work->distances[work->places.items[i]] > work->distances[*furthest])
            *furthest = work->places.items[i];
    return true;
}

/* No cell reaches further than one that has been searched from, plus the way between the two. */
static bool find_furthest_pair(end_search *work, size_t searches, uint32_t ends[2])
{
    const index_list *places = &work->places;
    uint32_t *bounds = malloc(places->count * sizeof *bounds), longest = 0, from = places->items[0],
             to = from;
    bool ok = bounds != NULL;
    if (ok) memset(bounds, 0xFF, places->count * sizeof *bounds);
    for (size_t done = 0; ok && done < searches && (ok = search_from(work, from, &to)); done++) {
        const uint32_t reach = work->distances[to];
        if (reach > longest) longest = reach, ends[0] = from, ends[1] = to;
        size_t hope = 0;
        for (size_t i = 0; i < places->count; i++) {
            const uint32_t bound = reach + work->distances[places->items[i]];
            if (bound < bounds[i]) bounds[i] = bound;
            if (bounds[i] > bounds[hope]) hope = i;
        }
        if (bounds[hope] <= longest) break;
        from = places->items[hope];
    }
    free(bounds);
    return ok;
}

/* Among those at least half as far as the furthest, or it would be no puzzle. */
static uint32_t any_far_cell(const end_search *work, uint32_t furthest, rng *random)
{
    for (;;) {
        const uint32_t cell = work->places.items[rng_below(random, (uint32_t)work->places.count)];
        if (2 * (uint64_t)work->distances[cell] >= work->distances[furthest]) return cell;
    }
}

static bool choose_openings(end_search *work, const mazeimg_recipe *recipe, uint32_t ends[2])
{
    rng random = rng_from_seed(~recipe->seed);
    const bool is_random = recipe->ends != MAZEIMG_PLACING_FARTHEST;
    const size_t fixed = recipe->end != NULL;
    if (!is_random && !recipe->start && !recipe->end) {
        const size_t searches =
            max_size(LEAST_SEARCHES, CELLS_TO_SEARCH / work->board->cells.count);
        const bool ok =
            find_furthest_pair(work, recipe->loops == MAZEIMG_LOOPS_NONE ? 2 : searches, ends);
        const uint32_t later = ends[0] > ends[1] ? ends[0] : ends[1];
        ends[0] ^= ends[1] ^ later, ends[1] = later;
        return ok;
    }
    if (!recipe->start && !recipe->end)
        ends[0] = work->places.items[rng_below(&random, (uint32_t)work->places.count)];
    if (!search_from(work, ends[fixed], &ends[!fixed])) return false;
    if (is_random) ends[!fixed] = any_far_cell(work, ends[!fixed], &random);
    return true;
}

bool move_ends_to_openings(maze *board, const mazeimg_recipe *recipe)
{
    if (recipe->ends == MAZEIMG_PLACING_CORNERS || (recipe->start && recipe->end)) return true;
    end_search work = {.board = board};
    uint32_t ends[2] = {cell_of_end(board, board->start), cell_of_end(board, board->end)};
    const bool ok = list_places(board, recipe->ends == MAZEIMG_PLACING_INSIDE, &work.places) &&
                    (work.places.count < 2 || choose_openings(&work, recipe, ends));
    board->start.at = grid_point_of(&board->cells, ends[0]);
    board->end.at = grid_point_of(&board->cells, ends[1]);
    free(work.places.items);
    free(work.distances);
    return ok;
}
