#include "render/raster.h"

#include "image/pixels.h"
#include "image/resample.h"
#include "render/route_line.h"
#include "render/weave.h"

enum { MOST_CROSSINGS = 8, MOST_PIECES = 24 }; /* of one row with a cell; of one of its sides */

typedef struct {
    image *canvas;
    rgba color;
    double width;
    bool ok;
} brush;

typedef struct {
    const scene *view;
    const stroke *line;
    layer *marks;
} smooth_brush;

mazeimg_status check_canvas(mazeimg_context *context, const scene *view)
{
    const position size = view->size;
    const mazeimg_status status = check_pixel_limit(context, (uint64_t)size.x, (uint64_t)size.y);
    if (status == MAZEIMG_OK) return status;
    return FAIL(context, status, "%s, and a smaller {cell} or {blocks} needs fewer",
                mazeimg_context_message(context));
}

mazeimg_status create_canvas(mazeimg_context *context, const scene *view, image *canvas)
{
    const position size = view->size;
    const mazeimg_status status = check_canvas(context, view);
    *canvas = (image){0};
    if (status != MAZEIMG_OK) return status;
    return status_of_allocation(context,
                                image_create(canvas, (int32_t)size.x, (int32_t)size.y, DEPTH_BYTE));
}

/* The first pixel whose centre is at or past `edge`. */
static int32_t first_pixel(double edge_at)
{
    const int32_t near = (int32_t)edge_at;
    return near + (edge_at > near + 0.5) - (edge_at <= near - 0.5);
}

rect square_line_box(curve line, double width)
{
    const position a = line.from, b = line.to;
    const int32_t left = first_pixel((a.x < b.x ? a.x : b.x) - width / 2),
                  top = first_pixel((a.y < b.y ? a.y : b.y) - width / 2);
    return (rect){left, top, first_pixel((a.x < b.x ? b.x : a.x) + width / 2) - left,
                  first_pixel((a.y < b.y ? b.y : a.y) + width / 2) - top};
}

static size_t flatten_outline(const scene *view, uint32_t cell,
                              position corners[MOST_SIDES * MOST_PIECES])
{
    curve outline[MOST_SIDES];
    size_t count = 0;
    for (unsigned side = 0, sides = cell_outline(view, cell, outline); side < sides; side++)
        for (int32_t i = 0, pieces = min_int(piece_count(outline[side]), MOST_PIECES); i < pieces;
             i++)
            corners[count++] = point_along(outline[side], i, pieces);
    return count;
}

/* Where a row crosses the outline, from left to right. */
static size_t find_crossings(const position *corners, size_t count, double y,
                             int32_t crossings[MOST_CROSSINGS])
{
    /* Rounding must not decide which of two neighbours gets a pixel that is exactly between them.
     */
    static const double NUDGE = 1e-5;
    size_t found = 0;
    y += NUDGE;
    for (size_t i = 0; i < count && found < MOST_CROSSINGS; i++) {
        const position a = corners[i], b = corners[(i + 1) % count];
        if ((a.y < y) == (b.y < y)) continue;
        const int32_t x = first_pixel(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y) - NUDGE / 3);
        size_t at = found++;
        for (; at > 0 && crossings[at - 1] > x; at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = x;
    }
    return found;
}

void scan_cell(const scene *view, uint32_t cell, span_visitor *visit, void *user)
{
    if (scene_is_crisp(view)) {
        const pixel_box box = box_of_square(view, cell);
        visit(user, square_line_box((curve){.from = box.from, .to = box.to}, 0));
        return;
    }
    position corners[MOST_SIDES * MOST_PIECES];
    const size_t count = flatten_outline(view, cell, corners);
    double top = INFINITY, bottom = 0;
    for (size_t i = 0; i < count; i++) {
        top = fmin(top, corners[i].y);
        bottom = fmax(bottom, corners[i].y);
    }
    for (int32_t y = (int32_t)fmin(top, bottom); y < bottom; y++) {
        int32_t crossings[MOST_CROSSINGS];
        for (size_t i = 1, found = find_crossings(corners, count, y + 0.5, crossings); i < found;
             i += 2)
            visit(user, (rect){crossings[i - 1], y, crossings[i] - crossings[i - 1], 1});
    }
}

