/* mazeimg solve */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands/explain.h"
#include "cli/commands/outputs.h"
#include "cli/options/groups.h"
#include "cli/options/values.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

typedef struct {
    const char *input, *output; /* no output: only report */
    mazeimg_format format;
    search_request search;
    mazeimg_style style;
    mazeimg_picture *picture; /* one of these two */
    mazeimg_maze *maze;
    int32_t width, height;
    mazeimg_route *route;
    mazeimg_route *
        *others; /* for each maze of a picture: NULL for that of `route`, or if unsolved */
    size_t other_count;
} solve_job;

static mazeimg_status read_job(invocation *call, solve_job *job)
{
    mazeimg_status status = read_search(call, &job->search);
    if (status == MAZEIMG_OK) status = read_style(call, &job->style);
    if (status != MAZEIMG_OK || !job->output) return status;
    status = choose_format(call, job->output, MAZEIMG_FORMAT_PNG, &job->format);
    return status == MAZEIMG_OK ? check_output(call, job->output, job->input) : status;
}

typedef struct {
    invocation *call;
    size_t number;
} maze_of_several;

static void warn_of_maze(void *user, const char *code, const char *message)
{
    const maze_of_several *maze = user;
    char line[ERROR_CAPACITY];
    snprintf(line, sizeof line, "maze %zu: %s", maze->number, message);
    report_warning(maze->call, code, line);
}

/* One that cannot be solved does not stop the rest. */
static mazeimg_status solve_other_mazes(invocation *call, const mazeimg_reading *reading,
                                        solve_job *job)
{
    mazeimg_solve_options search = job->search.options;
    const size_t count = mazeimg_reading_count(reading);
    if (count < 2 || search.maze || search.start_text || search.end_text || search.via_count)
        return MAZEIMG_OK;
    job->others = calloc(count, sizeof(mazeimg_route *));
    if (!job->others) return memory_error(call);
    job->other_count = count;
    mazeimg_status status = MAZEIMG_OK;
    for (maze_of_several maze = {call, 1}; status == MAZEIMG_OK && maze.number <= count;
         maze.number++) {
        if ((search.maze = maze.number) == mazeimg_route_maze(job->route)) continue;
        mazeimg_context_on_warning(call->context, warn_of_maze, &maze);
        status =
            mazeimg_reading_solve(call->context, reading, &search, &job->others[maze.number - 1]);
        mazeimg_context_on_warning(call->context, report_warning, call);
        if (status != MAZEIMG_NO_ENDS && status != MAZEIMG_NO_ROUTE) continue;
        warn_of_maze(&maze, "unsolved_maze", mazeimg_context_message(call->context));
        status = MAZEIMG_OK;
    }
    return status;
}

static mazeimg_status solve_picture(invocation *call, solve_job *job)
{
    const mazeimg_solve_options *search = &job->search.options;
    mazeimg_reading *reading = NULL;
    job->width = mazeimg_picture_width(job->picture);
    job->height = mazeimg_picture_height(job->picture);
    mazeimg_status status =
        read_and_explain(call, job->picture, search, job->input, job->output, &reading);
    if (status == MAZEIMG_OK)
        status = blame_input(
            call, mazeimg_reading_solve(call->context, reading, search, &job->route), job->input);
    if (status == MAZEIMG_OK) status = solve_other_mazes(call, reading, job);
    mazeimg_reading_free(reading);
    return status;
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
    for (size_t i = 0; status == MAZEIMG_OK && i < job->other_count; i++)
        if (job->others[i])
            status = mazeimg_picture_draw_route(context, job->picture, job->others[i], &job->style);
    if (status != MAZEIMG_OK) return status;
    defer_interrupts(context);
    status = job->picture ? mazeimg_picture_save(context, job->picture, job->output, job->format)
                          : mazeimg_maze_save(context, job->maze, job->route, &job->style,
                                              job->output, job->format);
    resume_interrupts();
    return status;
}

