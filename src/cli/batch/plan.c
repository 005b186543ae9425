#include "cli/batch/plan.h"

#include <stdlib.h>
#include <string.h>

#include "cli/commands/outputs.h"
#include "cli/report/description.h"
#include "cli/report/report.h"
#include "cli/workers.h"

static const uint64_t MOST_SHARDS = UINT64_C(1000000000000);

static void add_file(batch_plan *plan, mazeimg_format format, bool solved, const char *suffix)
{
    batch_file *file = &plan->files[plan->file_count++];
    *file = (batch_file){.format = format, .solved = solved};
    snprintf(file->ending, sizeof file->ending, "%s%s.%.4s",
             format == MAZEIMG_FORMAT_ROUTE    ? "-route"
             : format == MAZEIMG_FORMAT_BLOCKS ? "-blocks"
                                               : "",
             suffix, extension_of_format(format));
}

/* In a fixed order, so that "png,hex" and "hex,png" are the same batch. */
static mazeimg_status read_formats(invocation *call, batch_plan *plan)
{
    const char *list = has_option(call, "format") ? option_text(call, "format") : "png";
    const option *known = find_option(call->command, "format");
    unsigned listed = 0;
    bool any_solved = false;
    for (const char *item = list; item; item = strchr(item, ',') ? strchr(item, ',') + 1 : NULL) {
        short_text name;
        int64_t chosen = 0;
        snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(item, ","), item);
        if (mazeimg_option_read(call->context, known, name.text, &chosen))
            return MAZEIMG_BAD_ARGUMENT;
        if (chosen == MAZEIMG_FORMAT_AUTO || listed >> chosen & 1)
            return USAGE_ERROR(call, "--format needs each format once, by its name, not '%s'",
                               list);
        listed |= 1U << chosen;
    }
    for (mazeimg_format format = MAZEIMG_FORMAT_PNG; listed >> format; format++) {
        if (!(listed >> format & 1)) continue;
        const bool is_still = can_show_route(format) && format != MAZEIMG_FORMAT_GIF;
        add_file(plan, format, is_still && has_option(call, "solved"), "");
        if (is_still && has_option(call, "answer")) add_file(plan, format, true, "-solved");
        any_solved |= is_still && (has_option(call, "solved") || has_option(call, "answer"));
    }
    if (!any_solved) warn_of_idle_answers(call);
    return MAZEIMG_OK;
}

static mazeimg_status read_shard(invocation *call, batch_plan *plan)
{
    const char *text = option_text(call, "shard");
    plan->sharded = text != NULL;
    plan->shards = 1;
    if (!text) return MAZEIMG_OK;
    char *rest = NULL;
    plan->shard = strtoull(text, &rest, 10);
    const bool has_slash = rest != text && *rest == '/';
    if (has_slash) plan->shards = strtoull(rest + 1, &rest, 10);
    return (has_slash && !*rest && plan->shard < plan->shards && plan->shards <= MOST_SHARDS)
               ? MAZEIMG_OK
               : USAGE_ERROR(call, "--shard needs I/N, with I from 0 to N - 1, not '%s'", text);
}

mazeimg_status read_batch_plan(invocation *call, batch_plan *plan)
{
    plan->folder = call->operands[0];
    mazeimg_status status = read_jobs(call, &plan->jobs);
    if (status == MAZEIMG_OK) status = read_formats(call, plan);
    if (status == MAZEIMG_OK) status = read_shard(call, plan);
    if (status == MAZEIMG_OK) status = read_settings(call, MAZEIMG_FOR_BATCH);
    if (status != MAZEIMG_OK) return status;
    plan->chosen = call->chosen;
    return plan->sharded && plan->chosen.recipe->seed == MAZEIMG_FRESH_SEED
               ? USAGE_ERROR(call, "--shard needs a --seed, the same for every shard")
               : MAZEIMG_OK;
}

/* Stored batches are told by it, so this text may never change. */
static uint64_t fingerprint_of(const invocation *call, const batch_plan *plan, uint64_t first_hash)
{
    char files[MOST_BATCH_FILES * sizeof(batch_file)] = "";
    for (size_t i = 0, used = 0; i < plan->file_count; i++)
        used += (size_t)snprintf(files + used, sizeof files - used, " %s %d", plan->files[i].ending,
                                 plan->files[i].solved);
    return mazeimg_settings_fingerprint(call->settings, first_hash, files);
}

/* Only with these can comparing the walls alone choose other mazes than comparing the ends too. */
static bool depends_on_layouts(const batch_plan *plan)
{
    const mazeimg_batch_options *mix = plan->chosen.batch;
    return mix->excluded_count ||
           (mix->unique && plan->chosen.recipe->ends == MAZEIMG_PLACING_RANDOM);
}

