#include "cli/batch/plan.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/options/groups.h"
#include "cli/options/values.h"
#include "cli/report/description.h"
#include "cli/report/report.h"
#include "cli/workers.h"

static const uint64_t LARGEST_COUNT = UINT64_C(1000000000000);

static bool is_listed(const char *list, const char *word)
{
    for (const char *item = list; item; item = strchr(item, ',') ? strchr(item, ',') + 1 : NULL)
        if (strcspn(item, ",") == strlen(word) && strncasecmp(item, word, strlen(word)) == 0)
            return true;
    return false;
}

static void add_file(batch_plan *plan, mazeimg_format format, bool solved, const char *suffix,
                     const char *extension)
{
    batch_file *file = &plan->files[plan->file_count++];
    *file = (batch_file){.format = format, .solved = solved};
    snprintf(file->ending, sizeof file->ending, "%s.%.4s", suffix, extension);
}

/* In a fixed order, so that "png,hex" and "hex,png" are the same batch. */
static bool read_formats(invocation *call, batch_plan *plan)
{
    const char *list = has_option(call, OPTION_FORMATS) ? call->values[OPTION_FORMATS] : "png";
    size_t unknown = 1;
    bool any_still = false;
    for (const char *c = list; *c; c++)
        unknown += *c == ',';
    for (mazeimg_format format = MAZEIMG_FORMAT_PNG; format <= MAZEIMG_FORMAT_HEX; format++) {
        const char *name = mazeimg_enum_name(MAZEIMG_ENUM_FORMAT, (int32_t)format);
        if (!is_listed(list, name)) continue;
        const bool is_still = format != MAZEIMG_FORMAT_HEX && format != MAZEIMG_FORMAT_GIF;
        add_file(plan, format, is_still && has_option(call, OPTION_SOLVED), "", name);
        if (is_still && has_option(call, OPTION_ANSWER))
            add_file(plan, format, true, "-solved", name);
        any_still |= is_still;
        unknown--;
    }
    if (plan->file_count && !any_still) warn_of_idle_answers(call);
    return unknown == 0 ||
           refuse_value(call, OPTION_FORMATS, list,
                        "some of png, jpg, bmp, svg, hex and gif, once each, between commas");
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
    mazeimg_batch_options_init(&plan->choice, sizeof plan->choice);
    plan->choice.unique = has_option(call, OPTION_UNIQUE);
    mazeimg_status status = usage_status(
        read_count(call, OPTION_MAZES, 1, LARGEST_COUNT, &plan->choice.count) &&
        read_jobs(call, &plan->jobs) &&
        read_count(call, OPTION_MIN_STEPS, 0, MAZEIMG_CELL_CEILING, &plan->choice.min_steps) &&
        read_formats(call, plan) && read_shard(call, plan));
    if (status == MAZEIMG_OK) status = read_style(call, &plan->style);
    if (status == MAZEIMG_OK) status = read_recipe(call, &plan->request);
    if (status == MAZEIMG_OK && plan->sharded && plan->request.recipe.seed == MAZEIMG_FRESH_SEED)
        return USAGE_ERROR(call, "--shard needs a --seed, the same for every shard");
    return status;
}

void batch_plan_release(batch_plan *plan)
{
    mazeimg_batch_free(plan->mazes);
    recipe_release(&plan->request);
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
        plan->choice.min_steps, plan->choice.unique, (int)style->theme, style->path_color,
        style->path_width, style->wall_color, style->floor_color, style->cell, style->wall_width,
        style->margin, style->heat, style->blocks);
    for (size_t i = 0; i < plan->file_count; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, " %s %d", plan->files[i].ending,
                                 plan->files[i].solved);
    return mazeimg_seed_from_text(text);
}

mazeimg_status seal_batch_plan(invocation *call, batch_plan *plan)
{
    uint64_t *seed = &plan->request.recipe.seed;
    if (*seed == MAZEIMG_FRESH_SEED) *seed = mazeimg_seed_fresh();
    mazeimg_recipe first;
    mazeimg_description facts;
    mazeimg_maze *maze = NULL;
    mazeimg_status status =
        mazeimg_batch_new(call->context, &plan->request.recipe, &plan->choice, &plan->mazes);
    if (status != MAZEIMG_OK) return status;
    mazeimg_batch_recipe(plan->mazes, 0, 0, &first, sizeof first);
    for (size_t i = 0; status == MAZEIMG_OK && i < plan->file_count; i++)
        status = mazeimg_recipe_preflight(call->context, &first, &plan->style, NULL,
                                          plan->files[i].format);
    if (status == MAZEIMG_OK) status = mazeimg_maze_generate(call->context, &first, &maze);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(call->context, maze, &facts, sizeof facts);
    if (status == MAZEIMG_OK) plan->fingerprint = fingerprint_of(plan, facts.hash);
    mazeimg_maze_free(maze);
    return status;
}

char *manifest_line(const batch_plan *plan, const mazeimg_description *facts, uint64_t index)
{
    char *line = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&line, &size);
    if (!stream) return NULL;
    json_writer json = begin_json(stream);
    json_put_description(&json, facts);
    put_origin(&json, facts->seed, plan->request.recipe.generator);
    json_put_count(&json, "index", index);
    json_open_array(&json, "files");
    for (size_t i = 0; i < plan->file_count; i++)
        json_put_format(&json, NULL, "\"" FILE_NAME "\"", index, plan->files[i].ending);
    json_close_array(&json);
    json_put_count(&json, "batch_seed", plan->request.recipe.seed);
    json_put_format(&json, "batch", "\"%014" PRIx64 "\"", plan->fingerprint);
    json_close_object(&json);
    return close_memory_stream(stream, &line);
}
