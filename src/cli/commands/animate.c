/* mazeimg animate */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands/outputs.h"
#include "cli/input/explain.h"
#include "cli/input/input.h"
#include "cli/options/groups.h"
#include "cli/options/recipe.h"
#include "cli/options/values.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

static const double LONGEST_TIME = 1e6; /* seconds; the library limits the frames */

typedef struct {
    const char *output, *from;
    search_request search;
    recipe_request recipe;
    mazeimg_style style;
    mazeimg_animation animation;
    mazeimg_picture *picture;
    mazeimg_maze *maze;
    mazeimg_movie movie;
    mazeimg_route *routes[MAZEIMG_MAX_RACERS]; /* a race's; NULL for a solver that finds none */
} animate_job;

static bool read_phases(invocation *call, mazeimg_animation *animation)
{
    const char *text = call->values[OPTION_SHOW];
    if (!text) return true;
    const bool both = strcmp(text, "generate,solve") == 0 || strcmp(text, "solve,generate") == 0;
    animation->show_generating = both || strcmp(text, "generate") == 0;
    animation->show_solving = both || strcmp(text, "solve") == 0;
    if (animation->show_generating && has_option(call, OPTION_FROM))
        return refuse_value(call, OPTION_SHOW, text,
                            "'solve' with --from, as a file does not record how it was made");
    return animation->show_generating || animation->show_solving ||
           refuse_value(call, OPTION_SHOW, text, "generate, solve or generate,solve");
}

static mazeimg_status read_animation(invocation *call, mazeimg_animation *animation)
{
    mazeimg_animation_init(animation, sizeof *animation);
    if (has_option(call, OPTION_DURATION) && has_option(call, OPTION_FRAMES))
        return USAGE_ERROR(
            call,
            "--duration and --frames exclude each other; choose one, and set the pace with --fps");
    animation->once = has_option(call, OPTION_ONCE);
    animation->input = call->values[has_option(call, OPTION_FROM) ? OPTION_FROM : OPTION_MASK];
    return usage_status(
        read_phases(call, animation) &&
        read_fraction(call, OPTION_FPS, 0.1, 1000, &animation->fps) &&
        read_fraction(call, OPTION_DURATION, 0.001, LONGEST_TIME, &animation->duration) &&
        read_fraction(call, OPTION_HOLD, 0, LONGEST_TIME, &animation->hold) &&
        read_integer(call, OPTION_FRAMES, 1, INT32_MAX, &animation->frames));
}

static mazeimg_status read_subject(invocation *call, animate_job *job)
{
    mazeimg_status status = MAZEIMG_OK;
    if (job->from) {
        status = refuse_group(call, GROUP_RECIPE, "the maze comes from --from");
        if (status == MAZEIMG_OK) status = load_input(call, job->from, &job->picture, &job->maze);
    } else {
        status = read_recipe(call, &job->recipe);
        job->animation.generators = job->recipe.generators;
        if (job->recipe.generator_count > 1)
            job->animation.generator_count = job->recipe.generator_count;
    }
    return status == MAZEIMG_OK ? refuse_options_of_other_input(call, job->picture != NULL)
                                : status;
}

static mazeimg_status explain(invocation *call, const animate_job *job)
{
    mazeimg_reading *reading = NULL;
    const mazeimg_status status = read_and_explain(call, job->picture, &job->search.options,
                                                   job->from, job->output, &reading);
    mazeimg_reading_free(reading);
    return status;
}

/* The maze is made here, so that each solver's figures can be reported. */
static mazeimg_status prepare_race(invocation *call, animate_job *job)
{
    if (job->animation.generator_count)
        return USAGE_ERROR(call, "give a list to either --generator or --solver, and not to both");
    if (has_option(call, OPTION_SHOW) && job->animation.show_generating)
        return USAGE_ERROR(call, "a race shows only the searches; leave out --show");
    job->animation.racers = job->search.solvers;
    job->animation.racer_count = job->search.solver_count;
    mazeimg_status status =
        job->from ? MAZEIMG_OK
                  : mazeimg_maze_generate(call->context, &job->recipe.recipe, &job->maze);
    mazeimg_solve_options search = job->search.options;
    for (size_t i = 0; status == MAZEIMG_OK && job->maze && i < job->search.solver_count; i++) {
        search.solver = job->search.solvers[i];
        status = mazeimg_maze_solve(call->context, job->maze, &search, &job->routes[i]);
        if (status != MAZEIMG_NO_ROUTE) continue;
        if (search.solver == MAZEIMG_SOLVER_WALL_FOLLOWER)
            warn_user(call, "no_route", "%s", mazeimg_context_message(call->context));
        status = MAZEIMG_OK;
    }
    return status;
}