/* Release 1.1.0 compared mazes with their ends. A folder that was begun so is finished so, or
 * its later mazes would not follow from those that it has. */
static void set_fingerprint(invocation *call, batch_plan *plan, uint64_t first_hash,
                            const uint64_t *stored)
{
    plan->fingerprint = fingerprint_of(call, plan, first_hash);
    if (!depends_on_layouts(plan)) return;
    plan->compares_ends = stored && *stored == plan->fingerprint;
    if (plan->compares_ends)
        warn_user(call, "earlier_batch",
                  "%s was begun by an earlier release, so it may hold the same walls twice, or "
                  "excluded ones, with other ends; a new folder will not",
                  plan->folder);
    else
        plan->fingerprint = mazeimg_seed_for_batch(plan->fingerprint, 1);
}

/* For each grid, at both ends of the sizes. */
static mazeimg_status check_files(invocation *call, const batch_plan *plan)
{
    const mazeimg_batch_options *mix = plan->chosen.batch;
    mazeimg_status status = MAZEIMG_OK;
    for (uint64_t turn = 0; turn / 2 < mix->count && (turn < 2 || turn / 2 < mix->grid_count);
         turn++) {
        mazeimg_recipe recipe;
        mazeimg_batch_recipe(plan->mazes, 0, turn % 2 ? mix->count - 1 - turn / 2 : turn / 2,
                             &recipe, sizeof recipe);
        for (size_t i = 0; status == MAZEIMG_OK && i < plan->file_count; i++)
            status = mazeimg_recipe_preflight(call->context, &recipe, plan->chosen.style, NULL,
                                              plan->files[i].format);
    }
    return status;
}

mazeimg_status seal_batch_plan(invocation *call, batch_plan *plan, const uint64_t *stored)
{
    uint64_t *seed = &plan->chosen.recipe->seed;
    if (*seed == MAZEIMG_FRESH_SEED) *seed = mazeimg_seed_fresh();
    mazeimg_recipe first;
    mazeimg_description facts;
    mazeimg_maze *maze = NULL;
    mazeimg_status status =
        mazeimg_batch_new(call->context, plan->chosen.recipe, plan->chosen.batch, &plan->mazes);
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

static bool writes_walls(const batch_plan *plan)
{
    for (size_t i = 0; i < plan->file_count; i++)
        if (plan->files[i].format == MAZEIMG_FORMAT_HEX ||
            plan->files[i].format == MAZEIMG_FORMAT_JSON)
            return true;
    return false;
}

static bool put_pixels(json_writer *json, const mazeimg_maze *maze, const mazeimg_style *style)
{
    mazeimg_point ends[2];
    mazeimg_cell_pixels place;
    if (mazeimg_maze_end_pixels(NULL, maze, style, &ends[0], &ends[1]) ||
        mazeimg_maze_cell_pixels(NULL, maze, style, &place, sizeof place))
        return false;
    json_put_point(json, "start_px", &ends[0]);
    json_put_point(json, "end_px", &ends[1]);
    json_put_format(json, "origin_px", "[%.1f, %.1f]", place.x, place.y);
    json_put_optional(json, "cell_px", place.cell);
    json_put_optional(json, "wall_px", place.wall_width);
    json_put_point(json, "size_px", &(mazeimg_point){place.width, place.height});
    return true;
}

/* So that any batch can be loaded and graded, whatever options made it. */
static bool put_maze_file(json_writer *json, const mazeimg_maze *maze)
{
    void *text = NULL;
    size_t size = 0;
    if (mazeimg_maze_save_memory(NULL, maze, NULL, NULL, MAZEIMG_FORMAT_HEX, &text, &size))
        return false;
    json_put_text(json, "maze_file", text);
    free(text);
    return true;
}

char *manifest_line(const batch_plan *plan, const mazeimg_recipe *recipe, const mazeimg_maze *maze,
                    const mazeimg_description *facts, uint64_t index)
{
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
    json_put_count(&json, "batch_seed", plan->chosen.recipe->seed);
    json_put_format(&json, "batch", "\"%014" PRIx64 "\"", plan->fingerprint);
    const bool ok = (!writes_pixels(plan) || put_pixels(&json, maze, plan->chosen.style)) &&
                    (writes_walls(plan) || put_maze_file(&json, maze));
    json_close_object(&json);
    char *whole = close_memory_stream(stream, &line);
    if (!ok) free(whole);
    return ok ? whole : NULL;
}
