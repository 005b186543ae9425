/* Draws what was seen in a picture, so that a user can tell why it failed and what to pass. */
#include <stdio.h>

#include "image/type.h"
#include "render/layer.h"
#include "vision/route/choice.h"
#include "vision/shapes/morphology.h"
#include "vision/shapes/regions.h"

enum {
    WALL = 0x1A1A1A,
    IGNORED_INK = 0x9A9A9A,
    THING = 0xF070C0,
    RULER = 0x606060,
    REACHED = 0xBFE0FF,
    UNREACHED = 0xFFE9A8,
    OUTLINE = 0xA445F0,
    CANDIDATE = 0xE07B00,
    CHOSEN_START = 0x12A150,
    CHOSEN_END = 0xE00000,
    CHECKPOINT = 0x2860E0,
    SHOWN_CANDIDATES = 8,
    TICKS = 5, /* from one number of a ruler to the next */
    TINY = 300,
    ENLARGED = 600,         /* pixels: a longer side under the first grows to the second */
    PIXELS_PER_SCALE = 400, /* lines and labels grow with the picture */
};

/* The picture, pale and in few greys, so that the result keeps a palette. */
static bool fade(image *sheet, const image *picture, int32_t zoom)
{
    enum { GREYS = 8, STEP = 7 };
    if (!image_create(sheet, picture->width * zoom, picture->height * zoom, DEPTH_BYTE))
        return false;
    for (int grey = 0; grey < GREYS; grey++)
        palette_append(&sheet->palette,
                       rgba_grey((uint8_t)(UINT8_MAX - (GREYS - 1 - grey) * STEP)));
    const rgba paper = image_paper(picture);
    for (int32_t y = 0; y < sheet->height; y++)
        for (int32_t x = 0; x < sheet->width; x++)
            image_row(sheet, y)[x] =
                rgba_luma(rgba_over(image_color(picture, x / zoom, y / zoom), paper)) /
                (LEVELS / GREYS);
    return true;
}

typedef struct {
    image *sheet;
    const mazeimg_reading *reading;
    int32_t zoom;
    int32_t pen; /* the width of lines */
} easel;

static bool paint_rect(const easel *view, rect box, mazeimg_color color)
{
    const int32_t zoom = view->zoom;
    return image_fill_rect(view->sheet,
                           (rect){box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom},
                           rgba_from_color(color));
}

/* The plane is one of the reading's. */
static bool paint_plane(const easel *view, const plane *bits, mazeimg_color color)
{
    const rect area = view->reading->area;
    const int32_t scale = view->reading->found.scale;
    for (int32_t y = 0; y < bits->height; y++) {
        for (int32_t from = plane_find(bits, y, 0, true), to; from < bits->width;
             from = plane_find(bits, y, to, true)) {
            to = plane_find(bits, y, from, false);
            const rect span = {area.x + from * scale, area.y + y * scale, (to - from) * scale,
                               scale};
            if (!paint_rect(view, rect_overlap(span, area), color)) return false;
        }
    }
    return true;
}

static bool paint_within(const easel *view, const plane *bits, const plane *within,
                         mazeimg_color color)
{
    plane part;
    if (!bits->words) return true; /* a weave has no things */
    if (!plane_copy(&part, bits)) return false;
    plane_intersect(&part, within);
    const bool ok = paint_plane(view, &part, color);
    plane_release(&part);
    return ok;
}

/* Without ends, the whole floor counts as reached. */
static bool paint_floor(const easel *view, const chosen_reading *best)
{
    const plane *floor = &best->maze->plan.floor;
    if (!best->route.has_ends) return paint_plane(view, floor, REACHED);
    regions floors;
    plane reached = {0};
    bool ok = find_regions(&floors, floor, JOIN_AT_SIDES) &&
              plane_create(&reached, floor->width, floor->height);
    const uint32_t which = ok ? region_at(&floors, best->route.ends[0].at) : NO_REGION;
    if (which != NO_REGION) paint_region(&reached, (point){0, 0}, &floors, which);
    ok = ok && paint_plane(view, floor, UNREACHED) && paint_plane(view, &reached, REACHED);
    regions_release(&floors);
    plane_release(&reached);
    return ok;
}

