/* mazeimg play */
#include "viewer/play.h"
#include "cli/options/given.h"
#include "cli/report/interrupt.h"

/* A seed keeps the usual size, so that it gives the maze that `generate` gives. */
static bool takes_any_size(const invocation *call)
{
    if (has_option(call, "size") || has_option(call, "config") || has_option(call, "difficulty"))
        return false;
    return call->operand_count > 0 ||
           !(has_option(call, "seed") || has_option(call, "mask") || has_option(call, "shape") ||
             has_option(call, "text") || has_option(call, "start") || has_option(call, "end"));
}

static mazeimg_status run(invocation *call)
{
    mazeimg_maze *maze = NULL;
    mazeimg_status status = read_settings(call, MAZEIMG_FOR_GENERATING);
    if (status == MAZEIMG_OK && call->operand_count > 0)
        status = mazeimg_maze_load(call->context, call->operands[0], &maze);
    if (status == MAZEIMG_OK) {
        defer_interrupts(call->context, NULL);
        status =
            play(call->context, &(play_request){maze, call->chosen.recipe, takes_any_size(call),
                                                call->chosen.style->theme, was_interrupted});
        resume_interrupts();
    }
    mazeimg_maze_free(maze);
    return status;
}

const command play_command = {
    .name = "play",
    .operands = "[MAZE]",
    .summary = "watch, pause and edit mazes and searches in the terminal",
    .details = "Opens a square maze file, or the recipe's maze, on a board that can be painted\n"
               "and searched step by step. With neither, the maze fills the terminal. The key ?\n"
               "lists the keys, and Esc quits.\n"
               "\n"
               "  mazeimg play\n"
               "  mazeimg play maze.txt --theme dark\n",
    .least_operands = 0,
    .most_operands = 1,
    .groups = MAZEIMG_GROUP_RECIPE | MAZEIMG_GROUP_ENDS | GROUP_GENERAL,
    .exceptions = "theme json",
    .run = run,
};