static void fill_pixels(void *user, rect pixels)
{
    brush *paint = user;
    paint->ok = paint->ok && image_fill_rect(paint->canvas, pixels, paint->color);
}

static void draw_square_line(void *user, curve line)
{
    fill_pixels(user, square_line_box(line, ((const brush *)user)->width));
}

void layer_add_curve(layer *marks, curve line, double width)
{
    for (int32_t i = 0, pieces = piece_count(line); i < pieces; i++)
        layer_add_line(marks, point_along(line, i, pieces), point_along(line, i + 1, pieces),
                       width);
}

static void mark_curve(void *user, curve line)
{
    const smooth_brush *paint = user;
    layer_add_curve(paint->marks, line, paint->line->width);
}

static void mark_stroke(layer *marks, const void *subject)
{
    smooth_brush paint = *(const smooth_brush *)subject;
    paint.marks = marks;
    paint.line->trace(paint.view, &(pen){mark_curve, &paint});
}

/* The fast twin of the stroke of a generated square maze's walls. Each is drawn by the cell that
 * has it to the north or west, but for the last of a row or column. */
static bool draw_square_walls(const scene *view, image *canvas)
{
    const grid *cells = &view->board->cells;
    const int32_t pitch = view->pitch, wall = view->wall;
    const point corner =
        rect_corner(square_line_box((curve){.from = view->origin, .to = view->origin}, wall));
    const rect sides[SQUARE_SIDES] = {{0, 0, pitch + wall, wall},
                                      {pitch, 0, wall, pitch + wall},
                                      {0, pitch, pitch + wall, wall},
                                      {0, 0, wall, pitch + wall}};
    uint32_t cell = 0;
    for (int32_t y = 0; y < cells->height; y++) {
        for (int32_t x = 0; x < cells->width; x++, cell++) {
            const unsigned own = 1 << NORTH | 1 << WEST |
                                 (unsigned)(x + 1 == cells->width) << EAST |
                                 (unsigned)(y + 1 == cells->height) << SOUTH;
            for (unsigned left = shown_walls(view, cell) & own; left; left &= left - 1) {
                rect box = sides[__builtin_ctz(left)];
                box.x += corner.x + x * pitch, box.y += corner.y + y * pitch;
                if (!image_fill_rect(canvas, box, view->look.wall)) return false;
            }
        }
    }
    return true;
}

static bool draw_stroke(const scene *view, const stroke *line, image *canvas)
{
    if (!line->square)
        return paint_layer(canvas, line->color, mark_stroke, &(smooth_brush){view, line, NULL});
    brush paint = {canvas, line->color, line->width, true};
    line->trace(view, &(pen){draw_square_line, &paint});
    return paint.ok;
}

void mark_captions(layer *marks, const void *subject)
{
    const scene *view = subject;
    for (size_t i = 0; i < view->caption_count; i++)
        layer_add_caption(marks, &view->captions[i]);
}

static bool draw_picture(image *canvas, const end_picture *shown)
{
    if (!shown->picture) return true;
    const point corner = {first_pixel(shown->box.from.x), first_pixel(shown->box.from.y)},
                size = {max_int(first_pixel(shown->box.to.x) - corner.x, 1),
                        max_int(first_pixel(shown->box.to.y) - corner.y, 1)};
    image small;
    bool ok = resize_picture(&small, shown->picture, size);
    for (point p = {0, 0}; ok && p.y < size.y; p.y++) {
        for (p.x = 0; ok && p.x < size.x; p.x++) {
            const point at = point_plus(corner, p);
            ok = !rect_contains(image_rect(canvas), at) ||
                 image_put(
                     canvas, at.x, at.y,
                     rgba_over(image_color(&small, p.x, p.y), image_color(canvas, at.x, at.y)));
        }
    }
    image_release(&small);
    return ok;
}

