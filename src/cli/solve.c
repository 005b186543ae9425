/* mazeimg solve */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/description.h"
#include "cli/explain.h"
#include "cli/groups.h"
#include "cli/interrupt.h"
#include "cli/outputs.h"
#include "cli/report.h"
#include "cli/values.h"

typedef struct {
    const char *input, *output; /* no output: only report */
    mazeimg_format format;
    search_request search;
    mazeimg_style style;
    mazeimg_picture *picture; /* one of these two */
    mazeimg_maze *maze;
    int32_t width, height;
    mazeimg_route *route;
} solve_job;

static mazeimg_status read_job(invocation *call, solve_job *job)
{
    mazeimg_status status = read_search(call, &job->search);
    if (status == MAZEIMG_OK) status = read_style(call, &job->style);
    if (status != MAZEIMG_OK || !job->output) return status;
    status = choose_format(call, job->output, MAZEIMG_FORMAT_PNG, &job->format);
    return status == MAZEIMG_OK ? check_output(call, job->output, job->input) : status;
}

static mazeimg_status solve_picture(invocation *call, solve_job *job)
{
    job->width = mazeimg_picture_width(job->picture);
    job->height = mazeimg_picture_height(job->picture);
    mazeimg_status status =
        explain_picture(call, job->picture, &job->search.options, job->input, job->output);
    if (status != MAZEIMG_OK) return status;
    status = mazeimg_picture_solve(call->context, job->picture, &job->search.options, &job->route);
    return blame_input(call, status, job->input);
}

static mazeimg_status solve_maze(invocation *call, solve_job *job)
{
    job->width = mazeimg_maze_width(job->maze);
    job->height = mazeimg_maze_height(job->maze);
    const mazeimg_status status =
        mazeimg_maze_solve(call->context, job->maze, &job->search.options, &job->route);
    return blame_input(call, status, job->input);
}

static mazeimg_status save(invocation *call, const solve_job *job)
{
    mazeimg_context *context = call->context;
    mazeimg_status status =
        job->picture ? mazeimg_picture_draw_route(context, job->picture, job->route, &job->style)
                     : MAZEIMG_OK;
    if (status != MAZEIMG_OK) return status;
    defer_interrupts(context);
    status = job->picture ? mazeimg_picture_save(context, job->picture, job->output, job->format)
                          : mazeimg_maze_save(context, job->maze, job->route, &job->style,
                                              job->output, job->format);
    resume_interrupts();
    return status;
}

static void print_json(const invocation *call, const solve_job *job)
{
    static const char *const ends[] = {[MAZEIMG_ENDS_GAPS] = "gaps",
                                       [MAZEIMG_ENDS_GIVEN] = "given",
                                       [MAZEIMG_ENDS_MIXED] = "mixed",
                                       [MAZEIMG_ENDS_FILE] = "file",
                                       [MAZEIMG_ENDS_MARKERS] = "markers"};
    size_t count = 0;
    const mazeimg_point *points = mazeimg_route_points(job->route, &count);
    char solver[CHOICE_CAPACITY];
    printf("{\"width\": %d, \"height\": %d, \"unit\": \"%s\"", job->width, job->height,
           job->maze ? "cell" : "pixel");
    printf(", \"start\": [%d, %d], \"end\": [%d, %d], \"ends\": \"%s\", \"solver\": \"%s\"",
           points[0].x, points[0].y, points[count - 1].x, points[count - 1].y,
           ends[mazeimg_route_ends(job->route)],
           choice_name(OPTION_SOLVER, job->search.options.solver, solver));
    printf(", \"steps\": %" PRIu64 ", \"visited\": %" PRIu64 ", \"route\": [",
           mazeimg_route_steps(job->route), mazeimg_route_visited(job->route));
    for (size_t i = 0; i < count; i++)
        printf("%s[%d, %d]", i ? ", " : "", points[i].x, points[i].y);
    putchar(']');
    if (job->maze) print_json_path(stdout, mazeimg_route_path(job->route));
    finish_json(call);
}

static void report(const invocation *call, const solve_job *job)
{
    if (has_option(call, OPTION_JSON)) print_json(call, job);
    size_t count = 0;
    const mazeimg_point *points = mazeimg_route_points(job->route, &count);
    report_summary(call, "solved: %" PRIu64 " steps from %d,%d to %d,%d%s%s",
                   mazeimg_route_steps(job->route), points[0].x, points[0].y, points[count - 1].x,
                   points[count - 1].y, job->output ? "; wrote " : "",
                   job->output ? output_name(job->output) : "");
}

static mazeimg_status run(invocation *call)
{
    solve_job job = {.input = call->operands[0], .output = call->operands[1]};
    mazeimg_status status = read_job(call, &job);
    if (status == MAZEIMG_OK)
        status = mazeimg_load_either(call->context, job.input, &job.picture, &job.maze);
    if (status == MAZEIMG_OK) status = refuse_options_of_other_input(call, job.picture != NULL);
    if (status == MAZEIMG_OK) status = (job.picture ? solve_picture : solve_maze)(call, &job);
    if (status == MAZEIMG_OK && job.output) status = save(call, &job);
    if (status == MAZEIMG_OK) report(call, &job);
    mazeimg_route_free(job.route);
    mazeimg_picture_free(job.picture);
    mazeimg_maze_free(job.maze);
    free(job.search.via);
    return status;
}

const command solve_command = {
    .name = "solve",
    .operands = "IN [OUT]",
    .summary = "find and draw the route through a picture or a maze file",
    .details = "Finds the maze in a PNG, JPEG, BMP, GIF, PNM or WebP picture, its ends and the\n"
               "route between them, and draws the route on a copy. Without OUT it only reports.\n"
               "IN may also be a maze file. '-' is standard input or output.\n"
               "\n"
               "  mazeimg solve worksheet.jpg solved.png\n"
               "  mazeimg solve closed.png solved.png --start 16,16 --end 586,586\n",
    .least_operands = 1,
    .most_operands = 2,
    .groups = GROUP_ENDS | GROUP_SEARCH | GROUP_PICTURE | GROUP_STYLE | GROUP_MAZE_STYLE |
              GROUP_OUTPUT | GROUP_GENERAL,
    .run = run,
};
