/* Among squares the line joins the cells' centres. On other grids that would be a zigzag, so there
 * it bends from the middle of one open side, a door, to that of the next. */
#include "render/route_line.h"

static const double MOST_SLANT = 0.5; /* the sine at which it may pass a door: 30 degrees */
static const double CORNER_CUT = 0.5; /* of the way to the chord from the door before to the next */
static const double LEAST_CLEARANCE = 0.27; /* pitches, from a door's end */
static const double INSIDE_GAP = 0.15;      /* of a cell's room */
static const double SLIGHT = 0.01;          /* pixels */

static position centre_of_cell(const scene *view, uint32_t cell)
{
    const grid *cells = &view->board->cells;
    return scene_place(view, cells->shape->centre(cells, grid_point_of(cells, cell)));
}

/* Sides run clockwise, so the way in is to their right. */
static pose way_in(const scene *view, uint32_t cell, unsigned side)
{
    const pose middle =
        pose_along(side_curve(view, grid_point_of(&view->board->cells, cell), side), 0.5);
    return (pose){middle.at, to_the_right(middle.way)};
}

/* By which the route enters its cell number `index`, or leaves it. NO_GAP where it ends in a dot.
 */
static unsigned side_of_door(const scene *view, size_t index, bool leaves)
{
    const uint32_t *here = &view->route->items[index];
    const scene_end end = view->ends[leaves ? END : START];
    if (leaves ? index + 1 == view->route->count : index == 0)
        return has_dot(view, end) ? NO_GAP : end.gap;
    return grid_side_towards(&view->board->cells, *here, here[leaves ? 1 : -1]);
}

/* Straight through the door. A dot has no direction. */
static pose door_pose(const scene *view, size_t index, bool leaves)
{
    const uint32_t cell = view->route->items[index];
    const unsigned side = side_of_door(view, index, leaves);
    if (side == NO_GAP) return (pose){.at = centre_of_cell(view, cell)};
    const pose in = way_in(view, cell, side);
    return leaves ? (pose){in.at, {-in.way.x, -in.way.y}} : in;
}

/* A door that the route nears and leaves at a slant to the same side is passed at that slant, which
 * makes a row of triangles or a zigzag of hexagons straight. Where it turns in a door, it cuts the
 * corner as far as there is room, and so need not swing out before it. */
static pose pose_between(const scene *view, position before, pose door, position after)
{
    const double one = cross_product(door.way, direction_between(before, door.at)),
                 other = cross_product(door.way, direction_between(door.at, after));
    if (one * other < -SLIGHT) {
        const position right = to_the_right(door.way), middle = halfway(before, after);
        const edge side = view->board->cells.shape->side(&view->board->cells, (point){0, 0}, 0);
        const double room =
                         (distance_between(side.from, side.to) / 2 - LEAST_CLEARANCE) * view->pitch,
                     inside =
                         dot_product((position){middle.x - door.at.x, middle.y - door.at.y}, right);
        door.at =
            position_along(door.at, right, copysign(fmin(CORNER_CUT * fabs(inside), room), inside));
    }
    if (one * other <= 0) return door;
    const double sine = copysign(fmin(fmin(fabs(one), fabs(other)), MOST_SLANT), one),
                 cosine = sqrt(1 - sine * sine);
    door.way = position_along((position){door.way.x * cosine, door.way.y * cosine},
                              to_the_right(door.way), sine);
    return door;
}

static position beyond(position from, position to)
{
    return (position){2 * to.x - from.x, 2 * to.y - from.y};
}

/* A square end would stick out of a thin wall, so it stops flush. */
static void trace_through_gap(const scene *view, scene_end end, const pen *tip)
{
    if (has_dot(view, end)) return;
    const position centre = centre_of_cell(view, end.cell);
    const point out = side_moves[end.gap];
    const double length = (view->pitch - view->route_width) / 2.0 + rim_width(view);
    tip->draw(tip->user, (curve){.from = centre,
                                 .to = position_along(centre, (position){out.x, out.y}, length)});
}

