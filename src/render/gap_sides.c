#include "render/gap_sides.h"

/* Sides run clockwise, so the outside is on their left. */
static position way_through(const scene *view, scene_end end, position *gap)
{
    const grid *cells = &view->board->cells;
    const edge wall = cells->shape->side(cells, grid_point_of(cells, end.cell), end.gap);
    const double length = distance_between(wall.from, wall.to);
    const position out = {(wall.to.y - wall.from.y) / length, (wall.from.x - wall.to.x) / length};
    *gap = position_along(scene_place(view, halfway(wall.from, wall.to)), out, rim_width(view));
    return out;
}

bool has_two_gaps(const scene *view)
{
    return view->ends[START].gap != NO_GAP && view->ends[END].gap != NO_GAP;
}

/* Two gaps in one notch of the outer wall lean towards each other, so their marks go out side by
 * side instead. */
position way_out(const scene *view, size_t which, position *gap)
{
    const position out = way_through(view, view->ends[which], gap);
    if (!has_two_gaps(view)) return out;
    position other;
    const position its = way_through(view, view->ends[!which], &other);
    const double apart = distance_between(*gap, other);
    const position ahead = position_along(*gap, out, apart / 2),
                   beside = position_along(other, its, apart / 2);
    return apart < 1.5 * view->pitch && distance_between(ahead, beside) < 0.9 * apart &&
                   out.x * its.x + out.y * its.y > -0.9
               ? direction_between((position){0, 0}, halfway(out, its))
               : out;
}

/* Along the outer wall, from the start's gap towards the end's. */
static position way_along(const scene *view)
{
    position from, to;
    const position out = halfway(way_out(view, START, &from), way_out(view, END, &to));
    const double outward = (to.x - from.x) * out.x + (to.y - from.y) * out.y;
    return direction_between(position_along(from, out, outward), to);
}

static bool are_within(pixel_box a, pixel_box b, double space)
{
    return fmax(a.from.x, b.from.x) - fmin(a.to.x, b.to.x) < space &&
           fmax(a.from.y, b.from.y) - fmin(a.to.y, b.to.y) < space;
}

void move_apart(const scene *view, pixel_box *start, pixel_box *end, double space)
{
    if (!are_within(*start, *end, space)) return;
    const position way = way_along(view),
                   shared = {
                       space + (way.x > 0 ? start->to.x - end->from.x : end->to.x - start->from.x),
                       space + (way.y > 0 ? start->to.y - end->from.y : end->to.y - start->from.y)};
    const double each = 0.5 / fmax(fmax(fabs(way.x) / shared.x, fabs(way.y) / shared.y), 1e-9);
    *start =
        (pixel_box){position_along(start->from, way, -each), position_along(start->to, way, -each)};
    *end = (pixel_box){position_along(end->from, way, each), position_along(end->to, way, each)};
}
