/* The options that are more than a field, and what options mean for each other. */
#include <ctype.h>

#include "options/options.h"
#include "render/style.h"

static bool is_given(const mazeimg_settings *settings, const char *name)
{
    for (const given_option *each = settings->given; each; each = each->next)
        if (strcmp(each->row->option.name, name) == 0) return true;
    return false;
}

static bool makes_many(const mazeimg_settings *settings)
{
    return settings->purpose == MAZEIMG_FOR_BATCH || settings->purpose == MAZEIMG_FOR_BOOK;
}

mazeimg_status set_phases(mazeimg_context *context, mazeimg_settings *settings, const char *text)
{
    mazeimg_animation *animation = &settings->animation;
    const bool both = strcmp(text, "generate,solve") == 0 || strcmp(text, "solve,generate") == 0;
    animation->show_generating = both || strcmp(text, "generate") == 0;
    animation->show_solving = both || strcmp(text, "solve") == 0;
    if (animation->show_generating && settings->purpose == MAZEIMG_FOR_ANIMATING_INPUT)
        return refuse_value(context, "show", text,
                            "'solve' here, as a file does not record how it was made");
    return animation->show_generating || animation->show_solving
               ? MAZEIMG_OK
               : refuse_value(context, "show", text, "generate, solve or generate,solve");
}

mazeimg_status set_config(mazeimg_context *context, mazeimg_settings *settings, const char *text)
{
    const mazeimg_status status = mazeimg_config_load(context, text, &settings->config);
    if (status == MAZEIMG_OK) mazeimg_config_apply(settings->config, &settings->recipe);
    return status;
}

mazeimg_status set_fit(mazeimg_context *context, mazeimg_settings *settings, const char *text)
{
    point size = {0, 0};
    if (parse_size((span){text, strlen(text)}, &size) == 0 || min_int(size.x, size.y) < 1 ||
        max_int(size.x, size.y) == INT32_MAX)
        return refuse_value(context, "fit", text, "WxH in pixels, such as 640x360");
    settings->style.fit_width = size.x;
    settings->style.fit_height = size.y;
    return MAZEIMG_OK;
}

mazeimg_status set_floor_color(mazeimg_context *context, mazeimg_settings *settings,
                               const char *text)
{
    mazeimg_color *color = &settings->style.floor_color;
    *color = MAZEIMG_NO_COLOR;
    return span_among((span){text, strlen(text)}, "none|transparent") ||
                   mazeimg_color_from_text(text, color)
               ? MAZEIMG_OK
               : refuse_value(context, "floor-color", text,
                              "'#rrggbb' (in quotes), a basic CSS name such as blue, or none");
}

mazeimg_status set_paper(mazeimg_context *context, mazeimg_settings *settings, const char *text)
{
    mazeimg_style *style = &settings->style;
    settings->has_paper_size = !isalpha((unsigned char)text[0]);
    return mazeimg_paper_from_text(text, &style->paper_width, &style->paper_height)
               ? MAZEIMG_OK
               : refuse_value(context, "paper", text,
                              "a4, a5, letter, or a size such as 148x210mm or 6x9in");
}

/* A recipe has the first of each list. A batch takes them in turn, and an animation side by side.
 */
static mazeimg_status choose_from_lists(mazeimg_context *context, mazeimg_settings *settings)
{
    const mazeimg_batch_options *lists = &settings->batch;
    mazeimg_animation *animation = &settings->animation;
    const bool animates = settings->purpose == MAZEIMG_FOR_ANIMATING_INPUT ||
                          settings->purpose == MAZEIMG_FOR_ANIMATING_RECIPE;
    if (lists->grid_count) settings->recipe.grid = lists->grids[0];
    if (lists->generator_count) settings->recipe.generator = lists->generators[0];
    if (lists->shape_count) settings->recipe.shape = lists->shapes[0];
    if (animation->racer_count) settings->search.solver = animation->racers[0];
    if (animation->racer_count == 1) animation->racer_count = 0;
    animation->generators = lists->generators;
    animation->generator_count = lists->generator_count > 1 ? lists->generator_count : 0;
    if (lists->grid_count > 1 && !makes_many(settings))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{grid} needs one grid; {batch()} takes several in turn");
    if (lists->shape_count > 1 && !makes_many(settings))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{shape} needs one shape; {batch()} takes several in turn");
    if (animation->generator_count && !animates && !makes_many(settings))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{generator} needs one generator; {animate()} shows several side by side");
    if (animation->racer_count && !animates)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{solver} needs one solver; {animate()} races several");
    return MAZEIMG_OK;
}

