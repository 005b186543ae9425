#include "render/overlay.h"

#include "image/pixels.h"
#include "render/backdrop.h"
#include "render/raster.h"
#include "render/style.h"
#include "search/route.h"

enum {
    NARROWEST_CASED = 3, /* pixels of corridor */
    COLOR_SAMPLES = 128, /* along the line */
    SIDE_SAMPLES = 48,   /* to each side of it, at most */
    ALIKE = 120 * 120,   /* an rgba_distance */
    DARK = 64,           /* a luma on which a dark casing would not show */
};

/* A marker pen's width against the page's longer side, but never so few pixels that it is faint. */
static const double MARKER_SHARE = 1 / 80.0, THINNEST_MARKER = 7;

/* Pixels. A thinner curve would have none of its own colour, and a thin one may grow to be bold. */
static const double THINNEST_CURVE = 2, BOLD_CURVE = 3;
static const double MOST_OF_CORRIDOR = 0.45, LEAST_OF_USUAL = 0.7;

static bool is_curved(const stretch_list *drawn)
{
    double excess = 0;
    for (size_t i = 0; i < drawn->count; i++) {
        const stretch *each = &drawn->items[i];
        excess +=
            distance_between(each->shape.from, each->shape.to) * (each->corridor > 0 ? 1 : -1);
    }
    return excess > 0;
}

static bool has_color_beside(const image *picture, pose on_line, int32_t reach, rgba color)
{
    for (int32_t aside = -reach; aside <= reach; aside += reach / SIDE_SAMPLES + 1) {
        const point p = pixel_at(position_along(on_line.at, to_the_right(on_line.way), aside));
        if (!rect_contains(image_rect(picture), p)) continue;
        const rgba seen = image_color(picture, p.x, p.y);
        if (seen.a > OPAQUE / 2 && rgba_distance(seen, color) < ALIKE) return true;
    }
    return false;
}

/* Whether the floor or the walls have nearly the line's colour along a third of it. */
static bool runs_among_its_like(const image *picture, const mazeimg_route *route, rgba color)
{
    const point_list *line = &route->points;
    size_t alike = 0;
    for (size_t i = 0; line->count > 1 && i < COLOR_SAMPLES; i++) {
        const point *ends = &line->items[i * (line->count - 1) / COLOR_SAMPLES];
        const curve segment = {.from = centre_of(ends[0]), .to = centre_of(ends[1])};
        alike += has_color_beside(picture, pose_along(segment, (double)(i % 4 + 1) / 5),
                                  route->corridor, color);
    }
    return 3 * alike >= COLOR_SAMPLES;
}

overlay plan_overlay(const image *picture, const picture_frame *frame, const mazeimg_route *route,
                     const mazeimg_style *style)
{
    const double corridor = route->corridor * frame->zoom,
                 third = fmin(corridor / 3,
                              fmax(MARKER_SHARE * longer_side(frame->place), THINNEST_MARKER));
    overlay line = {route, *frame, style->path_width, style->hint, .color = route_color(style)};
    line.follows_corridors = style->path_width == MAZEIMG_AUTO && is_curved(&route->drawn);
    /* A straight line is sharp and in the middle if it is odd where a pixel's width is. */
    if (style->path_width == MAZEIMG_AUTO)
        line.width = line.follows_corridors || frame->zoom != floor(frame->zoom)
                         ? fmax(third, THINNEST_CURVE)
                         : ((int32_t)third | 1) + (fmod(frame->zoom, 2) == 0 && corridor > 2);
    if (corridor >= NARROWEST_CASED && !picture->is_typed &&
        runs_among_its_like(picture, route, line.color))
        line.casing = fmax(round(line.width / 6), 1);
    line.casing_color = rgba_grey(rgba_luma(line.color) < DARK ? UINT8_MAX : 0);
    return line;
}

static double width_of_stretch(const overlay *line, const stretch *part)
{
    const double corridor = part->corridor * line->frame.zoom;
    if (!line->follows_corridors || corridor == 0) return line->width;
    return fmax(
        fmin(fmax(line->width, fmin(corridor / 4, BOLD_CURVE)), MOST_OF_CORRIDOR * corridor),
        fmax(LEAST_OF_USUAL * line->width, THINNEST_CURVE));
}

