#include "cli/options/choice.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/batch/entries.h"
#include "cli/options/values.h"

static const uint64_t LARGEST_COUNT = UINT64_C(1000000000000);

static bool read_lists(invocation *call, choice_request *choice)
{
    mazeimg_batch_options *mix = &choice->options;
    unsigned grids[LONGEST_LIST] = {0}, generators[LONGEST_LIST] = {0};
    const bool understood =
        read_choices(call, OPTION_GRID, grids, LONGEST_LIST, &mix->grid_count) &&
        read_choices(call, OPTION_GENERATOR, generators, LONGEST_LIST, &mix->generator_count);
    for (size_t i = 0; i < LONGEST_LIST; i++) {
        choice->grids[i] = (mazeimg_grid)grids[i];
        choice->generators[i] = (mazeimg_generator)generators[i];
    }
    mix->grids = choice->grids;
    mix->generators = choice->generators;
    return understood;
}

/* Its capacity is the power of two that the count has reached. */
static bool exclude(choice_request *choice, uint64_t hash)
{
    size_t *count = &choice->options.excluded_count;
    if ((*count & (*count - 1)) == 0) {
        uint64_t *more = realloc(choice->excluded, (*count ? 2 * *count : 1) * sizeof *more);
        if (!more) return false;
        choice->options.excluded = choice->excluded = more;
    }
    choice->excluded[(*count)++] = hash;
    return true;
}

static mazeimg_status read_excluded(invocation *call, const char *path, choice_request *choice)
{
    FILE *file = fopen(path, "r");
    entry_outcome outcome = ENTRY_NONE;
    size_t count = 0;
    bool ok = true;
    for (maze_hashes each; ok && file && (outcome = read_hashes(file, &each)) == ENTRY_READ;
         count++)
        ok = exclude(choice, each.hash) && exclude(choice, each.layout);
    if (!file || ferror(file))
        set_error(call, "%s: cannot be read: %s", path,
                  errno == EISDIR ? "name the manifest in this folder" : strerror(errno));
    else if (outcome == ENTRY_FOREIGN)
        set_error(call, "%s: entry %zu is not a manifest's: JSON in UTF-8, with a hash", path,
                  count + 1);
    else if (ok && count == 0)
        set_error(call, "%s: is empty, so it would exclude nothing", path);
    if (file) fclose(file);
    return !ok ? memory_error(call) : call->error[0] ? MAZEIMG_BAD_INPUT : MAZEIMG_OK;
}

/* The recipe is read as if only the first of each list and of the range had been given. */
static mazeimg_status read_first_recipe(invocation *call, choice_request *choice,
                                        recipe_request *first)
{
    mazeimg_batch_options *mix = &choice->options;
    const char *size = call->values[OPTION_SIZE], *dots = size ? strstr(size, "..") : NULL;
    const char *given[OPTION_COUNT];
    memcpy(given, call->values, sizeof given);
    short_text least;
    snprintf(least.text, sizeof least.text, "%.*s", dots ? (int)(dots - size) : 0,
             size ? size : "");
    if (dots) call->values[OPTION_SIZE] = least.text;
    if (mix->grid_count)
        call->values[OPTION_GRID] = mazeimg_enum_name(MAZEIMG_ENUM_GRID, (int32_t)mix->grids[0]);
    if (mix->generator_count)
        call->values[OPTION_GENERATOR] =
            mazeimg_enum_name(MAZEIMG_ENUM_GENERATOR, (int32_t)mix->generators[0]);
    first->mixes_grids = mix->grid_count > 1;
    mazeimg_status status = read_recipe(call, first);
    memcpy(call->values, given, sizeof given);
    if (status != MAZEIMG_OK || !dots) return status;
    recipe_request last = *first;
    status = read_size(call, dots + 2, &last);
    mix->last_width = last.recipe.width;
    mix->last_height = last.recipe.height;
    mix->last_rings = last.recipe.rings;
    return status;
}

mazeimg_status read_choice_of_mazes(invocation *call, choice_request *choice, recipe_request *first)
{
    mazeimg_batch_options *mix = &choice->options;
    mazeimg_batch_options_init(mix, sizeof *mix);
    mix->unique = has_option(call, OPTION_UNIQUE);
    mazeimg_status status =
        usage_status(read_count(call, OPTION_MAZES, 1, LARGEST_COUNT, &mix->count) &&
                     read_count(call, OPTION_MIN_STEPS, 0, MAZEIMG_CELL_CEILING, &mix->min_steps) &&
                     read_lists(call, choice));
    for (size_t i = 0; status == MAZEIMG_OK && i < call->repeat_count; i++)
        if (call->repeats[i].id == OPTION_EXCLUDE)
            status = read_excluded(call, call->repeats[i].text, choice);
    return status == MAZEIMG_OK ? read_first_recipe(call, choice, first) : status;
}

void choice_release(choice_request *choice)
{
    free(choice->excluded);
}
