/* mazeimg check */
#include <inttypes.h>

#include "cli/report/description.h"
#include "cli/report/report.h"

typedef struct {
    mazeimg_maze *maze;
    mazeimg_config *config; /* or NULL */
} subject;

static mazeimg_status find_problems(invocation *call, subject checked,
                                    mazeimg_problem_callback *callback, void *user,
                                    uint64_t *problems)
{
    uint64_t more = 0;
    mazeimg_status status =
        mazeimg_maze_check(call->context, checked.maze, callback, user, problems);
    if (status == MAZEIMG_OK && checked.config)
        status = mazeimg_maze_check_config(call->context, checked.maze, checked.config, callback,
                                           user, &more);
    *problems += more;
    return status;
}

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
    if (facts->bridges) printf("bridges       %" PRIu64 "\n", facts->bridges);
    printf("perfect       %s\nloops         %" PRIu64 "\ndead ends     %" PRIu64
           "\nclosed cells  %" PRIu64 "\nhash          %016" PRIx64 "\n",
           facts->perfect ? "yes" : "no", facts->loops, facts->dead_ends, facts->closed_cells,
           facts->hash);
}

/* `problems` has been counted already, so that nothing is printed before all that can fail is done.
 */
static mazeimg_status report(invocation *call, subject checked, const mazeimg_description *facts,
                             uint64_t problems)
{
    const bool is_json = call->wants_json;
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
        problems
            ? find_problems(call, checked, is_json ? put_problem : print_problem, &json, &problems)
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
    subject checked = {0};
    mazeimg_description facts;
    uint64_t problems = 0;
    mazeimg_status status = mazeimg_maze_load(call->context, call->operands[0], &checked.maze);
    if (status == MAZEIMG_OK && has_option(call, "config"))
        status = mazeimg_config_load(call->context, option_text(call, "config"), &checked.config);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(call->context, checked.maze, &facts, sizeof facts);
    if (status == MAZEIMG_OK) status = find_problems(call, checked, NULL, NULL, &problems);
    if (status == MAZEIMG_OK) status = report(call, checked, &facts, problems);
    if (problems) raise_exit_code(call, MAZEIMG_NO_ROUTE); /* the answer is no */
    mazeimg_maze_free(checked.maze);
    mazeimg_config_free(checked.config);
    return status;
}

const command check_command = {
    .name = "check",
    .operands = "MAZE",
    .summary = "hold a maze file against the A-Maze-ing rules",
    .details = "Prints a maze file's statistics and every problem in it: walls that neighbours\n"
               "disagree on, an open border, cut-off cells, open 3x3 areas, bad ends, and a path\n"
               "that is wrong or not a shortest one. With --config, also a size, ends, loops or\n"
               "a 42 that are not what that asks for. Exits with 1 if there is any.\n"
               "\n"
               "  mazeimg check maze.txt --config config.txt\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = GROUP_GENERAL,
    .exceptions = "config",
    .run = run,
};
