#include "cli/solve/queries.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/input/explain.h"
#include "cli/input/input.h"
#include "cli/report/report.h"
#include "cli/solve/job.h"

typedef struct {
    mazeimg_picture *picture; /* one of these two */
    mazeimg_maze *maze;
    mazeimg_reading *reading;
    mazeimg_point *ends; /* each query's start, and then its end */
    size_t count, solved;
} query_job;

static mazeimg_status check_options(invocation *call)
{
    static const char *const others[] = {"start", "end", "goal", "via", "into", "format"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (has_option(call, others[i]))
            return USAGE_ERROR(call, "--%s does not go with --queries", others[i]);
    if (call->operand_count == 1) return MAZEIMG_OK;
    return USAGE_ERROR(call, "--queries prints its results and draws nothing; leave out '%s'",
                       call->operands[1]);
}

/* A picture is read with the first query's ends, which speak for a maze that is doubtful. */
static mazeimg_status prepare(invocation *call, query_job *job)
{
    const char *input = call->operands[0];
    mazeimg_status status = load_input(call, input, &job->picture, &job->maze);
    if (status == MAZEIMG_OK) status = refuse_options_of_other_input(call, job->picture);
    if (status != MAZEIMG_OK) return status;
    status = mazeimg_queries_load(
        call->context, option_text(call, "queries"),
        job->maze ? mazeimg_maze_width(job->maze) : mazeimg_picture_width(job->picture),
        job->maze ? mazeimg_maze_height(job->maze) : mazeimg_picture_height(job->picture),
        &job->ends, &job->count);
    if (status != MAZEIMG_OK || job->maze) return status;
    call->chosen.search->start = &job->ends[0];
    call->chosen.search->end = &job->ends[1];
    return read_and_explain(call, job->picture, input, NULL, &job->reading);
}

/* A row of the table, or an item of the JSON. `route` is NULL if there is none. */
static void put_result(json_writer *json, const invocation *call, const mazeimg_route *route,
                       mazeimg_status status)
{
    const mazeimg_point *start = call->chosen.search->start, *end = call->chosen.search->end;
    if (!call->wants_json) {
        printf("%d,%d,%d,%d,", start->x, start->y, end->x, end->y);
        if (route)
            printf("%" PRIu64 ",%.6f\n", mazeimg_route_steps(route), mazeimg_route_length(route));
        if (!route) puts(",");
        return;
    }
    json_open_object(json, NULL);
    if (route) {
        put_route(json, call, route);
    } else {
        json_put_point(json, "start", start);
        json_put_point(json, "end", end);
        put_error(json, call, status);
    }
    json_close_object(json);
}

/* The output begins only after the first search, so that a wrong option leaves an error alone. */
static mazeimg_status answer_each(invocation *call, query_job *job, json_writer *json)
{
    mazeimg_solve_options *search = call->chosen.search;
    for (size_t i = 0; i < job->count; i++) {
        mazeimg_route *route = NULL;
        search->start = &job->ends[2 * i];
        search->end = &job->ends[2 * i + 1];
        const mazeimg_status status =
            job->maze ? mazeimg_maze_solve(call->context, job->maze, search, &route)
                      : mazeimg_reading_solve(call->context, job->reading, search, &route);
        if (i == 0 && status > MAZEIMG_NO_MAZE) return blame_input(call, status, call->operands[0]);
        if (i == 0 && call->wants_json)
            *json = begin_json(stdout), json_open_array(json, "results");
        if (i == 0 && !call->wants_json) puts("x1,y1,x2,y2,steps,length");
        put_result(json, call, route, status);
        if (!route && !call->wants_json)
            warn_user(call, mazeimg_status_code(status), "query %zu: %s", i + 1,
                      error_message(call));
        raise_exit_code(call, status);
        job->solved += route != NULL;
        mazeimg_route_free(route);
    }
    return MAZEIMG_OK;
}

mazeimg_status solve_queries(invocation *call)
{
    query_job job = {.count = 0};
    json_writer json = {.depth = 0};
    mazeimg_status status = check_options(call);
    if (status == MAZEIMG_OK) status = prepare(call, &job);
    if (status == MAZEIMG_OK) status = answer_each(call, &job, &json);
    if (status == MAZEIMG_OK && call->wants_json) json_close_array(&json), finish_json(&json, call);
    if (status == MAZEIMG_OK)
        report_summary(call, "solved %zu of %zu queries", job.solved, job.count);
    free(job.ends);
    mazeimg_reading_free(job.reading);
    mazeimg_picture_free(job.picture);
    mazeimg_maze_free(job.maze);
    return status;
}
