#include "cli/options/recipe.h"

#include "cli/input/input.h"
#include "cli/options/values.h"
#include "cli/report/report.h"

/* Among other grids, a circle is as many cells across as they are. The library would quote a size
 * that is too large to hold as it was kept, and not as it was typed. */
mazeimg_status read_size(invocation *call, const char *text, recipe_request *request)
{
    mazeimg_recipe *recipe = &request->recipe;
    mazeimg_point size = {0, 0};
    const bool round = recipe->grid == MAZEIMG_GRID_CIRCLE && !request->mixes_grids;
    const int numbers = parse_size(text, &size);
    if (numbers == 0 || (round && numbers == 2))
        return usage_status(refuse_value(call, OPTION_SIZE, call->values[OPTION_SIZE],
                                         round ? "a number of rings on a circle, such as 10"
                                               : "WxH in cells, such as 20x15"));
    const int32_t shorter = size.x < size.y ? size.x : size.y;
    recipe->width = size.x;
    recipe->height = size.y;
    recipe->rings = round ? size.x : shorter < 4 ? 2 : shorter / 2;
    recipe->keeps_proportions = numbers == 1 && !round;
    if (size.x < INT32_MAX && size.y < INT32_MAX) return MAZEIMG_OK;
    set_error(call, "the size %s is over the limit of %d cells", text, MAZEIMG_CELL_CEILING);
    return MAZEIMG_TOO_LARGE;
}

static bool read_shape(invocation *call, recipe_request *request)
{
    mazeimg_recipe *recipe = &request->recipe;
    unsigned shape = recipe->shape, ends = recipe->ends;
    if (!read_choice(call, OPTION_SHAPE, &shape) || !read_choice(call, OPTION_ENDS, &ends))
        return false;
    recipe->shape = (mazeimg_shape)shape;
    recipe->ends = (mazeimg_placing)ends;
    recipe->text = call->values[OPTION_TEXT];
    if (has_option(call, OPTION_ENDS)) recipe->start = recipe->end = NULL; /* a config's */
    if (!request->config && (request->leaves_size_open || recipe->shape || recipe->text))
        recipe->width = recipe->height = recipe->rings = MAZEIMG_AUTO;
    return true;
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

static bool read_generators(invocation *call, recipe_request *request)
{
    unsigned listed[MAZEIMG_MAX_RACERS];
    if (!read_choices(call, OPTION_GENERATOR, listed, MAZEIMG_MAX_RACERS,
                      &request->generator_count))
        return false;
    for (size_t i = request->generator_count; i-- > 0;)
        request->recipe.generator = request->generators[i] = (mazeimg_generator)listed[i];
    return request->generator_count < 2 || request->may_race ||
           refuse_value(call, OPTION_GENERATOR, call->values[OPTION_GENERATOR],
                        "one generator; 'mazeimg animate' shows several side by side");
}

static bool read_overrides(invocation *call, recipe_request *request)
{
    mazeimg_recipe *recipe = &request->recipe;
    unsigned grid = recipe->grid, pattern = recipe->pattern;
    if (!read_choice(call, OPTION_GRID, &grid) || !read_generators(call, request) ||
        !read_choice(call, OPTION_PATTERN, &pattern))
        return false;
    recipe->grid = (mazeimg_grid)grid;
    recipe->pattern = (mazeimg_pattern)pattern;
    const char *seed = call->values[OPTION_SEED];
    if (seed && !*seed) return refuse_value(call, OPTION_SEED, seed, "a number or some text");
    if (seed) recipe->seed = mazeimg_seed_from_text(seed);
    return read_shape(call, request) && read_loops(call, recipe) &&
           read_point(call, OPTION_START, &request->start, &recipe->start) &&
           read_point(call, OPTION_END, &request->end, &recipe->end);
}

mazeimg_status read_recipe(invocation *call, recipe_request *request)
{
    mazeimg_recipe_init(&request->recipe, sizeof request->recipe);
    mazeimg_status status = MAZEIMG_OK;
    if (has_option(call, OPTION_CONFIG))
        status = mazeimg_config_load(call->context, call->values[OPTION_CONFIG], &request->config);
    if (request->config) mazeimg_config_apply(request->config, &request->recipe);
    if (status == MAZEIMG_OK) status = usage_status(read_overrides(call, request));
    if (status == MAZEIMG_OK && has_option(call, OPTION_SIZE))
        status = read_size(call, call->values[OPTION_SIZE], request);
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
