/* mazeimg generate */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/commands/outputs.h"
#include "cli/commands/targets.h"
#include "cli/options/given.h"
#include "cli/report/description.h"
#include "cli/report/report.h"

static mazeimg_status choose_targets(invocation *call, target_list *targets)
{
    const mazeimg_config *config = call->chosen.recipe->config;
    const bool is_watched = call->operand_count == 0 && isatty(STDOUT_FILENO) &&
                            call->chosen.recipe->grid == MAZEIMG_GRID_SQUARE;
    const char *path = NULL;
    mazeimg_status status = config && call->operand_count == 0
                                ? mazeimg_config_output(call->context, config, &path)
                                : MAZEIMG_OK;
    if (path && has_option(call, "format"))
        return USAGE_ERROR(
            call, "--format does not apply: OUTPUT_FILE is always a maze file; name an output");
    /* The config may be a stranger's, and a maze in another folder the user's own. */
    if (path && !lies_in_working_folder(path))
        mazeimg_context_set_backups(call->context, MAZEIMG_BACKUPS_ALL);
    if (status == MAZEIMG_OK)
        status = path ? add_target(call, targets, path, MAZEIMG_FORMAT_HEX)
                      : add_named_targets(call, targets, 0,
                                          is_watched ? MAZEIMG_FORMAT_TEXT : MAZEIMG_FORMAT_HEX);
    return status == MAZEIMG_OK ? check_targets(call, targets, NULL) : status;
}

static void report(const invocation *call, const mazeimg_recipe *recipe,
                   const mazeimg_description *facts, const mazeimg_point ends[2],
                   const target_list *targets)
{
    const char *generator = mazeimg_enum_name(MAZEIMG_ENUM_GENERATOR, (int32_t)recipe->generator);
    char title[TITLE_CAPACITY], files[ERROR_CAPACITY / 2];
    if (call->wants_json) {
        json_writer json = begin_json(stdout);
        json_put_description(&json, facts);
        put_origin(&json, facts->seed, recipe->generator);
        json_put_point(&json, "start_px", &ends[0]);
        json_put_point(&json, "end_px", &ends[1]);
        finish_json(&json, call);
    }
    report_summary(call, "generated: %s, %s, seed %" PRIu64 ", %" PRId64 " steps; wrote %s",
                   maze_title(facts, title), generator, facts->seed, facts->steps,
                   list_targets(targets, files, sizeof files));
}

static mazeimg_status run(invocation *call)
{
    target_list targets = {0};
    mazeimg_description facts;
    mazeimg_point ends[2] = {{0, 0}, {0, 0}};
    mazeimg_maze *maze = NULL;
    mazeimg_status status = read_settings(call, MAZEIMG_FOR_GENERATING);
    if (status == MAZEIMG_OK) status = choose_targets(call, &targets);
    for (size_t i = 0; status == MAZEIMG_OK && i < targets.count; i++)
        status = mazeimg_recipe_preflight(call->context, call->chosen.recipe, call->chosen.style,
                                          targets.items[i].path, targets.items[i].format);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_generate(call->context, call->chosen.recipe, &maze);
    /* Only JSON has the difficulty, which takes time. */
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(
            call->context, maze, &facts,
            call->wants_json ? sizeof facts : offsetof(mazeimg_description, difficulty));
    if (status == MAZEIMG_OK && call->wants_json)
        status =
            mazeimg_maze_end_pixels(call->context, maze, call->chosen.style, &ends[0], &ends[1]);
    if (status == MAZEIMG_OK) status = write_targets(call, &targets, maze, call->chosen.style);
    if (status == MAZEIMG_OK) report(call, call->chosen.recipe, &facts, ends, &targets);
    mazeimg_maze_free(maze);
    targets_release(&targets);
    return status;
}

const command generate_command = {
    .name = "generate",
    .operands = "[OUT...]",
    .summary = "make a maze, as a maze file or a picture",
    .details = "Makes a maze and writes it to each OUT: a maze file (.hex, .txt) or a picture.\n"
               "Without OUT it goes to the config's OUTPUT_FILE, or else to standard output:\n"
               "as text art if that is a terminal. A seed always gives the same maze.\n"
               "\n"
               "  mazeimg generate maze.png maze.hex --size 30x20 --seed 7 --answer\n"
               "  mazeimg generate --config config.txt\n",
    .least_operands = 0,
    .most_operands = SIZE_MAX,
    .replaces_mazes = true,
    .groups = MAZEIMG_GROUP_RECIPE | MAZEIMG_GROUP_ENDS | GROUPS_OF_STYLE | GROUP_ANSWER |
              GROUP_OUTPUT | GROUP_GENERAL,
    .run = run,
};
