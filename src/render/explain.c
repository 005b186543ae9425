/* Draws what was seen in a picture, so that a user can tell why it failed and what to pass. */
#include "render/digits.h"
#include "render/layer.h"
#include "vision/morphology.h"
#include "vision/regions.h"
#include "vision/solve.h"

enum {
    WALL = 0x1A1A1A,
    IGNORED_INK = 0x9A9A9A,
    REACHED = 0xBFE0FF,
    UNREACHED = 0xFFE9A8,
    OUTLINE = 0xA445F0,
    CANDIDATE = 0xE07B00,
    CHOSEN_START = 0x12A150,
    CHOSEN_END = 0xE00000,
    CHECKPOINT = 0x2860E0,
    PIXELS_PER_SCALE = 400, /* lines and labels grow with the picture */
};

/* The picture, pale and in few greys, so that the result keeps a palette. */
static bool fade(image *canvas, const image *picture)
{
    enum { GREYS = 8, STEP = 7 };
    if (!image_create(canvas, picture->width, picture->height, DEPTH_BYTE)) return false;
    for (int grey = 0; grey < GREYS; grey++)
        palette_append(&canvas->palette,
                       rgba_grey((uint8_t)(UINT8_MAX - (GREYS - 1 - grey) * STEP)));
    const rgba paper = image_paper(picture);
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            image_row(canvas, y)[x] =
                rgba_luma(rgba_over(image_color(picture, x, y), paper)) / (LEVELS / GREYS);
    return true;
}

static bool paint_plane(image *canvas, const plane *bits, point origin, mazeimg_color color)
{
    for (int32_t y = 0; y < bits->height; y++) {
        for (int32_t from = plane_find(bits, y, 0, true), to; from < bits->width;
             from = plane_find(bits, y, to, true)) {
            to = plane_find(bits, y, from, false);
            if (!image_fill_rect(canvas, (rect){origin.x + from, origin.y + y, to - from, 1},
                                 rgba_from_color(color)))
                return false;
        }
    }
    return true;
}

/* Without ends, the plan's whole floor counts as reached. */
static bool paint_reached(image *canvas, const findings *found)
{
    const plane *floor = &found->plan.floor;
    if (found->stops.points.count == 0) return paint_plane(canvas, floor, found->origin, REACHED);
    regions floors;
    plane reached = {0};
    point ignored;
    bool ok = find_regions(&floors, floor, JOIN_AT_SIDES) &&
              plane_create(&reached, floor->width, floor->height);
    if (ok)
        paint_region(&reached, (point){0, 0}, &floors,
                     nearest_region(&floors, found->stops.points.items[0], 0, &ignored));
    ok = ok && paint_plane(canvas, floor, found->origin, UNREACHED) &&
         paint_plane(canvas, &reached, found->origin, REACHED);
    regions_release(&floors);
    plane_release(&reached);
    return ok;
}

static bool paint_outlined(image *canvas, const findings *found, int32_t scale)
{
    const floor_plan *plan = &found->plan;
    plane rim = {0}, walls = {0};
    bool ok = plane_copy(&rim, &plan->inside) && plane_copy(&walls, &plan->walls);
    if (ok) {
        grow_square(&rim, scale);
        plane_intersect(&walls, &plan->inside);
    }
    ok = ok && paint_plane(canvas, &plan->walls, found->origin, IGNORED_INK) &&
         paint_plane(canvas, &rim, found->origin, OUTLINE) &&
         paint_plane(canvas, &plan->inside, found->origin, UNREACHED) &&
         paint_plane(canvas, &walls, found->origin, WALL);
    plane_release(&rim);
    plane_release(&walls);
    return ok;
}

static bool paint_walls(image *canvas, const findings *found, int32_t scale)
{
    const floor_plan *plan = &found->plan;
    if (plan->inside.words) return paint_outlined(canvas, found, scale);
    const rect box = {found->origin.x + plan->box.x, found->origin.y + plan->box.y, plan->box.width,
                      plan->box.height};
    return image_fill_rect(canvas, box, rgba_from_color(WALL)) &&
           paint_plane(canvas, &plan->walls, found->origin, WALL);
}

typedef struct {
    position centre;
    double width;
} dot;

static void mark_dot(layer *marks, const void *subject)
{
    const dot *spot = subject;
    layer_add_line(marks, spot->centre, spot->centre, spot->width);
}

static bool show_point(image *canvas, const findings *found, point at, int32_t scale,
                       mazeimg_color color)
{
    at = point_plus(at, found->origin);
    const int32_t width = min_int(max_int(found->plan.corridor * 3 / 4, 5 * scale),
                                  min_int(canvas->width, canvas->height) / 12) |
                          1;
    return paint_layer(canvas, rgba_from_color(color), mark_dot, &(dot){centre_of(at), width}) &&
           label_point(canvas, at, width / 2 + 2 * scale, scale, rgba_from_color(color));
}

/* One that was chosen is shown as a stop instead. */
static bool show_candidate(image *canvas, const findings *found, point at, int32_t scale)
{
    for (size_t i = 0; i < found->stops.points.count; i++)
        if (same_point(found->stops.points.items[i], at)) return true;
    return show_point(canvas, found, at, scale, CANDIDATE);
}

static bool show_points(image *canvas, const findings *found, int32_t scale)
{
    const floor_plan *plan = &found->plan;
    const point_list *stops = &found->stops.points;
    bool ok = true;
    for (size_t i = 0; ok && i < gaps_kept(&plan->gaps); i++)
        ok = show_candidate(canvas, found, plan->gaps.items[i].middle, scale);
    for (size_t i = 0; ok && i < plan->markers.count; i++)
        ok = show_candidate(canvas, found, plan->markers.items[i].middle, scale);
    for (size_t i = 0; ok && i < stops->count; i++)
        ok = show_point(canvas, found, stops->items[i], scale,
                        i == 0                  ? CHOSEN_START
                        : i + 1 == stops->count ? CHOSEN_END
                                                : CHECKPOINT);
    return ok;
}

static bool draw_findings(image *canvas, const image *picture, const findings *found)
{
    const int32_t scale = max_int(picture->width, picture->height) / PIXELS_PER_SCALE + 1;
    return fade(canvas, picture) && paint_walls(canvas, found, scale) &&
           (!found->plan.floor.words ||
            (paint_reached(canvas, found) && show_points(canvas, found, max_int(scale, 2))));
}

mazeimg_status mazeimg_picture_explain(mazeimg_context *context, const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options,
                                       mazeimg_picture **explanation)
{
    findings found = {0};
    mazeimg_context *silent = silent_twin(context);
    *explanation = calloc(1, sizeof **explanation);
    mazeimg_status status =
        silent && *explanation ? find_maze(silent, picture, options, &found) : MAZEIMG_NO_MEMORY;
    if (status == MAZEIMG_OK || status == MAZEIMG_NO_ENDS || status == MAZEIMG_NO_MAZE)
        status = status_of_allocation(context, draw_findings(*explanation, picture, &found));
    else
        set_message(context, "%s",
                    status == MAZEIMG_NO_MEMORY ? "out of memory"
                                                : mazeimg_context_message(silent));
    findings_release(&found);
    mazeimg_context_free(silent);
    if (status != MAZEIMG_OK) {
        mazeimg_picture_free(*explanation);
        *explanation = NULL;
    }
    return status;
}
