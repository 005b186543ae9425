/* The story of a picture: its floor is flooded, and its route is traced. */
#include "image/quantize.h"
#include "movie/flood.h"
#include "render/backdrop.h"
#include "render/overlay.h"
#include "render/style.h"
#include "search/route.h"
#include "search/solvers.h"
#include "vision/route/solve.h"
#include "vision/route/weave_route.h"
#include "vision/weave/proposal.h"

static const double MARK_WIDTH = 2.1; /* of the line's */
enum { SMALLEST_MARK = 3 };           /* pixels */

typedef struct {
    mazeimg_reading *reading;
    findings found;
    mazeimg_route *route;
    overlay line;
    theme look;
    image scenery; /* the picture in its frame, with few colours */
    plane walled;  /* the frame's pixels that show some wall; absent unless it is reduced */
    stage set;
    flood water;
    film *reel;
    period tracing;
    double length, traced; /* of the line */
} picture_story;

/* The frame's pixels whose middles lie in these of the plan. */
static rect framed(const picture_story *tale, rect box)
{
    const picture_frame *frame = &tale->line.frame;
    const point corner = point_plus(rect_corner(box), tale->found.origin);
    return square_line_box((curve){.from = place_in_frame(frame, (position){corner.x, corner.y}),
                                   .to = place_in_frame(frame, (position){corner.x + box.width,
                                                                          corner.y + box.height})},
                           0);
}

/* A frontier one pixel thick would only be a shimmer, so it is not shown. */
static void paint_pixel(void *user, uint32_t node, tint color)
{
    picture_story *tale = user;
    if (color == TINT_FRONTIER) return;
    const point p = pixel_of_node(&tale->found.plan.floor, node);
    const rect area = framed(tale, (rect){p.x, p.y, 1, 1});
    if (!area.width || !area.height || plane_has(&tale->walled, rect_corner(area))) return;
    stage_tint(&tale->set, area, color);
    stage_refresh(&tale->set, area);
}

/* A cell's floor reaches into the bridges beside it. */
static void paint_cell(void *user, uint32_t cell, tint color)
{
    picture_story *tale = user;
    const floor_plan *plan = &tale->found.plan;
    const weave *woven = tale->found.woven;
    const point middle = pixel_at(middle_of_weave_cell(woven, cell));
    const rect near = rect_overlap(
        plan->box, rect_grown((rect){middle.x, middle.y, 1, 1}, plan->corridor + plan->wall));
    for (point p = rect_corner(near); p.y < near.y + near.height; p.y++)
        for (p.x = near.x; p.x < near.x + near.width; p.x++)
            if (plane_has(&plan->floor, p) && !plane_has(&plan->walls, p) &&
                cell_at_pixel(woven, p) == cell)
                paint_pixel(tale, node_of_pixel(&plan->floor, p), color);
}

/* The flood would cover a thin wall that lies between the middles of the frame's pixels. */
static bool keep_walls_dry(picture_story *tale)
{
    const plane *floor = &tale->found.plan.floor;
    const picture_frame *frame = &tale->line.frame;
    const int32_t spread = (int32_t)(0.5 / frame->zoom + 0.25);
    if (frame->zoom >= 1) return true;
    if (!plane_create(&tale->walled, frame->size.x, frame->size.y)) return false;
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t from, to = 0; (from = plane_find(floor, y, to, false)) < floor->width;) {
            to = plane_find(floor, y, from, true);
            plane_fill_rect(&tale->walled,
                            framed(tale, rect_grown((rect){from, y, to - from, 1}, spread)), true);
        }
    }
    return true;
}

static bool run_search_of_weave(picture_story *tale)
{
    mazeimg_route *route = NULL;
    const mazeimg_status status =
        search_weave(NULL, &tale->found, &(step_listener){hear_search, &tale->water}, &route);
    mazeimg_route_free(route);
    return status == MAZEIMG_OK;
}

static bool run_search(picture_story *tale)
{
    if (tale->found.woven) return run_search_of_weave(tale);
    const plane *floor = &tale->found.plan.floor;
    const graph map = graph_of_findings(&tale->found);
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
                   place_in_frame(&tale->line.frame,
                                  centre_of(point_plus(stops->items[i], tale->found.origin))),
                   fmax(MARK_WIDTH * tale->line.width, SMALLEST_MARK), false);
}

static void measure_piece(void *user, curve piece, double width)
{
    (void)width;
    ((picture_story *)user)->length += distance_between(piece.from, piece.to);
}

