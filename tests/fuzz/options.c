/* A command line, between spaces, is parsed and its values are used. No file is touched. */
#include "cli/batch/plan.h"
#include "cli/commands/commands.h"
#include "cli/options/groups.h"
#include "cli/options/parse.h"
#include "cli/options/values.h"
#include "target.h"

enum { MOST_WORDS = 32 };

static void use_values(invocation *call, batch_plan *plan, const mazeimg_solve_options *search)
{
    mazeimg_context *context = call->context;
    mazeimg_recipe *recipe = &plan->request.recipe;
    mazeimg_maze *maze = NULL;
    mazeimg_route *route = NULL;
    if (recipe->seed == MAZEIMG_FRESH_SEED) recipe->seed = 1;
    if (succeeds(context, mazeimg_maze_generate(context, recipe, &maze))) {
        succeeds(context, mazeimg_maze_solve(context, maze, search, &route));
        save_and_discard(context, maze, route, &plan->style, MAZEIMG_FORMAT_PNG);
        save_and_discard(context, maze, route, &plan->style, MAZEIMG_FORMAT_SVG);
    }
    mazeimg_route_free(route);
    mazeimg_maze_free(maze);
}

static void read_values(invocation *call)
{
    batch_plan plan = {0};
    search_request search = {0};
    double seconds = 0;
    call->values[OPTION_CONFIG] = call->values[OPTION_MASK] = NULL;
    for (size_t i = 0; i < call->repeat_count; i++)
        if (call->repeats[i].id == OPTION_EXCLUDE) return;
    call->values[OPTION_QUIET] = "";
    if (read_search(call, &search) == MAZEIMG_OK && read_batch_plan(call, &plan) == MAZEIMG_OK &&
        read_fraction(call, OPTION_DURATION, 0, 1, &seconds))
        use_values(call, &plan, &search.options);
    else
        insist(call->error[0]);
    read_limits(call, call->context);
    batch_plan_release(&plan);
    search_release(&search);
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
