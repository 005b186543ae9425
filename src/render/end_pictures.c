#include "render/end_pictures.h"

/* Of a picture's longer side: a share of the maze's, and one of the room that its walls leave. */
static const double PICTURE_SHARE = 0.15, ROOM_FILLED = 0.92;

enum { PUSHES = 12, SAMPLES_A_WALL = 6 };

static position half_size(const image *picture, double longer)
{
    const double zoom = longer / 2 / max_int(picture->width, picture->height);
    return (position){picture->width * zoom, picture->height * zoom};
}

static position middle_of(const scene *view, uint32_t cell)
{
    const grid *cells = &view->board->cells;
    return scene_place(view, cells->shape->centre(cells, grid_point_of(cells, cell)));
}

bool covers_a_cell(const scene *view, pixel_box box)
{
    const double reach = view->pitch * view->board->cells.shape->roominess / 2;
    for (uint32_t cell = 0; cell < view->board->cells.count; cell++) {
        const position at = middle_of(view, cell);
        if (is_present(view->board, cell) && at.x > box.from.x - reach && at.x < box.to.x + reach &&
            at.y > box.from.y - reach && at.y < box.to.y + reach)
            return true;
    }
    return false;
}

/* In a bay of a shaped maze it moves further out, and if that does not help it shrinks. */
pixel_box box_outside(const scene *view, const image *picture, position from, position out,
                      double side)
{
    for (double longer = PICTURE_SHARE * side;; longer *= 0.7) {
        const position half = half_size(picture, longer);
        const double away = fabs(out.x) * half.x + fabs(out.y) * half.y;
        for (int push = 1; push <= PUSHES; push++) {
            const pixel_box box =
                box_round(position_along(from, out, away + push * longer / 16), half);
            if (longer < view->pitch / 4.0 || !covers_a_cell(view, box)) return box;
        }
    }
}

/* How many times `half` fits between a place and the nearest of a cell's walls. */
static double room_at(const scene *view, uint32_t cell, position middle, position half)
{
    const point p = grid_point_of(&view->board->cells, cell);
    uint32_t next[MOST_SIDES];
    double room = INFINITY;
    for (unsigned side = grid_neighbours(&view->board->cells, cell, next); side-- > 0;) {
        for (int32_t i = 0; shows_wall(view, cell, side) && i <= SAMPLES_A_WALL; i++) {
            const position at = point_along(wall_curve(view, p, side), i, SAMPLES_A_WALL);
            room = fmin(room, fmax((fabs(at.x - middle.x) - view->wall / 2.0) / half.x,
                                   (fabs(at.y - middle.y) - view->wall / 2.0) / half.y));
        }
    }
    return room;
}

pixel_box box_inside(const scene *view, const image *picture, uint32_t cell, double side)
{
    const double longest = fmax(PICTURE_SHARE * side, view->pitch);
    const position middle = middle_of(view, cell), half = half_size(picture, longest);
    double share = 1;
    for (uint32_t other = 0; other < view->board->cells.count; other++)
        if (is_present(view->board, other) &&
            distance_between(middle_of(view, other), middle) < longest + 2 * view->pitch)
            share = fmin(share, room_at(view, other, middle, half));
    return box_round(middle, half_size(picture, fmax(ROOM_FILLED * share * longest, 1)));
}