static position place_on_line(const overlay *line, point origin, position at)
{
    const position placed =
        place_in_frame(&line->frame, (position){origin.x + at.x, origin.y + at.y});
    const double shift = fmod(line->width + line->frame.zoom, 2) == 1 && !line->follows_corridors
                             ? 0.5 /* so that its edges fall between pixels */
                             : 0;
    return (position){placed.x + shift, placed.y + shift};
}

static void trace_whole(const overlay *line, overlay_pen *draw, void *user)
{
    const mazeimg_route *route = line->route;
    for (size_t i = 0; i < route->drawn.count; i++) {
        const curve shape = route->drawn.items[i].shape;
        draw(user,
             (curve){place_on_line(line, route->origin, shape.from),
                     place_on_line(line, route->origin, shape.to),
                     place_on_line(line, route->origin, shape.centre),
                     shape.radius * line->frame.zoom},
             width_of_stretch(line, &route->drawn.items[i]));
    }
    for (size_t i = 0; !route->drawn.count && i < route->points.count; i++)
        draw(user,
             (curve){.from = place_on_line(line, (point){0, 0},
                                           centre_of(route->points.items[i ? i - 1 : 0])),
                     .to = place_on_line(line, (point){0, 0}, centre_of(route->points.items[i]))},
             line->width);
}

/* Passes pieces on until they have a length. With no pen, it only measures them. */
typedef struct {
    overlay_pen *draw;
    void *user;
    double done, most;
} cutter;

static void cut_piece(void *user, curve piece, double width)
{
    cutter *cut = user;
    const double length = distance_between(piece.from, piece.to), left = cut->most - cut->done;
    cut->done += length;
    if (!cut->draw || left < 0) return;
    if (length > left) piece.to = pose_along(piece, left / length).at;
    cut->draw(cut->user, piece, width);
}

void trace_overlay(const overlay *line, overlay_pen *draw, void *user)
{
    cutter whole = {.draw = NULL};
    if (line->hint < 1) trace_whole(line, cut_piece, &whole);
    trace_whole(line, cut_piece,
                &(cutter){draw, user, .most = line->hint < 1 ? line->hint * whole.done : INFINITY});
}

typedef struct {
    const overlay *line;
    double more_width;
    layer *marks;
} brush;

static void mark_piece(void *user, curve piece, double width)
{
    const brush *paint = user;
    layer_add_curve(paint->marks, piece, width + paint->more_width);
}

static void mark_overlay(layer *marks, const void *subject)
{
    brush paint = *(const brush *)subject;
    paint.marks = marks;
    trace_overlay(paint.line, mark_piece, &paint);
}

static int32_t moves_between(point a, point b)
{
    return max_int(max_int(abs(b.x - a.x), abs(b.y - a.y)), 1);
}

/* Whole pixels only: smoothing would leave a line this thin no pixel of its own colour. */
static bool draw_hairline(image *picture, const overlay *route, point corner)
{
    const point_list *line = &route->route->points;
    int64_t left = 1; /* pixels */
    for (size_t i = 1; i < line->count; i++)
        left += moves_between(line->items[i - 1], line->items[i]);
    left = (int64_t)ceil(route->hint * (double)left);
    for (size_t i = 0; i < line->count; i++) {
        const point a = line->items[i ? i - 1 : 0], b = line->items[i];
        const int64_t moves = moves_between(a, b);
        for (int64_t done = 1; done <= moves && left > 0; done++, left--) {
            const int64_t x = (a.x * (moves - done) + b.x * done + moves / 2) / moves;
            const int64_t y = (a.y * (moves - done) + b.y * done + moves / 2) / moves;
            if (!image_put(picture, corner.x + (int32_t)x, corner.y + (int32_t)y, route->color))
                return false;
        }
    }
    return true;
}

typedef struct {
    mazeimg_line_callback *callback;
    void *user;
} line_taker;