static void put_ends(json_writer *json, const mazeimg_route *route)
{
    size_t count = 0;
    const mazeimg_point *points = mazeimg_route_points(route, &count);
    json_put_point(json, "start", &points[0]);
    json_put_point(json, "end", &points[count - 1]);
    json_put_text(json, "ends",
                  mazeimg_enum_name(MAZEIMG_ENUM_ENDS, (int32_t)mazeimg_route_ends(route)));
}

static void put_line(json_writer *json, const mazeimg_route *route, bool in_picture)
{
    size_t count = 0;
    const mazeimg_point *points = mazeimg_route_points(route, &count);
    json_put_points(json, "route", points, count);
    if (in_picture) json_put_format(json, "confidence", "%.3f", mazeimg_route_confidence(route));
}

static void put_mazes(json_writer *json, const solve_job *job)
{
    json_open_array(json, "mazes");
    for (size_t i = 0; i < job->other_count || i == 0; i++) {
        const mazeimg_route *route =
            !job->others || i + 1 == mazeimg_route_maze(job->route) ? job->route : job->others[i];
        if (!route) continue;
        const mazeimg_rect box = mazeimg_route_box(route);
        json_open_object(json, NULL);
        json_put_format(json, "box", "[%d, %d, %d, %d]", box.x, box.y, box.width, box.height);
        put_ends(json, route);
        json_put_count(json, "steps", mazeimg_route_steps(route));
        put_line(json, route, true);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_solution(json_writer *json, const invocation *call, const solve_job *job)
{
    json_put_optional(json, "width", job->width);
    json_put_optional(json, "height", job->height);
    json_put_text(json, "unit", job->maze ? "cell" : "pixel");
    put_ends(json, job->route);
    json_put_text(json, "solver",
                  mazeimg_enum_name(MAZEIMG_ENUM_SOLVER, (int32_t)job->search.options.solver));
    json_put_count(json, "steps", mazeimg_route_steps(job->route));
    json_put_count(json, "visited", mazeimg_route_visited(job->route));
    put_line(json, job->route, job->picture != NULL);
    if (job->maze)
        json_put_text(json, "path", mazeimg_route_path(job->route));
    else
        put_mazes(json, job);
    finish_json(json, call);
}

static void report(const invocation *call, const solve_job *job)
{
    if (has_option(call, OPTION_JSON)) {
        json_writer json = begin_json(stdout);
        put_solution(&json, call, job);
    }
    size_t count = 0, others = 0;
    const mazeimg_point *points = mazeimg_route_points(job->route, &count);
    char more[48] = "";
    for (size_t i = 0; i < job->other_count; i++)
        others += job->others[i] != NULL;
    if (others)
        snprintf(more, sizeof more, ", and %zu more maze%s", others, others == 1 ? "" : "s");
    report_summary(call, "solved: %" PRIu64 " steps from %d,%d to %d,%d%s%s%s",
                   mazeimg_route_steps(job->route), points[0].x, points[0].y, points[count - 1].x,
                   points[count - 1].y, more, job->output ? "; wrote " : "",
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
    for (size_t i = 0; i < job.other_count; i++)
        mazeimg_route_free(job.others[i]);
    free(job.others);
    mazeimg_picture_free(job.picture);
    mazeimg_maze_free(job.maze);
    search_release(&job.search);
    return status;
}

const command solve_command = {
    .name = "solve",
    .operands = "IN [OUT]",
    .summary = "find and draw the route through a picture or a maze file",
    .details = "Finds each maze in a PNG, JPEG, BMP, GIF, PNM or WebP picture, its ends and the\n"
               "route between them, and draws the route on a copy. Without OUT it only reports.\n"
               "A point in a picture may also be like 25%,90%, or top-left, top, centre...\n"
               "IN may also be a maze file. '-' is standard input or output.\n"
               "\n"
               "  mazeimg solve worksheet.jpg solved.png\n"
               "  mazeimg solve closed.png solved.png --start top-left --end 586,586\n",
    .least_operands = 1,
    .most_operands = 2,
    .groups = GROUP_ENDS | GROUP_SEARCH | GROUP_PICTURE | GROUP_STYLE | GROUP_MAZE_STYLE |
              GROUP_OUTPUT | GROUP_GENERAL,
    .run = run,
};
