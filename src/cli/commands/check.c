/* mazeimg check */
#include <inttypes.h>

#include "cli/report/description.h"
#include "cli/report/report.h"

static void print_problem(void *user, const char *code, const char *message,
                          const mazeimg_point *cell)
{
    (void)user, (void)cell;
    printf("%s: ", code);
    print_for_terminal(stdout, message);
    putchar('\n');
}

static void put_problem(void *json, const char *code, const char *message,
                        const mazeimg_point *cell)
{
    open_notice(json, NULL, code, message);
    json_put_point(json, "cell", cell);
    json_close_object(json);
}

static void print_end(const char *name, const mazeimg_point *end)
{
    if (end)
        printf("%-13s %d,%d\n", name, end->x, end->y);
    else
        printf("%-13s none\n", name);
}

static void print_statistics(const mazeimg_description *facts)
{
    char title[TITLE_CAPACITY];
    printf("%s\n", maze_title(facts, title));
    print_end("entry", facts->start);
    print_end("exit", facts->end);
    if (facts->steps < 0)
        puts("shortest path none");
    else
        printf("shortest path %" PRId64 " steps\n", facts->steps);
    printf("perfect       %s\nloops         %" PRIu64 "\ndead ends     %" PRIu64
           "\nclosed cells  %" PRIu64 "\nhash          %016" PRIx64 "\n",
           facts->perfect ? "yes" : "no", facts->loops, facts->dead_ends, facts->closed_cells,
           facts->hash);
}

/* `problems` has been counted already, so that nothing is printed before all that can fail is done.
 */
static mazeimg_status report(invocation *call, const mazeimg_maze *maze,
                             const mazeimg_description *facts, uint64_t problems)
{
    const bool is_json = has_option(call, OPTION_JSON);
    json_writer json = {0};
    if (is_json) {
        json = begin_json(stdout);
        json_put_description(&json, facts);
        json_put_truth(&json, "valid", problems == 0);
        json_open_array(&json, "problems");
    } else {
        print_statistics(facts);
        if (problems) putchar('\n');
    }
    const mazeimg_status status =
        problems ? mazeimg_maze_check(call->context, maze, is_json ? put_problem : print_problem,
                                      &json, &problems)
                 : MAZEIMG_OK;
    if (is_json) {
        json_close_array(&json);
        finish_json(&json, call);
    }
    fflush(stdout);
    if (problems)
        report_summary(call, "invalid: %" PRIu64 " problem%s", problems, problems == 1 ? "" : "s");
    else
        report_summary(call, "valid");
    return status;
}

static mazeimg_status run(invocation *call)
{
    mazeimg_maze *maze = NULL;
    mazeimg_description facts;
    uint64_t problems = 0;
    mazeimg_status status = mazeimg_maze_load(call->context, call->operands[0], &maze);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(call->context, maze, &facts, sizeof facts);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_check(call->context, maze, NULL, NULL, &problems);
    if (status == MAZEIMG_OK) status = report(call, maze, &facts, problems);
    if (problems) raise_exit_code(call, MAZEIMG_NO_ROUTE); /* the answer is no */
    mazeimg_maze_free(maze);
    return status;
}

const command check_command = {
    .name = "check",
    .operands = "MAZE",
    .summary = "hold a maze file against the A-Maze-ing rules",
    .details = "Prints a maze file's statistics and every problem in it: walls that neighbours\n"
               "disagree on, an open border, cut-off cells, open 3x3 areas, bad ends, and a path\n"
               "that is wrong or not a shortest one. Exits with 1 if there is any.\n"
               "\n"
               "  mazeimg check maze.txt\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = GROUP_GENERAL,
    .run = run,
};
