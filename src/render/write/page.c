#include "render/write/page.h"

static const double USUAL_MARGIN = 15, LARGEST_MARGIN = 0.08; /* millimetres; of a small page */

/* Of a cell's room. */
static const double WIDEST_WALL = 0.4, ROUTE_SHARE = 0.45, WIDEST_ROUTE = 0.8;

static const double THINNEST_ROUTE = 2 * THINNEST_PRINTED_LINE; /* points */

/* Of the scene's longer side. A few large cells need no heavier lines than these. */
static const double HEAVIEST_WALL = 0.009, HEAVIEST_ROUTE = 0.022;

/* A route and walls that are closer than this in grey are told apart by fading the walls. */
enum { DISTINCT_LUMA = 100, FADED_OPACITY = 100 };

page_box printable_box(position paper, double margin)
{
    if (margin == MAZEIMG_AUTO)
        margin = fmin(USUAL_MARGIN, LARGEST_MARGIN * fmin(paper.x, paper.y));
    const double unit = POINTS_A_MILLIMETRE;
    return (page_box){{margin * unit, margin * unit},
                      {(paper.x - 2 * margin) * unit, (paper.y - 2 * margin) * unit}};
}

page_box fit_within(page_box room, position size)
{
    const double scale = fmin(room.size.x / size.x, room.size.y / size.y);
    size = (position){size.x * scale, size.y * scale};
    return (page_box){
        {room.corner.x + (room.size.x - size.x) / 2, room.corner.y + (room.size.y - size.y) / 2},
        size};
}

static double side_of_scene(const scene *view)
{
    return fmax(view->size.x, view->size.y);
}

/* Larger type makes the scene larger and so the scale smaller, which takes a few rounds to settle.
 * The room is less what an outer wall may gain in width. */
page_box fit_scene(scene *view, page_box room)
{
    enum { MOST_ROUNDS = 8 };
    static const double SPARE = 1.03;
    room.corner = position_along(room.corner, (position){0.5, 0.5}, THINNEST_PRINTED_LINE);
    room.size = position_along(room.size, (position){-1, -1}, THINNEST_PRINTED_LINE);
    double scale = fit_within(room, view->size).size.x / view->size.x;
    for (int round = 0; round < MOST_ROUNDS && view->printed_type * scale < SMALLEST_PRINTED_TYPE;
         round++) {
        view->printed_type = SPARE * SMALLEST_PRINTED_TYPE / scale;
        frame_scene(view, &view->style);
        scale = fit_within(room, view->size).size.x / view->size.x;
    }
    const double cell = room_of_cell(view),
                 route = fmax(fmin(ROUTE_SHARE * cell, HEAVIEST_ROUTE * side_of_scene(view)),
                              fmin(THINNEST_ROUTE / scale, WIDEST_ROUTE * cell));
    if (view->style.path_width == MAZEIMG_AUTO && !view->blocks)
        view->route_width = max_int((int32_t)lround(route), 1);
    return fit_within(room, view->size);
}

/* Widths are written to a hundredth of a pixel, so they are rounded up to that. */
static double at_least(double points, double scale)
{
    return ceil(100 * points / scale) / 100;
}

double thinnest_line(const scene *view, double scale)
{
    return fmin(at_least(THINNEST_PRINTED_LINE, scale), WIDEST_WALL * room_of_cell(view));
}

/* Of the walls, or of the ground between them. */
static rgba printed_color(const scene *view, rgba color)
{
    if (view->route && view->style.hint == 1 && view->style.wall_color == MAZEIMG_AUTO &&
        abs(rgba_luma(view->look.wall) - rgba_luma(view->look.route)) < DISTINCT_LUMA)
        color.a = FADED_OPACITY;
    return rgba_over(color, view->look.floor);
}

void list_printed_strokes(const scene *view, double scale, stroke strokes[STROKE_COUNT])
{
    stroke *walls = &strokes[WALL_STROKE];
    list_strokes(view, strokes);
    walls->color = printed_color(view, walls->color);
    strokes[GROUND_STROKE].color = printed_color(view, view->look.ground);
    if (view->style.wall_width == MAZEIMG_AUTO && !view->blocks)
        walls->width = fmin(walls->width, HEAVIEST_WALL * side_of_scene(view));
    for (stroke *each = strokes; each < strokes + STROKE_COUNT; each++)
        each->width =
            fmax(each->width, each->trace == trace_arrows ? at_least(THINNEST_PRINTED_LINE, scale)
                                                          : thinnest_line(view, scale));
}
