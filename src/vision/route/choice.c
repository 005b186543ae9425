#include "vision/route/choice.h"

#include "search/route.h"
#include "search/solvers.h"
#include "vision/route/goals.h"
#include "vision/route/notices.h"
#include "vision/route/waypoints.h"
#include "vision/score/network.h"
#include "vision/shapes/morphology.h"

static bool score_again(route_score *result, const proposal *kept, const itinerary *asked,
                        int32_t scale)
{
    proposal maze = *kept;
    const bool ok =
        (!kept->net.block || mesh_create(&maze.net, &maze.plan.floor, kept->net.block)) &&
        score_route(result, &maze, asked, scale, NULL, NULL);
    mesh_release(&maze.net);
    return ok;
}

/* Scores the proposals again, with ends that were given. `within`, unless NULL, is their maze. */
static bool score_given(const mazeimg_reading *reading, const itinerary *asked,
                        const listed_maze *within, chosen_reading *best)
{
    const proposal_list *list = &reading->found.proposals;
    route_score *routes = calloc(list->count + 1, sizeof *routes);
    bool *eligible = calloc(list->count + 1, sizeof *eligible), ok = routes && eligible;
    for (size_t i = 0; ok && i < list->count; i++) {
        const proposal *maze = &list->items[i].maze;
        eligible[i] = !within || are_rivals(maze->plan.box, within->best.maze->plan.box);
        ok = !eligible[i] || score_again(&routes[i], maze, asked, reading->found.scale);
    }
    if (ok) rule_out_readings(&(rival_set){list, routes, eligible});
    if (ok) *best = choose_reading(&(rival_set){list, routes, eligible});
    free(routes);
    free(eligible);
    return ok;
}

/* Its number, or 0 for whichever suits the given ends. A pixel that is given says which maze is
 * meant, and a name does not. */
static size_t maze_asked_for(const mazeimg_reading *reading, const itinerary *asked)
{
    for (size_t i = 0; i < asked->count; i++) {
        if (asked->stops[i].is_name) continue;
        const point p = point_plus(asked->stops[i].at, rect_corner(reading->area));
        for (size_t j = 0; reading->count > 1 && j < reading->count; j++)
            if (rect_contains(reading->mazes[j].box, p)) return j + 1;
        if (asked->has_start || asked->has_end) return 0;
    }
    return default_maze(reading);
}

/* Such a point would be moved all the way into `own`, and the route would not reach it. */
static mazeimg_status check_one_maze(mazeimg_context *context, const mazeimg_reading *reading,
                                     const itinerary *asked, rect own)
{
    for (size_t i = 0; i < asked->count; i++) {
        const point p = point_plus(asked->stops[i].at, rect_corner(reading->area));
        if (asked->stops[i].is_name || rect_contains(own, p)) continue;
        for (size_t j = 0; j < reading->count; j++)
            if (rect_contains(reading->mazes[j].box, p) && !are_rivals(reading->mazes[j].box, own))
                return FAIL(context, MAZEIMG_NO_ROUTE,
                            "no route leads to %d,%d, which lies in another maze", p.x, p.y);
    }
    return MAZEIMG_OK;
}

static mazeimg_status choose_maze(mazeimg_context *context, const mazeimg_reading *reading,
                                  const itinerary *asked, size_t number, findings *found)
{
    if (number > max_size(reading->count, 1))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there is no maze %zu: the picture shows %zu",
                    number, reading->count);
    if (number == 0) number = maze_asked_for(reading, asked);
    const listed_maze *listed = numbered_maze(reading, number);
    chosen_reading best = listed ? listed->best : (chosen_reading){0};
    if ((asked->has_start || asked->has_end) && !score_given(reading, asked, listed, &best))
        return out_of_memory(context);
    if (listed && check_one_maze(context, reading, asked,
                                 best.maze ? describe_maze(reading, best).box : listed->box))
        return MAZEIMG_NO_ROUTE;
    if (!best.maze || (!best.route.has_ends && !listed && probability(best.maze->maze_odds) < 0.5))
        return refuse_for_maze(context, reading, asked);
    found->woven = weave_of(&reading->weaves, best.maze);
    if (found->woven && found->woven->unclear)
        best.confidence = fmin(best.confidence, (REFUSED_BELOW + DOUBTFUL_BELOW) / 2);
    found->maze = describe_maze(reading, best);
    found->number = listed ? number : 0;
    for (size_t i = 1; !found->number && i <= reading->count; i++)
        if (are_rivals(mazeimg_reading_box(reading, i), found->maze.box)) found->number = i;
    return MAZEIMG_OK;
}

