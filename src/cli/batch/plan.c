#include "cli/batch/plan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands/outputs.h"
#include "cli/options/groups.h"
#include "cli/options/values.h"
#include "cli/report/description.h"
#include "cli/report/report.h"
#include "cli/workers.h"

static const uint64_t LARGEST_COUNT = UINT64_C(1000000000000);

static void add_file(batch_plan *plan, mazeimg_format format, bool solved, const char *suffix)
{
    batch_file *file = &plan->files[plan->file_count++];
    *file = (batch_file){.format = format, .solved = solved};
    snprintf(file->ending, sizeof file->ending, "%s.%.4s",
             format == MAZEIMG_FORMAT_ROUTE ? "-route" : suffix, extension_of_format(format));
}

/* In a fixed order, so that "png,hex" and "hex,png" are the same batch. */
static bool read_formats(invocation *call, batch_plan *plan)
{
    const char *list = has_option(call, OPTION_FORMATS) ? call->values[OPTION_FORMATS] : "png";
    unsigned listed = 0, chosen = 0;
    bool any_still = false;
    for (const char *item = list; item; item = strchr(item, ',') ? strchr(item, ',') + 1 : NULL) {
        if (!parse_choice(call, OPTION_FORMAT, item, strcspn(item, ","), &chosen)) return false;
        if (listed >> chosen & 1)
            return refuse_value(call, OPTION_FORMATS, list, "each format once");
        listed |= 1U << chosen;
    }
    for (mazeimg_format format = MAZEIMG_FORMAT_PNG; listed >> format; format++) {
        if (!(listed >> format & 1)) continue;
        const bool is_still = can_show_route(format) && format != MAZEIMG_FORMAT_GIF;
        add_file(plan, format, is_still && has_option(call, OPTION_SOLVED), "");
        if (is_still && has_option(call, OPTION_ANSWER)) add_file(plan, format, true, "-solved");
        any_still |= is_still;
    }
    if (!any_still) warn_of_idle_answers(call);
    return true;
}

static bool read_shard(invocation *call, batch_plan *plan)
{
    const char *text = call->values[OPTION_SHARD];
    plan->sharded = text != NULL;
    plan->shards = 1;
    if (!text) return true;
    char *rest = NULL;
    plan->shard = strtoull(text, &rest, 10);
    const bool has_slash = rest != text && *rest == '/';
    if (has_slash) plan->shards = strtoull(rest + 1, &rest, 10);
    return (has_slash && !*rest && plan->shard < plan->shards && plan->shards <= LARGEST_COUNT) ||
           refuse_value(call, OPTION_SHARD, text, "I/N, with I from 0 to N - 1");
}

mazeimg_status read_batch_plan(invocation *call, batch_plan *plan)
{
    plan->folder = call->operands[0];
    mazeimg_status status = usage_status(read_jobs(call, &plan->jobs) && read_formats(call, plan) &&
                                         read_shard(call, plan));
    if (status == MAZEIMG_OK) status = read_style(call, &plan->style);
    if (status == MAZEIMG_OK) status = read_choice_of_mazes(call, &plan->choice, &plan->request);
    if (status == MAZEIMG_OK && plan->sharded && plan->request.recipe.seed == MAZEIMG_FRESH_SEED)
        return USAGE_ERROR(call, "--shard needs a --seed, the same for every shard");
    return status;
}

void batch_plan_release(batch_plan *plan)
{
    mazeimg_batch_free(plan->mazes);
    choice_release(&plan->choice);
    recipe_release(&plan->request);
}

static uint64_t fold(uint64_t hash, uint64_t value)
{
    return mazeimg_seed_for_batch(hash, value);
}

/* Of the options since 1.1.0; 0 unless one is used, so that earlier batches keep their print. */
static uint64_t fingerprint_of_later_options(const batch_plan *plan)
{
    const mazeimg_batch_options *mix = &plan->choice.options;
    const mazeimg_style *style = &plan->style;
    const mazeimg_recipe *recipe = &plan->request.recipe;
    mazeimg_style usual;
    mazeimg_style_init(&usual, sizeof usual);
    uint64_t excluded = 0, lists = 0, hash = 0;
    for (size_t i = 0; i < mix->excluded_count; i += 2)
        excluded += fold(0, mix->excluded[i]); /* in any order */
    for (size_t i = 0; mix->grid_count > 1 && i < mix->grid_count; i++)
        lists = fold(fold(fold(lists, mix->grids[i]), (uint64_t)recipe->width),
                     (uint64_t)recipe->height);
    for (size_t i = 0; mix->generator_count > 1 && i < mix->generator_count; i++)
        lists = fold(lists + 1, mix->generators[i]);
    const uint64_t values[] = {excluded,
                               lists,
                               (uint64_t)mix->last_width,
                               (uint64_t)mix->last_height,
                               mix->last_width ? mix->count : 0,
                               recipe->ends,
                               style->marks,
                               style->closed,
                               (uint64_t)style->fit_width,
                               (uint64_t)style->fit_height,
                               style->title ? fold(0, mazeimg_seed_from_text(style->title)) : 0,
                               (uint64_t)llround((style->paper_width - usual.paper_width) * 100),
                               (uint64_t)llround((style->paper_height - usual.paper_height) * 100)};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (values[i]) hash = fold(fold(hash, i), values[i]);
    return hash;
}

/* Stored batches are told by it, so this text may never change for the options that it has now. The
 * first maze stands for the grid, the mask, the pattern and the ends. */
