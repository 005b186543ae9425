/* mazeimg extract */
#include "base/paths.h"
#include "cli/commands/targets.h"
#include "cli/input/explain.h"
#include "cli/input/input.h"
#include "cli/options/given.h"
#include "cli/report/report.h"

static mazeimg_status read_maze(invocation *call, const char *output, mazeimg_maze **maze)
{
    const char *input = call->operands[0];
    mazeimg_picture *picture = NULL;
    mazeimg_reading *reading = NULL;
    mazeimg_status status = read_settings(call, MAZEIMG_FOR_SOLVING);
    if (status == MAZEIMG_OK) status = load_input(call, input, &picture, NULL);
    if (status == MAZEIMG_OK) status = read_and_explain(call, picture, input, output, &reading);
    if (status == MAZEIMG_OK)
        status = blame_input(
            call, mazeimg_reading_extract(call->context, reading, call->chosen.search, maze),
            input);
    mazeimg_reading_free(reading);
    mazeimg_picture_free(picture);
    return status;
}

static mazeimg_status run(invocation *call)
{
    target_list targets = {0};
    mazeimg_maze *maze = NULL;
    mazeimg_status status = add_named_targets(call, &targets, 1, MAZEIMG_FORMAT_HEX);
    if (status == MAZEIMG_OK) status = check_targets(call, &targets, call->operands[0]);
    if (status == MAZEIMG_OK && !may_write(targets.items[0].path))
        status = cannot_write(call, targets.items[0].path);
    if (status == MAZEIMG_OK) status = read_maze(call, targets.items[0].path, &maze);
    if (status == MAZEIMG_OK) status = write_and_report(call, &targets, maze, NULL, "extracted");
    mazeimg_maze_free(maze);
    targets_release(&targets);
    return status;
}

const command extract_command = {
    .name = "extract",
    .operands = "IN [OUT]",
    .summary = "read a picture of a square maze back into a maze file",
    .details = "Reads a line-drawn or block maze on a square lattice, with its ends, and writes\n"
               "it as a maze file to OUT or standard output. --start and --end are in pixels.\n"
               "\n"
               "  mazeimg extract found.jpg found.hex\n",
    .least_operands = 1,
    .most_operands = 2,
    .reads_first = true,
    .groups = MAZEIMG_GROUP_ENDS | MAZEIMG_GROUP_PICTURE | GROUP_OUTPUT | GROUP_GENERAL,
    .run = run,
};