static bool paint_maze(const easel *view, const listed_maze *maze)
{
    const floor_plan *plan = &maze->best.maze->plan;
    if (!plan->inside.words)
        return paint_rect(view, maze->box, WALL) && paint_floor(view, &maze->best);
    plane near;
    if (!plane_copy(&near, &plan->inside)) return false;
    grow_square(&near, (view->pen - 1) / (view->reading->found.scale * view->zoom) + 1);
    bool ok = paint_plane(view, &near, OUTLINE) && paint_plane(view, &plan->inside, UNREACHED) &&
              paint_floor(view, &maze->best);
    grow_square(&near, 3 * plan->corridor);
    ok = ok && paint_within(view, &maze->best.maze->things, &near, THING) &&
         paint_within(view, &plan->loose, &near, THING) &&
         paint_within(view, &plan->walls, &plan->inside, WALL);
    plane_release(&near);
    return ok;
}

typedef struct {
    position centre;
    double width;
} dot;

static void mark_dot(layer *marks, const void *user)
{
    const dot *spot = user;
    layer_add_line(marks, spot->centre, spot->centre, spot->width);
}

/* A label's type and height, in pens. Smaller type than the least cannot be read. */
enum { LABEL_TYPE = 6, LABEL_HEIGHT = 7, LEAST_LABEL_TYPE = 9 };

static double label_type(int32_t pen)
{
    return clamp_int(LABEL_TYPE * pen, LEAST_LABEL_TYPE, LARGEST_TYPE);
}

static point label_size(const char *text, int32_t pen)
{
    return (point){(int32_t)ceil(text_width(text) * label_type(pen)) + 2 * pen,
                   (int32_t)(label_type(pen) * LABEL_HEIGHT / LABEL_TYPE)};
}

static void mark_caption(layer *marks, const void *words)
{
    layer_add_caption(marks, words);
}

/* In white on a plate, which is moved into the picture if need be. */
static bool draw_label(image *sheet, point corner, const char *text, int32_t pen, rgba color)
{
    const point size = label_size(text, pen);
    if (2 * size.x > sheet->width || 4 * size.y > sheet->height)
        return true; /* it would hide the maze */
    const rect box = {clamp_int(corner.x, 0, sheet->width - size.x),
                      clamp_int(corner.y, 0, sheet->height - size.y), size.x, size.y};
    const double baseline = box.y + round((size.y + CAPITAL_HEIGHT * label_type(pen)) / 2);
    return image_fill_rect(sheet, box, color) &&
           paint_layer(sheet, rgba_grey(UINT8_MAX), mark_caption,
                       &(caption){text, {box.x + pen, baseline}, label_type(pen), strlen(text)});
}

/* `number` is 0 for a point that is no candidate. */
static bool show_point(const easel *view, const listed_maze *maze, point at, size_t number,
                       mazeimg_color color)
{
    const int32_t scale = max_int(view->pen, 2), corridor = maze->best.maze->plan.corridor *
                                                            view->reading->found.scale * view->zoom;
    const int32_t width =
        min_int(max_int(corridor * 3 / 4, 5 * scale), shorter_side(image_rect(view->sheet)) / 12) |
        1;
    char text[48];
    const int used = number ? snprintf(text, sizeof text, "%zu: ", number) : 0;
    snprintf(text + used, sizeof text - (size_t)used, "%d,%d", at.x, at.y);
    at = enlarged_point(at, view->zoom, (point){view->sheet->width, view->sheet->height});
    const point size = label_size(text, scale);
    const int32_t gap = width / 2 + 2 * scale;
    const point corner = {at.x + gap + size.x <= view->sheet->width ? at.x + gap
                                                                    : at.x - gap - size.x,
                          at.y - size.y / 2};
    return paint_layer(view->sheet, rgba_from_color(color), mark_dot,
                       &(dot){centre_of(at), width}) &&
           draw_label(view->sheet, corner, text, scale, rgba_from_color(color));
}

/* The best come last, so that nothing hides them. */
static bool show_points(const easel *view, const listed_maze *maze, const point *stops,
                        size_t count)
{
    bool ok = true;
    for (size_t i = min_size(maze->candidate_count, SHOWN_CANDIDATES); ok && i-- > 0;)
        ok = show_point(view, maze, maze->candidates[i], i + 1, CANDIDATE);
    for (size_t i = 0; ok && i < count; i++) {
        const point at = point_plus(stops[i], rect_corner(view->reading->area));
        size_t number = maze->candidate_count;
        while (number > 0 && !same_point(maze->candidates[number - 1], at))
            number--;
        ok = show_point(view, maze, at, number,
                        i == 0           ? CHOSEN_START
                        : i + 1 == count ? CHOSEN_END
                                         : CHECKPOINT);
    }
    return ok;
}