mazeimg_status draw_scene(mazeimg_context *context, const scene *view, image *canvas)
{
    const mazeimg_status status = create_canvas(context, view, canvas);
    if (status != MAZEIMG_OK) return status;
    rgba floor = view->look.floor;
    if (!has_floor(view)) floor.a = 0;
    palette_append(&canvas->palette, floor);
    brush paint = {.canvas = canvas, .ok = true};
    for (uint32_t cell = 0; paint.ok && cell < view->board->cells.count; cell++)
        if (cell_color(view, cell, &paint.color)) scan_cell(view, cell, fill_pixels, &paint);
    stroke strokes[STROKE_COUNT];
    list_strokes(view, strokes);
    for (size_t i = 0; paint.ok && i < STROKE_COUNT; i++)
        paint.ok = i == WALL_STROKE && is_generated(view->board) && is_school_maze(view->board) &&
                           !view->blocks
                       ? draw_square_walls(view, canvas)
                       : draw_stroke(view, &strokes[i], canvas);
    return status_of_allocation(
        context, paint.ok && paint_layer(canvas, view->look.wall, mark_captions, view) &&
                     draw_picture(canvas, &view->pictures[START]) &&
                     draw_picture(canvas, &view->pictures[END]));
}

/* A mask has two values, so a soft edge counts from the cover that the thinnest line is sure of. */
mazeimg_status draw_route_alone(mazeimg_context *context, const scene *view, image *canvas)
{
    const mazeimg_status status = create_canvas(context, view, canvas);
    if (status != MAZEIMG_OK) return status;
    const rgba white = rgba_grey(UINT8_MAX);
    palette_append(&canvas->palette, rgba_grey(0));
    palette_append(&canvas->palette, white);
    const bool ok = draw_stroke(
        view, &(stroke){trace_route, view->route_width, white, scene_is_crisp(view)}, canvas);
    for (uint8_t *each = canvas->pixels; ok && each < image_row(canvas, canvas->height); each++)
        *each = canvas->palette.colors[*each].r >= with_cover(white, FULL_COVER / 4).a;
    canvas->palette.count = 2;
    return status_of_allocation(context, ok);
}

mazeimg_status mazeimg_maze_end_pixels(mazeimg_context *context, const mazeimg_maze *board,
                                       const mazeimg_style *style, mazeimg_point *start,
                                       mazeimg_point *end)
{
    scene view;
    mazeimg_status status = scene_create(context, &view, board, NULL, style);
    for (size_t i = START; status == MAZEIMG_OK && i <= END; i++) {
        if (view.ends[i].cell == NO_CELL) {
            status = FAIL(context, MAZEIMG_NO_ENDS, "the maze lacks an end");
        } else {
            const position at = pixel_of_end(&view, view.ends[i]);
            *(i == START ? start : end) =
                rect_corner(square_line_box((curve){.from = at, .to = at}, 1));
        }
    }
    scene_release(&view);
    return status;
}

mazeimg_status mazeimg_maze_cell_pixels(mazeimg_context *context, const mazeimg_maze *board,
                                        const mazeimg_style *style, mazeimg_cell_pixels *pixels,
                                        size_t size)
{
    scene view;
    const mazeimg_status status = scene_create(context, &view, board, NULL, style);
    const mazeimg_cell_pixels found = {size,
                                       view.origin.x,
                                       view.origin.y,
                                       view.pitch,
                                       view.wall,
                                       (int32_t)fmin(view.size.x, INT32_MAX),
                                       (int32_t)fmin(view.size.y, INT32_MAX)};
    options_export(pixels, size, &found, sizeof found);
    scene_release(&view);
    return status;
}

mazeimg_status mazeimg_maze_draw(mazeimg_context *context, const mazeimg_maze *board,
                                 const mazeimg_route *route, const mazeimg_style *style,
                                 mazeimg_picture **picture)
{
    scene view;
    image canvas = {0};
    mazeimg_status status = scene_create(context, &view, board, route, style);
    if (status == MAZEIMG_OK) status = draw_scene(context, &view, &canvas);
    scene_release(&view);
    return hand_over_picture(context, status, &canvas, picture);
}