/* A boxed maze may be huge, and nothing changes its floor, so that is not copied. */
static bool enlarge_plan(const mazeimg_reading *reading, findings *found)
{
    const floor_plan *small = &found->maze.best.maze->plan;
    const int32_t scale = reading->found.scale;
    const point size = {reading->area.width, reading->area.height};
    floor_plan *plan = &found->plan;
    *plan = (floor_plan){
        .box = found->maze.box, .corridor = small->corridor * scale, .wall = small->wall * scale};
    plan->box.x -= found->origin.x, plan->box.y -= found->origin.y;
    found->borrows_floor = !small->walls.words;
    if (found->borrows_floor) plan->floor = small->floor;
    return found->borrows_floor || (enlarge_plane(&plan->floor, &small->floor, scale, size) &&
                                    enlarge_plane(&plan->walls, &small->walls, scale, size));
}

static mazeimg_status check_search(mazeimg_context *context, const mazeimg_solve_options *options)
{
    const solver_row *row = &solvers[options->solver];
    if (options->weights)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{weights} is for a maze's cells; with {weighted}, a picture's own floor gives "
                    "the costs");
    if (!row->not_on_pixels) return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "%s needs cells and not pixels: %s; {extract()} reads a picture into cells",
                row->name, row->not_on_pixels);
}

mazeimg_status find_maze(mazeimg_context *context, const mazeimg_reading *reading,
                         const mazeimg_solve_options *options, findings *found)
{
    mazeimg_solve_options full;
    itinerary asked = {0};
    mazeimg_status status = import_solve_options(context, options, &full);
    found->origin = rect_corner(reading->area);
    found->solver = full.solver;
    found->weights = reading->weights;
    found->diagonal = full.diagonal;
    found->clearance = full.clearance;
    if (status == MAZEIMG_OK) status = check_search(context, &full);
    if (status == MAZEIMG_OK)
        status = make_itinerary(context, &full, reading->size, reading->area, &asked);
    if (status == MAZEIMG_OK) status = choose_maze(context, reading, &asked, full.maze, found);
    if (status == MAZEIMG_OK) status = status_of_allocation(context, enlarge_plan(reading, found));
    if (status == MAZEIMG_OK) status = take_typed_ends(context, reading, &asked, found);
    if (status == MAZEIMG_OK && !found->maze.best.route.has_ends)
        status = asked.has_start && asked.has_end ? refuse_for_maze(context, reading, &asked)
                                                  : refuse_for_ends(context, found);
    if (status == MAZEIMG_OK) status = list_stops(context, reading, &asked, found);
    if (status == MAZEIMG_OK) status = list_goals(context, reading, &full, found);
    if (status == MAZEIMG_OK) status = head_for_nearest_goal(context, found);
    if (status == MAZEIMG_OK) {
        found->source = source_of_ends(&found->maze.best.route, &asked);
        if (reading->has_more)
            warn(
                context, "too_many_mazes",
                "the picture holds over %d mazes, and the rest are left; {crop} takes a part of it",
                MOST_LISTED_MAZES);
        warn_about_findings(context, found, &asked, full.maze ? 1 : reading->count);
    } else {
        found->stops.count = 0;
    }
    free(asked.stops);
    return status;
}