static mazeimg_status check_animation(mazeimg_context *context, mazeimg_settings *settings)
{
    const mazeimg_animation *animation = &settings->animation;
    if (is_given(settings, "duration") && is_given(settings, "frames"))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{duration} and {frames} exclude each other; choose one, and set the pace with "
                    "{fps}");
    if (animation->racer_count && is_given(settings, "show") && animation->show_generating)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "a race shows only the searches; leave out {show}");
    return MAZEIMG_OK;
}

static mazeimg_status choose_loops(mazeimg_context *context, mazeimg_settings *settings)
{
    const bool braids = is_given(settings, "braid");
    if (settings->perfect + settings->pacman + braids > 1)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{perfect}, {pacman} and {braid} exclude each other; choose one");
    if (settings->perfect) settings->recipe.loops = MAZEIMG_LOOPS_NONE;
    if (settings->pacman) settings->recipe.loops = MAZEIMG_LOOPS_PACMAN;
    if (braids) settings->recipe.loops = MAZEIMG_LOOPS_BRAID;
    return MAZEIMG_OK;
}

/* A recipe's end must be a cell. Any other may be left as text, for the picture to explain. */
static mazeimg_status choose_ends(mazeimg_context *context, mazeimg_settings *settings)
{
    mazeimg_recipe *recipe = &settings->recipe;
    mazeimg_solve_options *search = &settings->search;
    const struct {
        const char *name, *text;
        point *place;
        const point **of_recipe, **of_search;
    } ends[] = {{"start", search->start_text, &settings->start, &recipe->start, &search->start},
                {"end", search->end_text, &settings->end, &recipe->end, &search->end}};
    const bool has_recipe = settings->purpose != MAZEIMG_FOR_SOLVING &&
                            settings->purpose != MAZEIMG_FOR_ANIMATING_INPUT;
    if (is_given(settings, "ends")) recipe->start = recipe->end = NULL; /* a config's */
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const char *text = ends[i].text;
        if (text && parse_pair((span){text, strlen(text)}, ends[i].place))
            *ends[i].of_recipe = *ends[i].of_search = ends[i].place;
        else if (text && has_recipe)
            return refuse_value(context, ends[i].name, text, "X,Y");
    }
    return MAZEIMG_OK;
}

/* They stay text if any of them needs a picture. Returns false when out of memory. */
static bool read_points(const char *const *texts, size_t count, point **owned, const point **points)
{
    if (count && !(*owned = calloc(count, sizeof(point)))) return false;
    for (size_t i = 0; i < count; i++)
        if (!parse_pair((span){texts[i], strlen(texts[i])}, &(*owned)[i])) return true;
    *points = *owned;
    return true;
}

static mazeimg_status choose_points(mazeimg_context *context, mazeimg_settings *settings)
{
    mazeimg_solve_options *search = &settings->search;
    return status_of_allocation(
        context,
        read_points(search->via_text, search->via_count, &settings->via, &search->via) &&
            read_points(search->goal_text, search->goal_count, &settings->goals, &search->goals));
}

static bool is_round(const mazeimg_settings *settings)
{
    return settings->recipe.grid == MAZEIMG_GRID_CIRCLE && settings->batch.grid_count < 2;
}

/* Among other grids, a circle is as many cells across as they are. */
static void resize(mazeimg_recipe *recipe, point size, bool is_one_number, bool round)
{
    recipe->width = size.x;
    recipe->height = size.y;
    recipe->rings = round ? size.x : max_int(min_int(size.x, size.y) / 2, 2);
    recipe->keeps_proportions = is_one_number && !round;
}

/* A size that is too large to hold is refused here, where it can be quoted as it was typed. */
static mazeimg_status read_size(mazeimg_context *context, const mazeimg_settings *settings,
                                span text, mazeimg_recipe *recipe)
{
    point size = {0, 0};
    const int numbers = parse_size(text, &size);
    if (numbers == 0 || (is_round(settings) && numbers == 2))
        return refuse_value(context, "size", settings->size,
                            is_round(settings) ? "a number of rings on a circle, such as 10"
                                               : "WxH in cells, such as 20x15");
    resize(recipe, size, numbers == 1, is_round(settings));
    return max_int(size.x, size.y) < INT32_MAX
               ? MAZEIMG_OK
               : FAIL(context, MAZEIMG_TOO_LARGE, "the size %.*s is over the limit of %d cells",
                      SHOWN(text), MAZEIMG_CELL_CEILING);
}

