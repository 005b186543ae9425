#include "viewer/view.h"

point view_area(const board_view *view)
{
    return (point){max_int(view->screen.x, 1), max_int(view->screen.y - STATUS_ROWS, 1)};
}

static point area_dots(const board_view *view)
{
    return (point){view_area(view).x, 2 * view_area(view).y};
}

point square_dots(const board_view *view)
{
    if (view->zoom == 0) return (point){1, view->has_halves ? 1 : 2};
    return (point){2 * view->zoom, 2 * view->zoom};
}

static int32_t divide_down(int32_t number, int32_t divisor)
{
    return number / divisor - (number % divisor < 0);
}

point square_under(const board_view *view, point dot)
{
    const point size = square_dots(view), at = point_plus(dot, view->offset);
    return (point){divide_down(at.x, size.x), divide_down(at.y, size.y)};
}

point dot_of_square(const board_view *view, point square)
{
    const point size = square_dots(view);
    return point_minus((point){square.x * size.x, square.y * size.y}, view->offset);
}

/* The dots by which the board is larger than its area. */
static point excess(const board_view *view)
{
    const point size = square_dots(view);
    return point_minus((point){view->squares.x * size.x, view->squares.y * size.y},
                       area_dots(view));
}

void view_pan(board_view *view, point dots)
{
    const point over = excess(view), wanted = point_plus(view->offset, dots);
    view->offset.x = over.x <= 0 ? over.x / 2 : clamp_int(wanted.x, 0, over.x);
    view->offset.y = over.y <= 0 ? over.y / 2 : clamp_int(wanted.y, 0, over.y);
    if (square_dots(view).y > 1) view->offset.y -= view->offset.y % 2; /* whole rows */
}

void view_fit(board_view *view, point squares)
{
    view->squares = squares;
    view->zoom = ZOOM_LEVELS - 1;
    while (view->zoom > 0 && (excess(view).x > 0 || excess(view).y > 0))
        view->zoom--;
    view_pan(view, (point){0, 0});
}

void view_zoom(board_view *view, int32_t change, point anchor)
{
    const point before = dot_of_square(view, anchor);
    view->zoom = clamp_int(view->zoom + change, 0, ZOOM_LEVELS - 1);
    view_pan(view, point_minus(dot_of_square(view, anchor), before));
    view_reveal(view, anchor);
}

void view_reveal(board_view *view, point square)
{
    const point near = dot_of_square(view, square);
    const point beyond = point_minus(point_plus(near, square_dots(view)), area_dots(view));
    view_pan(view,
             (point){min_int(near.x, max_int(beyond.x, 0)), min_int(near.y, max_int(beyond.y, 0))});
}

point nearest_in_view(const board_view *view, point square)
{
    const point size = square_dots(view);
    const point first = square_under(view, point_minus(size, (point){1, 1}));
    const point last = square_under(view, point_minus(area_dots(view), size));
    return (point){clamp_int(clamp_int(square.x, first.x, last.x), 0, view->squares.x - 1),
                   clamp_int(clamp_int(square.y, first.y, last.y), 0, view->squares.y - 1)};
}
