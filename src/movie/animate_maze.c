/* The story of a maze: it is carved, searched, and its route is traced. */
#include "maze/generate/generate.h"
#include "maze/solve.h"
#include "movie/carving.h"
#include "movie/flood.h"
#include "movie/race.h"
#include "search/route.h"

typedef struct {
    const maze *finished;
    const mazeimg_recipe *recipe; /* NULL unless the carving is shown */
    const mazeimg_solve_options *options;
    const mazeimg_style *style;
    mazeimg_solve_options search;
    mazeimg_route *route; /* NULL unless the search is shown */
    scene view;
    stage set;
    maze_stage board;
    carving work;
    flood water;
} maze_story;

static void update_stage(void *actors)
{
    paint_pending_cells(&((maze_story *)actors)->board);
}

/* Clears what is left of the frontier; with --heat, floods all that the search did not need. */
static void settle_floor(maze_story *tale)
{
    const uint32_t *heat = tale->view.heat;
    for (uint32_t cell = 0; cell < tale->finished->cells.count; cell++) {
        if (heat && heat[cell] != UNREACHED)
            tint_cell(&tale->board, cell,
                      (tint)(TINT_FLOOD + heat[cell] * FLOOD_LEVELS / HEAT_LEVELS));
        else if (tint_of_cell(&tale->board, cell) == TINT_FRONTIER)
            tint_cell(&tale->board, cell, TINT_FLOOR);
    }
    paint_pending_cells(&tale->board);
}

static void film_search(maze_story *tale, film *reel, timeline times)
{
    mazeimg_route *again = NULL;
    flood_roll(&tale->water, reel, times.flooding, tale->finished->cells.count);
    const mazeimg_status status = solve_maze(NULL, tale->finished, &tale->search,
                                             &(step_listener){hear_search, &tale->water}, &again);
    film_note_allocation(reel, status == MAZEIMG_OK); /* the rehearsal met all other failures */
    mazeimg_route_free(again);
    film_advance(reel, times.dimming.from);
    settle_floor(tale);
    if (!tale->view.heat) dim_flood(reel, times.dimming);
    const size_t length = tale->route->cells.count;
    for (size_t i = 0; i < length; i++) {
        film_advance(reel, moment_in(times.tracing, (double)i + 1, (double)length));
        show_route_cell(&tale->board, i);
    }
}

static void act(film *reel, void *actors)
{
    maze_story *tale = actors;
    const timeline times = timeline_for(tale->recipe != NULL, tale->route != NULL);
    if (tale->recipe) film_carving(&tale->work, reel, times.carving, &tale->board, tale->recipe);
    show_task(&tale->board, tale->route ? &tale->search : NULL);
    if (tale->route)
        film_search(tale, reel, times);
    else
        settle_floor(tale);
}

static mazeimg_status rehearse_search(mazeimg_context *context, maze_story *tale,
                                      const mazeimg_solve_options *options)
{
    tale->water = (flood){flood_cell, &tale->board,
                          .distances = calloc(tale->finished->cells.count, sizeof(uint32_t))};
    const mazeimg_status status = tale->water.distances
                                      ? import_solve_options(context, options, &tale->search)
                                      : out_of_memory(context);
    if (status != MAZEIMG_OK) return status;
    return solve_maze(context, tale->finished, &tale->search,
                      &(step_listener){hear_search, &tale->water}, &tale->route);
}

/* A dry run starts from the finished maze, which is all that carving leaves. */
static mazeimg_status tell(film *reel, void *subject)
{
    maze_story *tale = &(maze_story){0};
    *tale = *(const maze_story *)subject;
    mazeimg_context *context = reel->context;
    const bool shows_carving = tale->recipe != NULL;
    if (reel->is_dry_run) tale->recipe = NULL;
    mazeimg_status status = MAZEIMG_OK;
    if (reel->options.show_solving)
        status = rehearse_search(context, tale, tale->options);
    else if (!shows_carving)
        status = FAIL(
            context, MAZEIMG_BAD_ARGUMENT,
            "there is nothing to show: only a recipe's carving can be, and solving is left out");
    if (status == MAZEIMG_OK)
        status = scene_create(context, &tale->view, tale->finished, tale->route, tale->style);
    if (status == MAZEIMG_OK)
        status = create_maze_set(context, &tale->set, &tale->view, tale->view.size, false);
    if (status == MAZEIMG_OK)
        status = maze_stage_create(context, &tale->board, &tale->set, image_rect(&tale->set.canvas),
                                   &tale->view, tale->recipe != NULL);
    const mazeimg_movie facts = {.steps = tale->route ? (int64_t)tale->route->steps : -1,
                                 .seed = tale->finished->seed};
    if (status == MAZEIMG_OK)
        status = film_shoot(reel, &tale->set, (story){act, update_stage, tale}, facts);
    maze_stage_release(&tale->board);
    stage_release(&tale->set);
    scene_release(&tale->view);
    mazeimg_route_free(tale->route);
    free(tale->water.distances);
    return status;
}

static mazeimg_status film_maze(film *reel, maze_story *tale)
{
    return reel->options.racer_count
               ? race_solvers(reel, tale->finished, tale->options, tale->style)
               : film_story(reel, tell, tale);
}

mazeimg_status mazeimg_maze_animate(mazeimg_context *context, const mazeimg_maze *board,
                                    const mazeimg_solve_options *options,
                                    const mazeimg_style *style, const mazeimg_animation *animation,
                                    const char *path, mazeimg_movie *movie, size_t size)
{
    film reel;
    maze_story tale = {.finished = board, .options = options, .style = style};
    mazeimg_status status = film_prepare(context, &reel, animation, path);
    if (status == MAZEIMG_OK && reel.options.generator_count)
        status = FAIL(context, MAZEIMG_BAD_ARGUMENT, "a list of generators needs a recipe");
    if (status == MAZEIMG_OK) status = film_maze(&reel, &tale);
    film_report(&reel, movie, size);
    film_release(&reel);
    return status;
}

mazeimg_status mazeimg_recipe_animate(mazeimg_context *context, const mazeimg_recipe *recipe,
                                      const mazeimg_solve_options *options,
                                      const mazeimg_style *style,
                                      const mazeimg_animation *animation, const char *path,
                                      mazeimg_movie *movie, size_t size)
{
    film reel;
    mazeimg_recipe full;
    maze *board = NULL;
    maze_story tale = {.options = options, .style = style};
    mazeimg_status status = film_prepare(context, &reel, animation, path);
    if (status == MAZEIMG_OK) status = import_recipe(context, recipe, &full);
    if (status == MAZEIMG_OK)
        status = mazeimg_recipe_preflight(context, &full, style, NULL, film_format(&reel));
    const bool is_race = reel.options.generator_count > 0;
    if (status == MAZEIMG_OK && !is_race)
        status =
            generate_maze(context, &full, &(step_listener){count_carving_step, &tale.work}, &board);
    tale.finished = tale.work.finished = board;
    tale.recipe = reel.options.show_generating ? &full : NULL;
    if (status == MAZEIMG_OK)
        status = is_race ? race_generators(&reel, full, options, style) : film_maze(&reel, &tale);
    mazeimg_maze_free(board);
    film_report(&reel, movie, size);
    film_release(&reel);
    return status;
}