static void pass_piece(void *user, curve piece, double width)
{
    const line_taker *taker = user;
    (void)width;
    for (int32_t i = 0, pieces = piece_count(piece); i < pieces; i++) {
        const position at = point_along(piece, i + 1, pieces);
        taker->callback(taker->user, at.x - 0.5, at.y - 0.5);
    }
}

mazeimg_status mazeimg_picture_trace_route(mazeimg_context *context, const mazeimg_picture *picture,
                                           const mazeimg_route *route, const mazeimg_style *style,
                                           mazeimg_line_callback *callback, void *user,
                                           double *width, double *casing)
{
    mazeimg_style look;
    if (import_style(context, style, &look) || check_route(context, picture, route))
        return MAZEIMG_BAD_ARGUMENT;
    const picture_frame frame = plain_frame(picture);
    const overlay line = plan_overlay(picture, &frame, route, &look);
    *width = line.width;
    *casing = line.casing;
    callback(user, route->points.items[0].x, route->points.items[0].y);
    trace_overlay(&line, pass_piece, &(line_taker){callback, user});
    return MAZEIMG_OK;
}

/* The canvas may be the picture itself. */
static mazeimg_status draw_route(mazeimg_context *context, image *canvas, const image *picture,
                                 const picture_frame *frame, const mazeimg_route *route,
                                 const mazeimg_style *style)
{
    if (check_route(context, picture, route)) return MAZEIMG_BAD_ARGUMENT;
    const overlay line = plan_overlay(picture, frame, route, style);
    canvas->paper = paper_of(style);
    canvas->page_margin = style->page_margin;
    const bool ok =
        (line.casing == 0 || paint_layer(canvas, line.casing_color, mark_overlay,
                                         &(brush){&line, .more_width = 2 * line.casing})) &&
        (line.width == 1 && frame->zoom == 1
             ? draw_hairline(canvas, &line, rect_corner(frame->place))
             : paint_layer(canvas, line.color, mark_overlay, &(brush){.line = &line}));
    return status_of_allocation(context, ok);
}

mazeimg_status mazeimg_picture_draw_route(mazeimg_context *context, mazeimg_picture *picture,
                                          const mazeimg_route *route, const mazeimg_style *style)
{
    mazeimg_style look;
    const picture_frame frame = plain_frame(picture);
    const mazeimg_status status = import_style(context, style, &look);
    return status == MAZEIMG_OK ? draw_route(context, picture, picture, &frame, route, &look)
                                : status;
}

static mazeimg_status draw_backdrop(mazeimg_context *context, const backdrop *ground, image **drawn)
{
    image canvas = {0};
    if (is_plain_frame(&ground->frame, ground->picture) && !ground->picture->is_typed)
        return mazeimg_picture_copy(context, ground->picture, drawn);
    return hand_over_picture(
        context,
        status_of_allocation(context, draw_framed(&canvas, ground->picture, &ground->frame)),
        &canvas, drawn);
}

mazeimg_status mazeimg_picture_draw_answer(mazeimg_context *context, const mazeimg_picture *picture,
                                           const mazeimg_route *const *routes, size_t count,
                                           const mazeimg_style *style, mazeimg_picture **answer)
{
    mazeimg_style look;
    backdrop ground = {0};
    const mazeimg_route *first = NULL;
    *answer = NULL;
    for (size_t i = 0; !first && i < count; i++)
        first = routes[i];
    mazeimg_status status = import_style(context, style, &look);
    if (status == MAZEIMG_OK) status = make_backdrop(context, picture, first, &look, &ground);
    if (status == MAZEIMG_OK) status = draw_backdrop(context, &ground, answer);
    for (size_t i = 0; status == MAZEIMG_OK && i < count; i++)
        if (routes[i])
            status = draw_route(context, *answer, ground.picture, &ground.frame, routes[i], &look);
    backdrop_release(&ground);
    if (status != MAZEIMG_OK) {
        mazeimg_picture_free(*answer);
        *answer = NULL;
    }
    return status;
}
