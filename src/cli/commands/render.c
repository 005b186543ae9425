/* mazeimg render */
#include "cli/commands/targets.h"
#include "cli/options/given.h"
#include "cli/report/report.h"

static mazeimg_status choose_targets(invocation *call, target_list *targets)
{
    const mazeimg_status status = add_named_targets(call, targets, 1, MAZEIMG_FORMAT_TEXT);
    if (status != MAZEIMG_OK) return status;
    for (size_t i = 0; i < targets->count; i++)
        if (targets->items[i].format == MAZEIMG_FORMAT_HEX)
            return USAGE_ERROR(call,
                               "%s: render never writes a maze file; name a picture, or pass "
                               "--format text for text art",
                               targets->items[i].path);
    return check_targets(call, targets, call->operands[0]);
}

static mazeimg_status run(invocation *call)
{
    target_list targets = {0};
    mazeimg_maze *maze = NULL;
    mazeimg_status status = read_settings(call, MAZEIMG_FOR_SOLVING);
    if (status == MAZEIMG_OK) status = choose_targets(call, &targets);
    if (status == MAZEIMG_OK) status = mazeimg_maze_load(call->context, call->operands[0], &maze);
    if (status == MAZEIMG_OK)
        status = write_and_report(call, &targets, maze, call->chosen.style, "rendered");
    mazeimg_maze_free(maze);
    targets_release(&targets);
    return status;
}

const command render_command = {
    .name = "render",
    .operands = "MAZE [OUT...]",
    .summary = "draw a maze file as pictures or text art",
    .details = "Draws a maze file to each OUT, or as text art on standard output. An invalid\n"
               "maze is drawn too; a wall that only one of its cells has is orange, or dashed.\n"
               "\n"
               "  mazeimg render maze.txt --solved\n"
               "  mazeimg render maze.txt maze.png maze.svg --theme blueprint\n",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .reads_first = true,
    .replaces_mazes = true,
    .groups = GROUPS_OF_STYLE | GROUP_ANSWER | GROUP_OUTPUT | GROUP_GENERAL,
    .run = run,
};
