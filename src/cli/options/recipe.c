#include "cli/options/recipe.h"

#include <ctype.h>
#include <stdlib.h>

#include "cli/input/input.h"
#include "cli/options/values.h"
#include "cli/report/report.h"

/* Returns what follows the number, or NULL. One too large to hold is over every limit anyway. */
static const char *parse_side(const char *text, int32_t *side)
{
    if (!isdigit((unsigned char)*text)) return NULL;
    char *rest = NULL;
    const long long number = strtoll(text, &rest, 10);
    *side = number < INT32_MAX ? (int32_t)number : INT32_MAX;
    return rest;
}

static bool read_size(invocation *call, mazeimg_recipe *recipe)
{
    const char *text = call->values[OPTION_SIZE];
    if (!text) return true;
    const bool round = recipe->grid == MAZEIMG_GRID_CIRCLE;
    const char *rest = parse_side(text, round ? &recipe->rings : &recipe->width);
    if (rest && !round) recipe->height = recipe->width;
    if (rest && !round && (*rest == 'x' || *rest == 'X'))
        rest = parse_side(rest + 1, &recipe->height);
    return (rest && !*rest) || refuse_value(call, OPTION_SIZE, text,
                                            round ? "a number of rings on a circle, such as 10"
                                                  : "WxH in cells, such as 20x15");
}

static bool read_loops(invocation *call, mazeimg_recipe *recipe)
{
    if (has_option(call, OPTION_PERFECT) + has_option(call, OPTION_PACMAN) +
            has_option(call, OPTION_BRAID) >
        1) {
        set_error(call, "--perfect, --pacman and --braid exclude each other; choose one");
        return false;
    }
    if (has_option(call, OPTION_PERFECT)) recipe->loops = MAZEIMG_LOOPS_NONE;
    if (has_option(call, OPTION_PACMAN)) recipe->loops = MAZEIMG_LOOPS_PACMAN;
    if (has_option(call, OPTION_BRAID)) recipe->loops = MAZEIMG_LOOPS_BRAID;
    return read_fraction(call, OPTION_BRAID, 0, 1, &recipe->braid);
}

static bool read_overrides(invocation *call, recipe_request *request)
{
    mazeimg_recipe *recipe = &request->recipe;
    unsigned grid = recipe->grid, generator = recipe->generator, pattern = recipe->pattern;
    if (!read_choice(call, OPTION_GRID, &grid) ||
        !read_choice(call, OPTION_GENERATOR, &generator) ||
        !read_choice(call, OPTION_PATTERN, &pattern))
        return false;
    recipe->grid = (mazeimg_grid)grid;
    recipe->generator = (mazeimg_generator)generator;
    recipe->pattern = (mazeimg_pattern)pattern;
    const char *seed = call->values[OPTION_SEED];
    if (seed && !*seed) return refuse_value(call, OPTION_SEED, seed, "a number or some text");
    if (seed) recipe->seed = mazeimg_seed_from_text(seed);
    return read_size(call, recipe) && read_loops(call, recipe) &&
           read_point(call, OPTION_START, &request->start, &recipe->start) &&
           read_point(call, OPTION_END, &request->end, &recipe->end);
}

/* The library would quote the number that was kept, and not the one that was typed. */
static mazeimg_status check_size_fits(invocation *call, const mazeimg_recipe *recipe)
{
    if (recipe->width < INT32_MAX && recipe->height < INT32_MAX && recipe->rings < INT32_MAX)
        return MAZEIMG_OK;
    set_error(call, "the size %s is over the limit of %d cells", call->values[OPTION_SIZE],
              MAZEIMG_CELL_CEILING);
    return MAZEIMG_TOO_LARGE;
}

mazeimg_status read_recipe(invocation *call, recipe_request *request)
{
    mazeimg_recipe_init(&request->recipe, sizeof request->recipe);
    mazeimg_status status = MAZEIMG_OK;
    if (has_option(call, OPTION_CONFIG))
        status = mazeimg_config_load(call->context, call->values[OPTION_CONFIG], &request->config);
    if (request->config) mazeimg_config_apply(request->config, &request->recipe);
    if (status == MAZEIMG_OK) status = usage_status(read_overrides(call, request));
    if (status == MAZEIMG_OK) status = check_size_fits(call, &request->recipe);
    if (status == MAZEIMG_OK && has_option(call, OPTION_MASK))
        status = load_input(call, call->values[OPTION_MASK], &request->mask, NULL);
    request->recipe.mask = request->mask;
    return status;
}

void recipe_release(recipe_request *request)
{
    mazeimg_config_free(request->config);
    mazeimg_picture_free(request->mask);
}
