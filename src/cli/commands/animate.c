/* mazeimg animate */
#include <inttypes.h>
#include <stdio.h>

#include "cli/commands/outputs.h"
#include "cli/input/explain.h"
#include "cli/input/input.h"
#include "cli/options/given.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

typedef struct {
    const char *output, *from;
    mazeimg_picture *picture;
    mazeimg_maze *maze;
    mazeimg_movie movie;
    mazeimg_route *routes[MAZEIMG_MAX_RACERS]; /* a race's; NULL for a solver that finds none */
} animate_job;

static mazeimg_status read_job(invocation *call, animate_job *job)
{
    mazeimg_status status =
        job->from ? refuse_group(call, MAZEIMG_GROUP_RECIPE, "the maze comes from --from")
                  : MAZEIMG_OK;
    if (status == MAZEIMG_OK)
        status = read_settings(call, job->from ? MAZEIMG_FOR_ANIMATING_INPUT
                                               : MAZEIMG_FOR_ANIMATING_RECIPE);
    if (status != MAZEIMG_OK) return status;
    call->chosen.animation->input = job->from ? job->from : option_text(call, "mask");
    if (!call->chosen.animation->show_solving)
        status = refuse_group(call, MAZEIMG_GROUP_SEARCH, "no search is shown");
    if (status == MAZEIMG_OK) status = check_output(call, job->output, job->from);
    if (status == MAZEIMG_OK && job->from)
        status = load_input(call, job->from, &job->picture, &job->maze);
    return status == MAZEIMG_OK ? refuse_options_of_other_input(call, job->picture) : status;
}

static mazeimg_status explain(invocation *call, const animate_job *job)
{
    mazeimg_reading *reading = NULL;
    const mazeimg_status status =
        read_and_explain(call, job->picture, job->from, job->output, &reading);
    mazeimg_reading_free(reading);
    return status;
}

/* The maze is made here, so that each solver's figures can be reported. */
static mazeimg_status prepare_race(invocation *call, animate_job *job)
{
    mazeimg_status status =
        job->from ? MAZEIMG_OK
                  : mazeimg_maze_generate(call->context, call->chosen.recipe, &job->maze);
    const mazeimg_animation *race = call->chosen.animation;
    mazeimg_solve_options search = *call->chosen.search;
    for (size_t i = 0;
         status == MAZEIMG_OK && job->maze && i < race->racer_count && i < COUNT_OF(job->routes);
         i++) {
        search.solver = race->racers[i];
        status = mazeimg_maze_solve(call->context, job->maze, &search, &job->routes[i]);
        if (status != MAZEIMG_NO_ROUTE) continue;
        if (search.solver == MAZEIMG_SOLVER_WALL_FOLLOWER)
            warn_user(call, "no_route", "%s", mazeimg_context_message(call->context));
        status = MAZEIMG_OK;
    }
    return status;
}

static void put_racers(json_writer *json, const mazeimg_animation *race, const animate_job *job)
{
    json_open_array(json, "solvers");
    for (size_t i = 0; i < race->racer_count; i++) {
        const mazeimg_route *route = job->routes[i];
        json_open_object(json, NULL);
        json_put_text(json, "solver",
                      mazeimg_enum_name(MAZEIMG_ENUM_SOLVER, (int32_t)race->racers[i]));
        json_put_optional(json, "steps", route ? (int64_t)mazeimg_route_steps(route) : -1);
        json_put_optional(json, "cost", route ? (int64_t)mazeimg_route_cost(route) : -1);
        json_put_optional(json, "visited", route ? (int64_t)mazeimg_route_visited(route) : -1);
        json_close_object(json);
    }
    json_close_array(json);
}

static mazeimg_status shoot(invocation *call, animate_job *job)
{
    const mazeimg_solve_options *search = call->chosen.search;
    if (job->picture)
        return mazeimg_picture_animate(call->context, job->picture, search, call->chosen.style,
                                       call->chosen.animation, job->output, &job->movie,
                                       sizeof job->movie);
    if (job->maze)
        return mazeimg_maze_animate(call->context, job->maze, search, call->chosen.style,
                                    call->chosen.animation, job->output, &job->movie,
                                    sizeof job->movie);
    return mazeimg_recipe_animate(call->context, call->chosen.recipe, search, call->chosen.style,
                                  call->chosen.animation, job->output, &job->movie,
                                  sizeof job->movie);
}

static void report(const invocation *call, const animate_job *job)
{
    const mazeimg_movie *movie = &job->movie;
    char seed[32] = "";
    if (!job->from) snprintf(seed, sizeof seed, ", seed %" PRIu64, movie->seed);
    if (call->wants_json) {
        json_writer json = begin_json(stdout);
        json_put_optional(&json, "width", movie->width);
        json_put_optional(&json, "height", movie->height);
        json_put_optional(&json, "frames", movie->frames);
        json_put_format(&json, "duration", "%.6g", movie->duration);
        if (movie->steps >= 0) json_put_optional(&json, "steps", movie->steps);
        if (!job->from) json_put_count(&json, "seed", movie->seed);
        if (call->chosen.animation->racer_count) put_racers(&json, call->chosen.animation, job);
        finish_json(&json, call);
    }
    report_summary(call, "animated: %d frames of %dx%d, %.4g s%s; wrote %s", movie->frames,
                   movie->width, movie->height, movie->duration, seed, output_name(job->output));
}

static mazeimg_status run(invocation *call)
{
    animate_job job = {.output = call->operands[0], .from = option_text(call, "from")};
    mazeimg_status status = read_job(call, &job);
    if (status == MAZEIMG_OK && call->chosen.animation->racer_count)
        status = prepare_race(call, &job);
    if (status == MAZEIMG_OK && has_option(call, "explain")) status = explain(call, &job);
    if (status == MAZEIMG_OK) {
        defer_interrupts(call->context, job.output);
        status = shoot(call, &job);
        resume_interrupts();
    }
    if (job.from && status >= MAZEIMG_NO_ROUTE && status <= MAZEIMG_NO_MAZE)
        blame_input(call, status, job.from);
    if (status == MAZEIMG_OK) report(call, &job);
    for (size_t i = 0; i < MAZEIMG_MAX_RACERS; i++)
        mazeimg_route_free(job.routes[i]);
    mazeimg_picture_free(job.picture);
    mazeimg_maze_free(job.maze);
    return status;
}

const command animate_command = {
    .name = "animate",
    .operands = "OUT",
    .summary = "film a maze being carved and searched, as a GIF or frames",
    .details = "Shows a maze being carved and then searched, or with --from the search through\n"
               "a maze file or a picture. OUT is NAME.gif, or numbered PNG frames. A list of\n"
               "solvers or of generators races them side by side.\n"
               "\n"
               "  mazeimg animate maze.gif --generator wilson --solver astar\n"
               "  mazeimg animate race.gif --solver bfs,astar,greedy --braid 1\n"
               "  mazeimg animate three.gif --generator dfs,prim,wilson\n"
               "  mazeimg animate frames/%04d.png --from photo.jpg --frames 81\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = MAZEIMG_GROUP_ANIMATION | MAZEIMG_GROUP_RECIPE | MAZEIMG_GROUP_ENDS |
              MAZEIMG_GROUP_SEARCH | MAZEIMG_GROUP_PICTURE | MAZEIMG_GROUP_STYLE |
              MAZEIMG_GROUP_MAZE_STYLE | GROUP_GENERAL,
    .exceptions = "output",
    .run = run,
};
