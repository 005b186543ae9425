/* A command line, between spaces, is parsed and its values are used. No file is touched. */
#include "cli/batch/plan.h"
#include "cli/commands/commands.h"
#include "cli/options/given.h"
#include "cli/options/parse.h"
#include "target.h"

enum { MOST_WORDS = 32 };

static void use_values(const invocation *call)
{
    mazeimg_context *context = call->context;
    mazeimg_maze *maze = NULL;
    mazeimg_route *route = NULL;
    if (call->chosen.recipe->seed == MAZEIMG_FRESH_SEED) call->chosen.recipe->seed = 1;
    if (succeeds(context, mazeimg_maze_generate(context, call->chosen.recipe, &maze))) {
        succeeds(context, mazeimg_maze_solve(context, maze, call->chosen.search, &route));
        save_and_discard(context, maze, route, call->chosen.style, MAZEIMG_FORMAT_PNG);
        save_and_discard(context, maze, route, call->chosen.style, MAZEIMG_FORMAT_SVG);
    }
    mazeimg_route_free(route);
    mazeimg_maze_free(maze);
}

static void read_values(invocation *call)
{
    batch_plan plan = {0};
    for (size_t i = 0; i < call->given_count; i++)
        if (names_file(call->given[i].option)) return;
    call->holds_warnings = true;
    const mazeimg_purpose purpose = call->command == &animate_command ? MAZEIMG_FOR_ANIMATING_RECIPE
                                    : call->command == &solve_command ? MAZEIMG_FOR_SOLVING
                                                                      : MAZEIMG_FOR_GENERATING;
    if ((call->command == &batch_command ? read_batch_plan(call, &plan)
                                         : read_settings(call, purpose)) == MAZEIMG_OK)
        use_values(call);
    else
        insist(error_message(call)[0]);
    prepare_context(call, call->context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size), *rest = NULL, *words[MOST_WORDS];
    size_t count = 0;
    while (count < MOST_WORDS && (words[count] = strtok_r(count ? NULL : text, " \n", &rest)))
        count++;
    invocation call = {.context = small_context()};
    if (parse_command_line(&call, commands, count, words) == MAZEIMG_OK)
        read_values(&call);
    else
        insist(call.error[0]);
    invocation_release(&call);
    free(text);
    return 0;
}