static void put_racers(json_writer *json, const animate_job *job)
{
    json_open_array(json, "solvers");
    for (size_t i = 0; i < job->animation.racer_count; i++) {
        const mazeimg_route *route = job->routes[i];
        json_open_object(json, NULL);
        json_put_text(json, "solver",
                      mazeimg_enum_name(MAZEIMG_ENUM_SOLVER, (int32_t)job->search.solvers[i]));
        json_put_optional(json, "steps", route ? (int64_t)mazeimg_route_steps(route) : -1);
        json_put_optional(json, "cost", route ? (int64_t)mazeimg_route_cost(route) : -1);
        json_put_optional(json, "visited", route ? (int64_t)mazeimg_route_visited(route) : -1);
        json_close_object(json);
    }
    json_close_array(json);
}

static mazeimg_status shoot(invocation *call, animate_job *job)
{
    const mazeimg_solve_options *search = &job->search.options;
    if (job->picture)
        return mazeimg_picture_animate(call->context, job->picture, search, &job->style,
                                       &job->animation, job->output, &job->movie,
                                       sizeof job->movie);
    if (job->maze)
        return mazeimg_maze_animate(call->context, job->maze, search, &job->style, &job->animation,
                                    job->output, &job->movie, sizeof job->movie);
    return mazeimg_recipe_animate(call->context, &job->recipe.recipe, search, &job->style,
                                  &job->animation, job->output, &job->movie, sizeof job->movie);
}

static void report(const invocation *call, const animate_job *job)
{
    const mazeimg_movie *movie = &job->movie;
    char seed[32] = "";
    if (!job->from) snprintf(seed, sizeof seed, ", seed %" PRIu64, movie->seed);
    if (has_option(call, OPTION_JSON)) {
        json_writer json = begin_json(stdout);
        json_put_optional(&json, "width", movie->width);
        json_put_optional(&json, "height", movie->height);
        json_put_optional(&json, "frames", movie->frames);
        json_put_format(&json, "duration", "%.6g", movie->duration);
        if (movie->steps >= 0) json_put_optional(&json, "steps", movie->steps);
        if (!job->from) json_put_count(&json, "seed", movie->seed);
        if (job->animation.racer_count) put_racers(&json, job);
        finish_json(&json, call);
    }
    report_summary(call, "animated: %d frames of %dx%d, %.4g s%s; wrote %s", movie->frames,
                   movie->width, movie->height, movie->duration, seed, output_name(job->output));
}

static mazeimg_status run(invocation *call)
{
    animate_job job = {.output = call->operands[0],
                       .from = call->values[OPTION_FROM],
                       .search.may_race = true,
                       .recipe.may_race = true};
    mazeimg_status status = read_animation(call, &job.animation);
    if (status == MAZEIMG_OK && !job.animation.show_solving)
        status = refuse_group(call, GROUP_SEARCH, "no search is shown");
    if (status == MAZEIMG_OK) status = read_search(call, &job.search);
    if (status == MAZEIMG_OK) status = read_style(call, &job.style);
    if (status == MAZEIMG_OK) status = check_output(call, job.output, job.animation.input);
    if (status == MAZEIMG_OK) status = check_output(call, job.output, call->values[OPTION_CONFIG]);
    if (status == MAZEIMG_OK) status = check_output(call, job.output, call->values[OPTION_WEIGHTS]);
    if (status == MAZEIMG_OK) status = read_subject(call, &job);
    if (status == MAZEIMG_OK && job.search.solver_count > 1) status = prepare_race(call, &job);
    if (status == MAZEIMG_OK && has_option(call, OPTION_EXPLAIN)) status = explain(call, &job);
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
    recipe_release(&job.recipe);
    search_release(&job.search);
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
    .groups = GROUP_ANIMATION | GROUP_RECIPE | GROUP_ENDS | GROUP_SEARCH | GROUP_PICTURE |
              GROUP_STYLE | GROUP_MAZE_STYLE | GROUP_GENERAL,
    .exceptions = {[OPTION_OUTPUT] = true},
    .run = run,
};