/* It stops flush with each bridge that it goes under. */
static void trace_move(const scene *view, uint32_t from, uint32_t to, const pen *tip)
{
    const position start = centre_of_cell(view, from), end = centre_of_cell(view, to),
                   way = direction_between(start, end);
    const long cells = lround(distance_between(start, end) / view->pitch);
    const double hidden = (room_of_cell(view) + view->wall + view->route_width) / 2;
    for (long i = 0; i < cells; i++) {
        const double first = (double)i * view->pitch + (i > 0 ? hidden : 0),
                     last = (double)(i + 1) * view->pitch - (i + 1 < cells ? hidden : 0);
        if (first <= last)
            tip->draw(tip->user, (curve){.from = position_along(start, way, first),
                                         .to = position_along(start, way, last)});
    }
}

static void trace_square_cell(const scene *view, size_t index, const pen *tip)
{
    const uint32_t *here = &view->route->items[index];
    if (index == 0)
        trace_through_gap(view, view->ends[START], tip);
    else
        trace_move(view, here[-1], *here, tip);
    if (index + 1 == view->route->count) trace_through_gap(view, view->ends[END], tip);
}

/* Follows the ring's middle line as far as the turns in and out of it leave room. Returns false if
 * they leave none. */
static bool trace_along_ring(const scene *view, size_t index, pose in, pose out, const pen *tip)
{
    const grid *cells = &view->board->cells;
    const point cell = grid_point_of(cells, view->route->items[index]);
    position steps[2];
    for (size_t i = 0; i < 2; i++) {
        const unsigned side = side_of_door(view, index, i);
        steps[i] = side == NO_GAP ? cells->shape->centre(cells, cell)
                                  : cells->shape->doorstep(cells, cell, side);
    }
    curve arc = curve_between(view, steps[0], steps[1]);
    const double length = distance_between(arc.from, arc.to),
                 before = distance_between(in.at, arc.from),
                 after = distance_between(arc.to, out.at);
    if (length < before + after + SLIGHT) return false;
    const pose first = pose_along(arc, before / length), last = pose_along(arc, 1 - after / length);
    arc.from = first.at, arc.to = last.at;
    if (before > SLIGHT) trace_bend(in, first, tip);
    tip->draw(tip->user, arc);
    if (after > SLIGHT) trace_bend(last, out, tip);
    return true;
}

void trace_route_cell(const scene *view, size_t index, const pen *tip)
{
    if (index >= shown_cells(view)) return;
    if (scene_is_crisp(view)) {
        trace_square_cell(view, index, tip);
        return;
    }
    pose in = door_pose(view, index, false), out = door_pose(view, index, true);
    if (distance_between(in.at, out.at) < SLIGHT) { /* it turns back at a point that it must pass */
        tip->draw(tip->user,
                  (curve){.from = in.at, .to = centre_of_cell(view, view->route->items[index])});
        return;
    }
    if (view->board->cells.shape->round) {
        if (trace_along_ring(view, index, in, out, tip)) return;
    } else {
        const position entry = in.at, exit = out.at,
                       before =
                           index > 0 ? door_pose(view, index - 1, false).at : beyond(exit, entry),
                       after = index + 1 < view->route->count ? door_pose(view, index + 1, true).at
                                                              : beyond(entry, exit);
        in = pose_between(view, before, in, exit);
        out = pose_between(view, entry, out, after);
    }
    if (dot_product(in.way, in.way) == 0) in = pose_on_arc(in.at, out);
    if (dot_product(out.way, out.way) == 0) out = pose_on_arc(out.at, in);
    trace_bend(in, out, tip);
}

void trace_route(const scene *view, const pen *tip)
{
    for (size_t i = 0; i < shown_cells(view); i++)
        trace_route_cell(view, i, tip);
}

position pixel_of_end(const scene *view, scene_end end)
{
    if (scene_is_crisp(view) || has_dot(view, end)) return centre_of_cell(view, end.cell);
    const pose gap = way_in(view, end.cell, end.gap);
    return position_along(gap.at, gap.way,
                          INSIDE_GAP * view->pitch * view->board->cells.shape->roominess);
}