static bool show_other_maze(const easel *view, const listed_maze *maze)
{
    const end_candidate *ends = maze->best.route.ends;
    const point stops[] = {enlarge_point(view->reading, ends[0].at),
                           enlarge_point(view->reading, ends[1].at)};
    return paint_maze(view, maze) &&
           show_points(view, maze, stops, maze->best.route.has_ends ? 2 : 0);
}

/* Along the top and the left, within the picture so that its pixels keep their places. Numbers
 * stand 1, 2 or 5 times a power of ten apart. */
static bool draw_rulers(const easel *view)
{
    const int32_t pen = view->pen, length = longer_side(image_rect(view->sheet));
    const rgba color = rgba_from_color(RULER);
    int32_t spacing = TICKS;
    for (int i = 0; spacing * view->zoom < max_int(length / 12, 50); i++)
        spacing = i % 3 == 2 ? spacing / 2 * 5 : spacing * 2;
    bool ok = true;
    for (int64_t tick = spacing / TICKS; ok && tick * view->zoom < length;
         tick += spacing / TICKS) {
        const bool is_plain = tick % spacing;
        const int32_t at = (int32_t)tick * view->zoom + view->zoom / 2,
                      reach = (is_plain ? 2 : 4) * pen;
        char text[16];
        snprintf(text, sizeof text, "%d", (int)tick);
        const point size = label_size(text, pen);
        ok = image_fill_rect(view->sheet, (rect){at, 0, pen, reach}, color) &&
             image_fill_rect(view->sheet, (rect){0, at, reach, pen}, color) &&
             (is_plain || at >= view->sheet->width ||
              draw_label(view->sheet, (point){at - size.x / 2, reach}, text, pen, color)) &&
             (is_plain || at >= view->sheet->height ||
              draw_label(view->sheet, (point){reach, at - size.y / 2}, text, pen, color));
    }
    return ok;
}

static bool draw_findings(image *sheet, const image *picture, const mazeimg_reading *reading,
                          const findings *found)
{
    const int32_t side = longer_side(image_rect(picture)),
                  zoom = side < TINY ? (ENLARGED + side - 1) / side : 1;
    const easel view = {sheet, reading, zoom, side * zoom / PIXELS_PER_SCALE + 1};
    const proposal *chosen = found->maze.best.maze;
    bool ok =
        fade(sheet, picture, zoom) &&
        paint_plane(&view, chosen ? &chosen->plan.walls : &reading->found.first_walls, IGNORED_INK);
    for (size_t i = 0; ok && i < reading->count; i++)
        ok = i + 1 == found->number || show_other_maze(&view, &reading->mazes[i]);
    return ok && (!chosen || paint_maze(&view, &found->maze)) && draw_rulers(&view) &&
           (!chosen || show_points(&view, &found->maze, found->stops.items, found->stops.count));
}

mazeimg_status mazeimg_reading_explain(mazeimg_context *context, const mazeimg_reading *reading,
                                       const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options,
                                       mazeimg_picture **explanation)
{
    *explanation = NULL;
    if (!same_point(reading->size, (point){picture->width, picture->height}))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the reading is not of this picture");
    findings found = {0};
    mazeimg_context *silent = silent_twin(context);
    *explanation = calloc(1, sizeof **explanation);
    mazeimg_status status =
        silent && *explanation ? find_maze(silent, reading, options, &found) : MAZEIMG_NO_MEMORY;
    if (status == MAZEIMG_OK || status == MAZEIMG_NO_ENDS || status == MAZEIMG_NO_MAZE)
        status =
            status_of_allocation(context, draw_findings(*explanation, picture, reading, &found));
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

mazeimg_status mazeimg_picture_explain(mazeimg_context *context, const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options,
                                       mazeimg_picture **explanation)
{
    mazeimg_reading *reading = NULL;
    *explanation = NULL;
    mazeimg_status status = mazeimg_picture_read(context, picture, options, &reading);
    if (status == MAZEIMG_OK)
        status = mazeimg_reading_explain(context, reading, picture, options, explanation);
    mazeimg_reading_free(reading);
    return status;
}