/* A side that is not given stays as it was, or follows the other if it was left open. */
static mazeimg_status take_sides(mazeimg_context *context, mazeimg_settings *settings,
                                 bool is_sized)
{
    mazeimg_recipe *recipe = &settings->recipe;
    const point given = settings->sides;
    const point size = {given.x ? given.x : recipe->width, given.y ? given.y : recipe->height};
    const int32_t longer = max_int(size.x, size.y);
    const bool is_one = min_int(size.x, size.y) == MAZEIMG_AUTO;
    if (is_sized)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{size} stands in place of {width} and {height}; choose one");
    if (is_round(settings) && !is_one)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "a circle has no width or height; set {rings}");
    resize(recipe, is_one ? (point){longer, longer} : size, is_one, is_round(settings));
    return MAZEIMG_OK;
}

/* Many mazes may have a range of sizes, FIRST..LAST, whose first may be left out. */
static mazeimg_status choose_size(mazeimg_context *context, mazeimg_settings *settings)
{
    mazeimg_recipe *recipe = &settings->recipe, last = {0};
    const char *text = settings->size ? settings->size : "";
    const char *dots = makes_many(settings) ? strstr(text, "..") : NULL;
    const bool is_sized = settings->size && dots != text;
    if (!settings->config &&
        (settings->purpose == MAZEIMG_FOR_BOOK || recipe->shape ||
         settings->batch.shape_count > 1 || recipe->text || recipe->difficulty > 0))
        recipe->width = recipe->height = recipe->rings = MAZEIMG_AUTO;
    mazeimg_status status = MAZEIMG_OK;
    if (settings->sides.x || settings->sides.y)
        status = take_sides(context, settings, is_sized);
    else if (is_sized)
        status = read_size(context, settings,
                           (span){text, dots ? (size_t)(dots - text) : strlen(text)}, recipe);
    if (settings->rings) recipe->rings = settings->rings;
    if (status == MAZEIMG_OK && dots)
        status = read_size(context, settings, (span){dots + 2, strlen(dots + 2)}, &last);
    settings->batch.last_width = last.width;
    settings->batch.last_height = last.height;
    settings->batch.last_rings = last.rings;
    return status;
}

/* A maze of a given difficulty fills the picture that it must fit, or else the paper. */
static mazeimg_status choose_difficulty(mazeimg_context *context, mazeimg_settings *settings)
{
    mazeimg_recipe *recipe = &settings->recipe;
    double *last = &settings->batch.last_difficulty;
    if (*last == recipe->difficulty) *last = 0;
    if (*last > 0 && !makes_many(settings))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{difficulty} needs one number; {book()} takes a range");
    if (recipe->difficulty > 0 && settings->purpose != MAZEIMG_FOR_BOOK)
        recipe->proportions = proportions_to_fill(&settings->style);
    return MAZEIMG_OK;
}

mazeimg_status apply_rules(mazeimg_context *context, mazeimg_settings *settings)
{
    static mazeimg_status (*const rules[])(mazeimg_context *, mazeimg_settings *) = {
        choose_from_lists, check_animation, choose_loops,     choose_ends,
        choose_points,     choose_size,     choose_difficulty};
    mazeimg_solve_options *search = &settings->search;
    if (search->diagonal) search->solver = MAZEIMG_SOLVER_ASTAR;
    if (search->weights || search->weighted) search->solver = MAZEIMG_SOLVER_DIJKSTRA;
    if (is_given(settings, "crop")) search->crop = &settings->crop;
    settings->style.fixed_palette = settings->purpose == MAZEIMG_FOR_BATCH;
    settings->style.turns_paper = !settings->has_paper_size;
    settings->recipe.rooms |= settings->style.start_image || settings->style.end_image;
    settings->book.answers = !settings->no_answers;
    if (settings->purpose == MAZEIMG_FOR_BOOK && settings->recipe.seed == MAZEIMG_FRESH_SEED)
        settings->recipe.seed = mazeimg_seed_fresh();
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < COUNT_OF(rules); i++)
        status = rules[i](context, settings);
    return status;
}