/* In parts about as long as the line is wide, so that it grows at an even pace. */
static void unroll_piece(void *user, curve whole, double width)
{
    picture_story *tale = user;
    const double span = distance_between(whole.from, whole.to),
                 cased = width + 2 * tale->line.casing;
    const int32_t parts = (int32_t)ceil(span / width);
    for (int32_t i = 0; i < parts; i++) {
        const curve part = {point_along(whole, i, parts), point_along(whole, i + 1, parts),
                            whole.centre, whole.radius};
        tale->traced += span / parts;
        film_advance(tale->reel, moment_in(tale->tracing, tale->traced, tale->length));
        if (cased > width) stage_draw(&tale->set, LAYER_WALLS, part, cased, false);
        stage_draw(&tale->set, LAYER_ROUTE, part, width, false);
        stage_refresh(&tale->set, reach_of(part, cased));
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
    tale->reel = reel;
    tale->tracing = times.tracing;
    tale->traced = 0;
    trace_overlay(&tale->line, unroll_piece, tale);
}

/* The flood's colours are those of the theme whose floor is more like the picture's. The walls are
 * the picture's own, which leaves their layer for the line's casing. */
static bool rehearse(picture_story *tale, const image *picture, const picture_frame *frame,
                     mazeimg_style *style)
{
    const point on_floor = tale->route->points.items[tale->route->points.count / 2];
    const rgba floor =
        rgba_over(image_color(picture, on_floor.x, on_floor.y), image_paper(picture));
    if (!picture->is_typed)
        style->theme = rgba_luma(floor) < LEVELS * 3 / 8 ? MAZEIMG_THEME_DARK : MAZEIMG_THEME_LIGHT;
    tale->line = plan_overlay(picture, frame, tale->route, style);
    tale->look = theme_for(style);
    tale->look.wall = tale->line.casing_color;
    trace_overlay(&tale->line, measure_piece, tale);
    const size_t nodes = plane_graph(&tale->found.plan.floor, NULL).node_count;
    tale->water = (flood){tale->found.woven ? paint_cell : paint_pixel, tale,
                          .distances = calloc(nodes, sizeof(uint32_t))};
    image whole = {0};
    const bool is_plain = is_plain_frame(frame, picture),
               ok = tale->water.distances && (is_plain || draw_framed(&whole, picture, frame)) &&
                    quantize(&tale->scenery, is_plain ? picture : &whole, PICTURE_COLORS);
    image_release(&whole);
    return ok && keep_walls_dry(tale) && run_search(tale);
}

static mazeimg_status tell(film *reel, void *actors)
{
    picture_story *tale = actors;
    const image *scenery = &tale->scenery;
    const mazeimg_movie facts = {.steps = (int64_t)tale->route->steps, .seed = MAZEIMG_FRESH_SEED};
    image ground = {0};
    const bool ok = image_remap(&ground, scenery, (point){scenery->width, scenery->height},
                                (point){0, 0}, (point){1, 0}, (point){0, 1}) &&
                    stage_create(&tale->set, ground, &tale->look, SOFT_EDGES);
    const mazeimg_status status = ok ? film_shoot(reel, &tale->set, (story){act, NULL, tale}, facts)
                                     : out_of_memory(reel->context);
    stage_release(&tale->set);
    return status;
}

static mazeimg_status check_phases(const film *reel)
{
    if (!reel->options.show_solving || reel->options.generator_count)
        return FAIL(reel->context, MAZEIMG_BAD_ARGUMENT,
                    "there is nothing to show: a picture can only be solved");
    if (!reel->options.racer_count) return MAZEIMG_OK;
    return FAIL(reel->context, MAZEIMG_BAD_ARGUMENT,
                "a race needs a maze's cells; {extract()} reads a picture into cells");
}

mazeimg_status mazeimg_picture_animate(mazeimg_context *context, const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options,
                                       const mazeimg_style *style,
                                       const mazeimg_animation *animation, const char *path,
                                       mazeimg_movie *movie, size_t size)
{
    film reel;
    mazeimg_style look = {0};
    backdrop ground = {0};
    picture_story tale = {0};
    mazeimg_status status = film_prepare(context, &reel, animation, path);
    if (status == MAZEIMG_OK) status = check_phases(&reel);
    if (status == MAZEIMG_OK) status = import_style(context, style, &look);
    if (status == MAZEIMG_OK)
        status = mazeimg_picture_read(context, picture, options, &tale.reading);
    if (status == MAZEIMG_OK)
        status = mazeimg_reading_advise(
            context, tale.reading, picture, options,
            solve_reading(context, tale.reading, options, &tale.found, &tale.route));
    look.heat = false; /* the flood is one */
    if (status == MAZEIMG_OK) status = make_backdrop(context, picture, tale.route, &look, &ground);
    if (status == MAZEIMG_OK)
        status =
            status_of_allocation(context, rehearse(&tale, ground.picture, &ground.frame, &look));
    if (status == MAZEIMG_OK) status = film_story(&reel, tell, &tale);
    backdrop_release(&ground);
    image_release(&tale.scenery);
    plane_release(&tale.walled);
    free(tale.water.distances);
    mazeimg_route_free(tale.route);
    findings_release(&tale.found);
    mazeimg_reading_free(tale.reading);
    film_report(&reel, movie, size);
    film_release(&reel);
    return status;
}
