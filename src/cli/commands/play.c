/* mazeimg play */
#include "viewer/play.h"
#include "cli/options/groups.h"
#include "cli/options/recipe.h"
#include "cli/report/interrupt.h"

/* A seed keeps the usual size, so that it gives the maze that `generate` gives. */
static bool takes_any_size(const invocation *call)
{
    if (has_option(call, OPTION_SIZE) || has_option(call, OPTION_CONFIG)) return false;
    return call->operand_count > 0 ||
           !(has_option(call, OPTION_SEED) || has_option(call, OPTION_MASK) ||
             has_option(call, OPTION_SHAPE) || has_option(call, OPTION_TEXT) ||
             has_option(call, OPTION_START) || has_option(call, OPTION_END));
}

static mazeimg_status run(invocation *call)
{
    recipe_request request = {0};
    mazeimg_style style;
    mazeimg_maze *maze = NULL;
    mazeimg_status status = read_style(call, &style);
    if (status == MAZEIMG_OK) status = read_recipe(call, &request);
    if (status == MAZEIMG_OK && call->operand_count > 0)
        status = mazeimg_maze_load(call->context, call->operands[0], &maze);
    if (status == MAZEIMG_OK) {
        defer_interrupts(call->context, NULL);
        status = play(call->context, &(play_request){maze, &request.recipe, takes_any_size(call),
                                                     style.theme, was_interrupted});
        resume_interrupts();
    }
    mazeimg_maze_free(maze);
    recipe_release(&request);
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
    .groups = GROUP_RECIPE | GROUP_ENDS | GROUP_GENERAL,
    .exceptions = {[OPTION_THEME] = true, [OPTION_JSON] = true},
    .run = run,
};