static uint64_t fingerprint_of(const batch_plan *plan, uint64_t first_hash)
{
    const mazeimg_recipe *recipe = &plan->request.recipe;
    const mazeimg_style *style = &plan->style;
    char text[1024];
    size_t used = (size_t)snprintf(
        text, sizeof text,
        "%" PRIu64 " %" PRIu64 " %d %d %.17g %" PRIu64 " %d, %d %d %d %d %d %d %d %d %d %d,",
        recipe->seed, first_hash, (int)recipe->generator, (int)recipe->loops, recipe->braid,
        plan->choice.options.min_steps, plan->choice.options.unique, (int)style->theme,
        style->path_color, style->path_width, style->wall_color, style->floor_color, style->cell,
        style->wall_width, style->margin, style->heat, style->blocks);
    for (size_t i = 0; i < plan->file_count; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, " %s %d", plan->files[i].ending,
                                 plan->files[i].solved);
    const uint64_t later = fingerprint_of_later_options(plan);
    return later ? fold(mazeimg_seed_from_text(text), later) : mazeimg_seed_from_text(text);
}

/* Only with these can comparing the walls alone choose other mazes than comparing the ends too. */
static bool depends_on_layouts(const batch_plan *plan)
{
    const mazeimg_batch_options *mix = &plan->choice.options;
    return mix->excluded_count ||
           (mix->unique && plan->request.recipe.ends == MAZEIMG_PLACING_RANDOM);
}

/* Before 1.2.0 mazes were compared with their ends. A folder that was begun so is finished so, or
 * its later mazes would not follow from those that it has. */
static void set_fingerprint(invocation *call, batch_plan *plan, uint64_t first_hash,
                            const uint64_t *stored)
{
    plan->fingerprint = fingerprint_of(plan, first_hash);
    if (!depends_on_layouts(plan)) return;
    plan->compares_ends = stored && *stored == plan->fingerprint;
    if (plan->compares_ends)
        warn_user(call, "earlier_batch",
                  "%s was begun by an earlier release, so it may hold the same walls twice, or "
                  "excluded ones, with other ends; a new folder will not",
                  plan->folder);
    else
        plan->fingerprint = fold(plan->fingerprint, 1);
}

/* For each grid, at both ends of the sizes. */
static mazeimg_status check_files(invocation *call, const batch_plan *plan)
{
    const mazeimg_batch_options *mix = &plan->choice.options;
    mazeimg_status status = MAZEIMG_OK;
    for (uint64_t turn = 0; turn / 2 < mix->count && (turn < 2 || turn / 2 < mix->grid_count);
         turn++) {
        mazeimg_recipe recipe;
        mazeimg_batch_recipe(plan->mazes, 0, turn % 2 ? mix->count - 1 - turn / 2 : turn / 2,
                             &recipe, sizeof recipe);
        for (size_t i = 0; status == MAZEIMG_OK && i < plan->file_count; i++)
            status = mazeimg_recipe_preflight(call->context, &recipe, &plan->style, NULL,
                                              plan->files[i].format);
    }
    return status;
}

mazeimg_status seal_batch_plan(invocation *call, batch_plan *plan, const uint64_t *stored)
{
    uint64_t *seed = &plan->request.recipe.seed;
    if (*seed == MAZEIMG_FRESH_SEED) *seed = mazeimg_seed_fresh();
    mazeimg_recipe first;
    mazeimg_description facts;
    mazeimg_maze *maze = NULL;
    mazeimg_status status = mazeimg_batch_new(call->context, &plan->request.recipe,
                                              &plan->choice.options, &plan->mazes);
    if (status != MAZEIMG_OK) return status;
    status = check_files(call, plan);
    mazeimg_batch_recipe(plan->mazes, 0, 0, &first, sizeof first);
    if (status == MAZEIMG_OK) status = mazeimg_maze_generate(call->context, &first, &maze);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(call->context, maze, &facts, sizeof facts);
    if (status == MAZEIMG_OK) set_fingerprint(call, plan, facts.hash, stored);
    mazeimg_maze_free(maze);
    return status;
}

static bool writes_pixels(const batch_plan *plan)
{
    for (size_t i = 0; i < plan->file_count; i++)
        if (plan->files[i].format <= MAZEIMG_FORMAT_SVG ||
            plan->files[i].format == MAZEIMG_FORMAT_ROUTE)
            return true;
    return false;
}

char *manifest_line(const batch_plan *plan, const mazeimg_recipe *recipe, const mazeimg_maze *maze,
                    const mazeimg_description *facts, uint64_t index)
{
    mazeimg_point ends[2];
    if (writes_pixels(plan) &&
        mazeimg_maze_end_pixels(NULL, maze, &plan->style, &ends[0], &ends[1]))
        return NULL;
    char *line = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&line, &size);
    if (!stream) return NULL;
    json_writer json = begin_json(stream);
    json_put_description(&json, facts);
    put_origin(&json, facts->seed, recipe->generator);
    json_put_count(&json, "index", index);
    json_open_array(&json, "files");
    for (size_t i = 0; i < plan->file_count; i++)
        json_put_format(&json, NULL, "\"" FILE_NAME "\"", index, plan->files[i].ending);
    json_close_array(&json);
    json_put_count(&json, "batch_seed", plan->request.recipe.seed);
    json_put_format(&json, "batch", "\"%014" PRIx64 "\"", plan->fingerprint);
    if (writes_pixels(plan)) {
        json_put_point(&json, "start_px", &ends[0]);
        json_put_point(&json, "end_px", &ends[1]);
    }
    json_close_object(&json);
    return close_memory_stream(stream, &line);
}
