/* Solving one picture, page or maze file, and writing its answer. */
#ifndef CLI_SOLVE_JOB_H
#define CLI_SOLVE_JOB_H

#include "base/json.h"
#include "cli/input/pages.h"
#include "cli/options/given.h"

/* The rest starts zeroed. */
typedef struct {
    mazeimg_format format;
    const char *input, *output; /* no output: only report */
    input_page page;
    mazeimg_picture *picture; /* one of these two */
    mazeimg_maze *maze;
    int32_t width, height;
    mazeimg_route *route;
    /* A picture's, by the maze's number: `route` is among them, and NULL is unsolved. */
    mazeimg_route **routes;
    size_t route_count;
} solve_job;

/* Release the job even if this fails. */
mazeimg_status run_solve_job(invocation *call, solve_job *job);
void solve_job_release(solve_job *job);

/* The members that any route has. */
void put_route(json_writer *json, const invocation *call, const mazeimg_route *route);

/* The members of its JSON, up to the warnings. */
void put_solution(json_writer *json, const invocation *call, const solve_job *job);

#endif
