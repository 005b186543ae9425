/* Draws a route onto the picture that it was found in. */
#include "render/layer.h"
#include "render/style.h"
#include "search/route.h"

typedef struct {
    const point_list *line;
    int32_t width;
} stroke;

static void paint_stroke(layer *marks, const void *subject)
{
    const stroke *pen = subject;
    /* An odd width is crisp about a pixel's centre, and an even one about its corner. */
    const double shift = pen->width % 2 ? 0.5 : 1;
    for (size_t i = 0; i < pen->line->count; i++) {
        const point a = pen->line->items[i ? i - 1 : 0], b = pen->line->items[i];
        layer_add_line(marks, (position){a.x + shift, a.y + shift},
                       (position){b.x + shift, b.y + shift}, pen->width);
    }
}

/* Whole pixels only: smoothing would leave a line this thin no pixel of its own colour. */
static bool draw_hairline(image *picture, const point_list *line, rgba color)
{
    for (size_t i = 0; i < line->count; i++) {
        const point a = line->items[i ? i - 1 : 0], b = line->items[i];
        const int64_t moves = max_int(max_int(abs(b.x - a.x), abs(b.y - a.y)), 1);
        for (int64_t done = 1; done <= moves; done++) {
            const int64_t x = (a.x * (moves - done) + b.x * done + moves / 2) / moves;
            const int64_t y = (a.y * (moves - done) + b.y * done + moves / 2) / moves;
            if (!image_put(picture, (int32_t)x, (int32_t)y, color)) return false;
        }
    }
    return true;
}

mazeimg_status mazeimg_picture_draw_route(mazeimg_context *context, mazeimg_picture *picture,
                                          const mazeimg_route *route, const mazeimg_style *style)
{
    mazeimg_style look;
    const mazeimg_status status = import_style(context, style, &look);
    if (status != MAZEIMG_OK) return status;
    if (route->cells.count || !same_point(route->extent, (point){picture->width, picture->height}))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the route was not found in this picture");
    picture->paper = paper_of(&look);
    const rgba color = route_color(&look);
    const stroke pen = {&route->points, overlay_width(&look, route->corridor)};
    return status_of_allocation(context, pen.width == 1
                                             ? draw_hairline(picture, pen.line, color)
                                             : paint_layer(picture, color, paint_stroke, &pen));
}
