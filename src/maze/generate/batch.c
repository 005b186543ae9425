/* Chooses a batch's mazes: seeded candidates, less those that fail its conditions. */
#include <inttypes.h>

#include "maze/difficulty.h"
#include "maze/generate/generate.h"

enum { FIRST_CAPACITY = 1024 };

/* In a row. With a difficulty, each candidate is itself the last of many. */
enum { MOST_REJECTIONS = 100000, MOST_WITH_DIFFICULTY = 2000 };

/* Starts zeroed. */
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} hash_set;

struct mazeimg_batch {
    mazeimg_recipe recipe; /* its seed is the batch's */
    mazeimg_batch_options options;
    uint64_t judged, admitted, rejections_in_a_row;
    hash_set seen; /* the excluded, and if they are to be unique the admitted */
};

static const mazeimg_batch_options default_options = {.size = sizeof default_options, .count = 10};

void mazeimg_batch_options_init(mazeimg_batch_options *options, size_t size)
{
    options_export(options, size, &default_options, sizeof default_options);
}

/* The hashes are already well mixed. An empty slot is 0. */
static uint64_t *slot_for(const hash_set *set, uint64_t hash)
{
    size_t at = (size_t)(hash & (set->capacity - 1));
    while (set->slots[at] && set->slots[at] != hash)
        at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

static bool grow(hash_set *set)
{
    hash_set larger = {.count = set->count,
                       .capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i]) *slot_for(&larger, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = larger;
    return true;
}

/* Returns false when out of memory. */
static bool hash_set_add(hash_set *set, uint64_t hash, bool *is_new)
{
    if (hash == 0) hash = 1;
    if (set->count >= set->capacity / 4 * 3 && !grow(set)) return false;
    uint64_t *slot = slot_for(set, hash);
    *is_new = *slot == 0;
    set->count += *is_new;
    *slot = hash;
    return true;
}

static bool hash_set_has(const hash_set *set, uint64_t hash)
{
    return set->count && *slot_for(set, hash ? hash : 1);
}

static double risen(double first, double last, uint64_t index, uint64_t count)
{
    if (last == 0 || count < 2) return first;
    return first + (last - first) * fmin((double)index / (double)(count - 1), 1);
}

static int32_t grown(int32_t first, int32_t last, uint64_t index, uint64_t count)
{
    return (int32_t)lround(risen(first, last, index, count));
}

static mazeimg_recipe recipe_of_maze(const mazeimg_batch *batch, uint64_t index)
{
    const mazeimg_batch_options *mix = &batch->options;
    mazeimg_recipe own = batch->recipe;
    own.width = grown(own.width, mix->last_width, index, mix->count);
    own.height = grown(own.height, mix->last_height, index, mix->count);
    own.rings = grown(own.rings, mix->last_rings, index, mix->count);
    own.difficulty =
        round(10 * risen(own.difficulty, mix->last_difficulty, index, mix->count)) / 10;
    if (mix->shape_count) own.shape = mix->shapes[index % mix->shape_count];
    if (mix->grid_count) own.grid = mix->grids[index % mix->grid_count];
    if (mix->generator_count) own.generator = mix->generators[index % mix->generator_count];
    return own;
}

/* Each pairing of a grid, a generator and a shape, at both ends of the sizes, so that none fails
 * late. */
static mazeimg_status check_mix(mazeimg_context *context, const mazeimg_batch *batch)
{
    const mazeimg_batch_options *mix = &batch->options;
    if ((mix->grid_count && !mix->grids) || (mix->generator_count && !mix->generators) ||
        (mix->shape_count && !mix->shapes) || (mix->excluded_count && !mix->excluded))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "a list of the batch has a count, but is NULL");
    if (mix->last_difficulty != 0 &&
        !(is_difficulty(mix->last_difficulty) && is_difficulty(batch->recipe.difficulty)))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the difficulties %g..%g are not in 1..10",
                    batch->recipe.difficulty, mix->last_difficulty);
    const uint64_t turns = (uint64_t)max_size(mix->grid_count, 1) *
                           max_size(mix->generator_count, 1) * max_size(mix->shape_count, 1);
    mazeimg_status status = MAZEIMG_OK;
    for (uint64_t i = 0; status == MAZEIMG_OK && i < 2 * turns && i / 2 < mix->count; i++) {
        const mazeimg_recipe own = recipe_of_maze(batch, i % 2 ? mix->count - 1 - i / 2 : i / 2);
        mazeimg_recipe full;
        grid cells;
        status = import_recipe(context, &own, &full);
        if (status == MAZEIMG_OK) status = grid_of_recipe(context, &full, &cells);
        if (status == MAZEIMG_OK && mix->min_steps >= cells.count)
            return FAIL(context, MAZEIMG_EXHAUSTED,
                        "a maze of %" PRIu32 " cells has no route of %" PRIu64
                        " steps; raise {size}, or lower {min-steps}",
                        cells.count, mix->min_steps);
    }
    return status;
}

