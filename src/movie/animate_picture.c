/* The story of a picture: its floor is flooded, and its route is traced. */
#include "image/quantize.h"
#include "movie/flood.h"
#include "render/style.h"
#include "search/route.h"
#include "search/solvers.h"
#include "vision/route/solve.h"

static const double MARK_SHARE = 0.7; /* of the corridor */
enum { SMALLEST_MARK = 3 };           /* pixels */

typedef struct {
    mazeimg_reading *reading;
    findings found;
    mazeimg_route *route;
    int32_t route_width;
    stage set;
    flood water;
} picture_story;

/* A frontier one pixel thick would only be a shimmer, so it is not shown. */
static void paint_pixel(void *user, uint32_t node, tint color)
{
    picture_story *tale = user;
    if (color == TINT_FRONTIER) return;
    const point p = point_plus(pixel_of_node(&tale->found.plan.floor, node), tale->found.origin);
    stage_tint(&tale->set, (rect){p.x, p.y, 1, 1}, color);
    stage_refresh(&tale->set, (rect){p.x, p.y, 1, 1});
}

static bool run_search(picture_story *tale)
{
    const plane *floor = &tale->found.plan.floor;
    const graph map = plane_graph(floor, tale->found.weights);
    const point *stops = tale->found.stops.items;
    bool ok = true;
    for (size_t i = 1; ok && i < tale->found.stops.count; i++) {
        search_result result = {0};
        ok = search_graph(&map, tale->found.solver, node_of_pixel(floor, stops[i - 1]),
                          node_of_pixel(floor, stops[i]),
                          &(step_listener){hear_search, &tale->water}, &result);
        free(result.path.items);
    }
    return ok;
}

static void show_marks(picture_story *tale)
{
    const point_list *stops = &tale->found.stops;
    for (size_t i = 0; i < stops->count; i++)
        stage_mark(&tale->set,
                   i == 0                  ? MARK_START
                   : i + 1 == stops->count ? MARK_END
                                           : MARK_CHECKPOINT,
                   centre_of(point_plus(stops->items[i], tale->found.origin)),
                   fmax(MARK_SHARE * tale->route->corridor, SMALLEST_MARK), false);
}

/* In pieces about as long as the line is wide, so that it grows at an even pace. */
static void unroll_route(picture_story *tale, film *reel, period part)
{
    const point_list *line = &tale->route->points;
    double length = 0, done = 0;
    for (size_t i = 1; i < line->count; i++)
        length += point_distance(line->items[i - 1], line->items[i]);
    for (size_t i = 1; i < line->count; i++) {
        const curve whole = {.from = centre_of(line->items[i - 1]),
                             .to = centre_of(line->items[i])};
        const double span = point_distance(line->items[i - 1], line->items[i]);
        const int32_t pieces = (int32_t)ceil(span / tale->route_width);
        for (int32_t j = 0; j < pieces; j++) {
            const curve piece = {.from = point_along(whole, j, pieces),
                                 .to = point_along(whole, j + 1, pieces)};
            done += span / pieces;
            film_advance(reel, moment_in(part, done, length));
            stage_draw(&tale->set, LAYER_ROUTE, piece, tale->route_width, false);
            stage_refresh(&tale->set, reach_of(piece, tale->route_width));
        }
    }
}

static void act(film *reel, void *actors)
{
    picture_story *tale = actors;
    const timeline times = timeline_for(false, true);
    show_marks(tale);
    flood_roll(&tale->water, reel, times.flooding,
               plane_graph(&tale->found.plan.floor, NULL).node_count);
    film_note_allocation(reel, run_search(tale));
    dim_flood(reel, times.dimming);
    unroll_route(tale, reel, times.tracing);
}

/* The flood's colours are those of the theme whose floor is more like the picture's. */
static bool set_stage(picture_story *tale, const image *picture, mazeimg_style *style)
{
    const point on_floor = tale->route->points.items[tale->route->points.count / 2];
    const rgba floor =
        rgba_over(image_color(picture, on_floor.x, on_floor.y), image_paper(picture));
    style->theme = rgba_luma(floor) < LEVELS * 3 / 8 ? MAZEIMG_THEME_DARK : MAZEIMG_THEME_LIGHT;
    const theme look = theme_for(style);
    tale->route_width = overlay_width(style, tale->route->corridor);
    const size_t nodes = plane_graph(&tale->found.plan.floor, NULL).node_count;
    tale->water = (flood){paint_pixel, tale, .distances = calloc(nodes, sizeof(uint32_t))};
    return tale->water.distances && quantize(&tale->set.canvas, picture, PICTURE_COLORS) &&
           stage_create(&tale->set, tale->set.canvas, &look, SOFT_EDGES) && run_search(tale);
}

mazeimg_status mazeimg_picture_animate(mazeimg_context *context, const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options,
                                       const mazeimg_style *style,
                                       const mazeimg_animation *animation, const char *path,
                                       mazeimg_movie *movie, size_t size)
{
    film reel;
    mazeimg_style look;
    picture_story tale = {0};
    mazeimg_status status = film_prepare(context, &reel, animation, path);
    if (status == MAZEIMG_OK && !reel.options.show_solving)
        status = FAIL(context, MAZEIMG_BAD_ARGUMENT,
                      "there is nothing to show: a picture can only be solved");
    if (status == MAZEIMG_OK && reel.options.racer_count)
        status = FAIL(context, MAZEIMG_BAD_ARGUMENT,
                      "a race needs a maze's cells; 'mazeimg extract' reads a picture into cells");
    if (status == MAZEIMG_OK) status = import_style(context, style, &look);
    if (status == MAZEIMG_OK)
        status = mazeimg_picture_read(context, picture, options, &tale.reading);
    if (status == MAZEIMG_OK)
        status = solve_reading(context, tale.reading, options, &tale.found, &tale.route);
    if (status == MAZEIMG_OK)
        status = status_of_allocation(context, set_stage(&tale, picture, &look));
    if (status == MAZEIMG_OK) {
        const mazeimg_movie facts = {.steps = (int64_t)tale.route->steps,
                                     .seed = MAZEIMG_FRESH_SEED};
        status = film_shoot(&reel, &tale.set, (story){act, NULL, &tale}, facts);
    }
    stage_release(&tale.set);
    free(tale.water.distances);
    mazeimg_route_free(tale.route);
    findings_release(&tale.found);
    mazeimg_reading_free(tale.reading);
    film_report(&reel, movie, size);
    film_release(&reel);
    return status;
}
