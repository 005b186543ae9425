#include "cli/solve/job.h"

#include <math.h>
#include <stdlib.h>

#include "cli/input/explain.h"
#include "cli/input/input.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

static mazeimg_status solve_reading(invocation *call, const mazeimg_reading *reading,
                                    solve_job *job)
{
    mazeimg_context *context = call->context;
    const mazeimg_solve_options *search = call->chosen.search;
    mazeimg_status status = mazeimg_reading_solve(context, reading, search, &job->route);
    status = mazeimg_reading_advise(context, reading, job->picture, search, status);
    if (status != MAZEIMG_OK) return blame_input(call, status, job->input);
    const size_t count = mazeimg_reading_count(reading) + 1,
                 solved = mazeimg_route_maze(job->route);
    if (!(job->routes = calloc(count, sizeof(mazeimg_route *)))) return memory_error(call);
    job->route_count = count;
    job->routes[solved] = job->route;
    return mazeimg_reading_solve_others(context, reading, search, solved, job->routes, NULL, NULL);
}

static mazeimg_status solve_picture(invocation *call, solve_job *job)
{
    mazeimg_reading *reading = NULL;
    job->width = mazeimg_picture_width(job->picture);
    job->height = mazeimg_picture_height(job->picture);
    mazeimg_status status = read_and_explain(call, job->picture, job->input, job->output, &reading);
    if (status == MAZEIMG_OK) status = solve_reading(call, reading, job);
    mazeimg_reading_free(reading);
    return status;
}

static void keep_first_problem(void *first, const char *code, const char *message,
                               const mazeimg_point *cell)
{
    (void)code, (void)cell;
    if (!*(char *)first) snprintf(first, ERROR_CAPACITY / 2, "%s", message);
}

static mazeimg_status warn_if_invalid(invocation *call, const solve_job *job)
{
    char first[ERROR_CAPACITY / 2] = "";
    uint64_t problems = 0;
    const mazeimg_status status =
        mazeimg_maze_check(call->context, job->maze, keep_first_problem, first, &problems);
    if (problems)
        warn_user(call, "invalid_maze",
                  "%s is not a valid maze file: %s ('mazeimg check' says more)", job->input, first);
    return status;
}

static mazeimg_status solve_maze(invocation *call, solve_job *job)
{
    job->width = mazeimg_maze_width(job->maze);
    job->height = mazeimg_maze_height(job->maze);
    const mazeimg_status status =
        mazeimg_maze_solve(call->context, job->maze, call->chosen.search, &job->route);
    return status == MAZEIMG_OK ? warn_if_invalid(call, job)
                                : blame_input(call, status, job->input);
}

/* A PDF's page is answered on its own paper, unless --paper is given or no style could name it. */
static mazeimg_style style_of_answer(const invocation *call, const solve_job *job)
{
    enum { SMALLEST_PAPER = 50, LARGEST_PAPER = 5000 };
    const input_page *page = &job->page;
    mazeimg_style style = *call->chosen.style;
    if (!has_option(call, "paper") && fmin(page->width, page->height) >= SMALLEST_PAPER &&
        fmax(page->width, page->height) <= LARGEST_PAPER) {
        style.paper_width = page->width;
        style.paper_height = page->height;
    }
    return style;
}

/* On the picture itself if it keeps its size and its pixels hold the routes, since it may be huge.
 */
static mazeimg_status save_picture(const invocation *call, solve_job *job,
                                   const mazeimg_style *style)
{
    mazeimg_context *context = call->context;
    const mazeimg_route *const *routes = (const mazeimg_route *const *)job->routes;
    const bool is_named = !has_option(call, "format") && mazeimg_format_from_path(job->output);
    mazeimg_status status = MAZEIMG_OK;
    if (style->fit_width || style->title || job->format > MAZEIMG_FORMAT_GIF ||
        mazeimg_picture_text(job->picture, &(size_t){0}))
        return mazeimg_picture_save_answer(context, job->picture, routes, job->route_count, style,
                                           job->output,
                                           is_named ? MAZEIMG_FORMAT_AUTO : job->format);
    for (size_t i = 0; status == MAZEIMG_OK && i < job->route_count; i++)
        if (routes[i]) status = mazeimg_picture_draw_route(context, job->picture, routes[i], style);
    return status == MAZEIMG_OK
               ? mazeimg_picture_save(context, job->picture, job->output, job->format)
               : status;
}

static mazeimg_status save(invocation *call, solve_job *job)
{
    const mazeimg_style style = style_of_answer(call, job);
    defer_interrupts(call->context, job->output);
    const mazeimg_status status = job->picture
                                      ? save_picture(call, job, &style)
                                      : mazeimg_maze_save(call->context, job->maze, job->route,
                                                          &style, job->output, job->format);
    resume_interrupts();
    return status;
}

mazeimg_status run_solve_job(invocation *call, solve_job *job)
{
    mazeimg_status status = load_page(call, job->input, &job->page, &job->picture, &job->maze);
    if (status == MAZEIMG_OK) status = refuse_options_of_other_input(call, job->picture);
    if (status == MAZEIMG_OK) status = (job->picture ? solve_picture : solve_maze)(call, job);
    return status == MAZEIMG_OK && job->output ? save(call, job) : status;
}

void solve_job_release(solve_job *job)
{
    for (size_t i = 0; i < job->route_count; i++)
        if (job->routes[i] != job->route) mazeimg_route_free(job->routes[i]);
    mazeimg_route_free(job->route);
    free(job->routes);
    mazeimg_picture_free(job->picture);
    mazeimg_maze_free(job->maze);
}