static mazeimg_status prepare(mazeimg_context *context, mazeimg_batch *batch)
{
    mazeimg_status status = check_mix(context, batch);
    bool is_new = false;
    for (size_t i = 0; status == MAZEIMG_OK && i < batch->options.excluded_count; i++)
        status = status_of_allocation(
            context, hash_set_add(&batch->seen, batch->options.excluded[i], &is_new));
    return status;
}

mazeimg_status mazeimg_batch_new(mazeimg_context *context, const mazeimg_recipe *recipe,
                                 const mazeimg_batch_options *options, mazeimg_batch **batch)
{
    mazeimg_batch made = {.options = default_options};
    mazeimg_status status =
        options_import(context, &made.options, sizeof made.options, options, "batch_options");
    if (status == MAZEIMG_OK) status = import_recipe(context, recipe, &made.recipe);
    if (status == MAZEIMG_OK) status = prepare(context, &made);
    *batch = status == MAZEIMG_OK ? malloc(sizeof made) : NULL;
    if (*batch)
        **batch = made;
    else
        free(made.seen.slots);
    return status == MAZEIMG_OK ? status_of_allocation(context, *batch != NULL) : status;
}

void mazeimg_batch_free(mazeimg_batch *batch)
{
    if (batch) free(batch->seen.slots);
    free(batch);
}

void mazeimg_batch_recipe(const mazeimg_batch *batch, uint64_t candidate, uint64_t index,
                          mazeimg_recipe *recipe, size_t size)
{
    mazeimg_recipe own = recipe_of_maze(batch, index);
    own.seed = mazeimg_seed_for_batch(own.seed, candidate);
    options_export(recipe, size, &own, sizeof own);
}

mazeimg_status mazeimg_batch_admit(mazeimg_context *context, mazeimg_batch *batch,
                                   const mazeimg_description *facts, bool *admitted)
{
    const mazeimg_batch_options *options = &batch->options;
    const uint64_t layout =
        facts->size > offsetof(mazeimg_description, layout_hash) ? facts->layout_hash : facts->hash;
    *admitted = (uint64_t)facts->steps >= options->min_steps &&
                !hash_set_has(&batch->seen, facts->hash) && !hash_set_has(&batch->seen, layout);
    if (*admitted && options->unique && !hash_set_add(&batch->seen, layout, admitted))
        return out_of_memory(context);
    batch->judged++;
    batch->admitted += *admitted;
    batch->rejections_in_a_row = *admitted ? 0 : batch->rejections_in_a_row + 1;
    const int most = batch->recipe.difficulty > 0 ? MOST_WITH_DIFFICULTY : MOST_REJECTIONS;
    if (batch->rejections_in_a_row < (uint64_t)most) return MAZEIMG_OK;
    return FAIL(
        context, MAZEIMG_EXHAUSTED,
        "after %" PRIu64 " of %" PRIu64
        " mazes, %d candidates in a row were rejected; raise %s, or lower %s",
        batch->admitted, options->count, most,
        spell(context, MAZEIMG_TERM_OPTION, most == MOST_REJECTIONS ? "size" : "difficulty", NULL)
            .text,
        spell(context, MAZEIMG_TERM_OPTION, options->min_steps ? "min-steps" : "count", NULL).text);
}

/* Leaves `*board` NULL if the candidate is rejected. */
static mazeimg_status try_candidate(mazeimg_context *context, mazeimg_batch *batch, maze **board)
{
    mazeimg_recipe recipe;
    mazeimg_description facts;
    bool admitted = false;
    mazeimg_batch_recipe(batch, batch->judged, batch->admitted, &recipe, sizeof recipe);
    mazeimg_status status = mazeimg_maze_generate(context, &recipe, board);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(context, *board, &facts,
                                       offsetof(mazeimg_description, difficulty));
    if (status == MAZEIMG_OK) status = mazeimg_batch_admit(context, batch, &facts, &admitted);
    if (status == MAZEIMG_OK && admitted) return status;
    mazeimg_maze_free(*board);
    *board = NULL;
    return status == MAZEIMG_OK ? report_progress(context, batch->admitted, batch->options.count)
                                : status;
}

mazeimg_status mazeimg_batch_next(mazeimg_context *context, mazeimg_batch *batch,
                                  mazeimg_maze **board)
{
    mazeimg_status status = MAZEIMG_OK;
    *board = NULL;
    while (status == MAZEIMG_OK && !*board && batch->admitted < batch->options.count)
        status = try_candidate(context, batch, board);
    return status;
}
