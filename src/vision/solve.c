/* The picture pipeline: read a floor plan, place the stops, search each leg, centre it. */
#include "vision/solve.h"

#include "search/plane_search.h"
#include "search/route.h"
#include "vision/centre.h"
#include "vision/corridor.h"
#include "vision/read.h"

static mazeimg_status check_crop(mazeimg_context *context, const image *picture, rect crop)
{
    if (crop.x >= 0 && crop.y >= 0 && crop.width > 0 && crop.height > 0 &&
        crop.width <= picture->width - crop.x && crop.height <= picture->height - crop.y)
        return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "the crop %d,%d,%d,%d (X,Y,W,H) does not lie within the %dx%d picture", crop.x,
                crop.y, crop.width, crop.height, picture->width, picture->height);
}

static mazeimg_status add_given(mazeimg_context *context, itinerary *asked, rect area,
                                const char *role, point p)
{
    if (!rect_contains(area, p))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the %s %d,%d is outside the picture or its crop: x goes from %d to %d, y from "
                    "%d to %d",
                    role, p.x, p.y, area.x, area.x + area.width - 1, area.y,
                    area.y + area.height - 1);
    return status_of_allocation(context,
                                point_list_push(&asked->given, point_minus(p, asked->origin)));
}

static mazeimg_status make_itinerary(mazeimg_context *context, const mazeimg_solve_options *options,
                                     rect area, itinerary *asked)
{
    *asked = (itinerary){
        .has_start = options->start, .has_end = options->end, .origin = rect_corner(area)};
    mazeimg_status status = MAZEIMG_OK;
    if (options->start) status = add_given(context, asked, area, "start", *options->start);
    for (size_t i = 0; status == MAZEIMG_OK && i < options->via_count; i++)
        status = add_given(context, asked, area, "via point", options->via[i]);
    if (status == MAZEIMG_OK && options->end)
        status = add_given(context, asked, area, "end", *options->end);
    return status;
}

static mazeimg_status read_area(mazeimg_context *context, const image *picture, rect area,
                                const mazeimg_solve_options *options, const itinerary *asked,
                                floor_plan *plan)
{
    if (!options->crop) return read_floor_plan(context, picture, options, asked, plan);
    image cropped;
    if (!image_remap(&cropped, picture, (point){area.width, area.height}, asked->origin,
                     (point){1, 0}, (point){0, 1}))
        return out_of_memory(context);
    const mazeimg_status status = read_floor_plan(context, &cropped, options, asked, plan);
    image_release(&cropped);
    return status;
}

static mazeimg_status add_leg(mazeimg_context *context, const floor_plan *plan,
                              mazeimg_solver solver, const point leg[2], point origin,
                              mazeimg_route *route)
{
    search_result found = {0};
    bool ok = search_plane(&plan->floor, solver, leg[0], leg[1], &found);
    const size_t length = found.path.count;
    ok = ok && (length == 0 || centre_path(plan, &found.path, &route->points));
    free(found.path.items);
    if (!ok) return out_of_memory(context);
    const point from = point_plus(leg[0], origin), to = point_plus(leg[1], origin);
    if (length == 0)
        return FAIL(
            context, MAZEIMG_NO_ROUTE,
            "no route leads from %d,%d to %d,%d: walls block every way; if the picture shows "
            "one, try --threshold N, or other ends with --start and --end",
            from.x, from.y, to.x, to.y);
    route->steps += length - 1;
    route->visited += found.visited;
    return MAZEIMG_OK;
}

mazeimg_status find_maze(mazeimg_context *context, const image *picture,
                         const mazeimg_solve_options *options, findings *found)
{
    mazeimg_solve_options full;
    itinerary asked = {0};
    mazeimg_status status = import_solve_options(context, options, &full);
    const rect area = full.crop ? *full.crop : image_rect(picture);
    found->origin = rect_corner(area);
    found->solver = full.solver;
    if (status == MAZEIMG_OK) status = check_crop(context, picture, area);
    if (status == MAZEIMG_OK) status = make_itinerary(context, &full, area, &asked);
    if (status == MAZEIMG_OK)
        status = read_area(context, picture, area, &full, &asked, &found->plan);
    if (status == MAZEIMG_OK) status = place_stops(context, &found->plan, &asked, &found->stops);
    free(asked.given.items);
    return status;
}

static mazeimg_status walk(mazeimg_context *context, const findings *found, mazeimg_route *route)
{
    const floor_plan *plan = &found->plan;
    const point_list *stops = &found->stops.points;
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i + 1 < stops->count; i++)
        status = add_leg(context, plan, found->solver, &stops->items[i], found->origin, route);
    if (status != MAZEIMG_OK) return status;
    route->ends = found->stops.origin;
    route->corridor = plan->walls.words
                          ? corridor_along(&plan->walls, &route->points, 2 * plan->corridor)
                          : plan->corridor;
    for (size_t i = 0; i < route->points.count; i++)
        route->points.items[i] = point_plus(route->points.items[i], found->origin);
    return MAZEIMG_OK;
}

mazeimg_status solve_picture(mazeimg_context *context, const image *picture,
                             const mazeimg_solve_options *options, findings *found,
                             mazeimg_route **route)
{
    *route = calloc(1, sizeof **route);
    if (!*route) return out_of_memory(context);
    (*route)->extent = (point){picture->width, picture->height};
    mazeimg_status status = find_maze(context, picture, options, found);
    if (status == MAZEIMG_OK) status = walk(context, found, *route);
    return keep_route_if_found(status, route);
}

void findings_release(findings *found)
{
    plan_release(&found->plan);
    free(found->stops.points.items);
}

mazeimg_status mazeimg_picture_solve(mazeimg_context *context, const mazeimg_picture *picture,
                                     const mazeimg_solve_options *options, mazeimg_route **route)
{
    findings found = {0};
    const mazeimg_status status = solve_picture(context, picture, options, &found, route);
    findings_release(&found);
    return status;
}
