#include "render/weave.h"

static position way_out(unsigned side)
{
    return (position){side_moves[side].x, side_moves[side].y};
}

static bool is_gap(const scene *view, uint32_t cell, unsigned side)
{
    return has_wall(view->board, cell, side) && !shows_wall(view, cell, side);
}

/* A gap in the outer wall leads on through the ground. */
void trace_inset_walls(const scene *view, uint32_t cell, const pen *tip)
{
    const point p = grid_point_of(&view->board->cells, cell);
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        const curve wall = wall_curve(view, p, side);
        const bool is_closed = shows_wall(view, cell, side);
        const int32_t length = view->inset * (1 + is_gap(view, cell, side));
        if (is_closed) tip->draw(tip->user, wall);
        if (is_closed && !is_bridge(view->board, cell)) continue;
        const position tips[] = {wall.from, wall.to};
        for (size_t i = 0; i < COUNT_OF(tips); i++)
            tip->draw(tip->user, (curve){.from = tips[i],
                                         .to = position_along(tips[i], way_out(side), length)});
    }
}

void trace_ground(const scene *view, uint32_t cell, bool is_alone, const pen *tip)
{
    const maze *board = view->board;
    const point p = grid_point_of(&board->cells, cell);
    uint32_t next[MOST_SIDES];
    for (unsigned side = square_neighbours(&board->cells, cell, next); side-- > 0;) {
        const bool is_mine = is_alone || !is_present(board, next[side]) || next[side] < cell;
        curve line = side_curve(view, p, side);
        if (!shows_wall(view, cell, side) || is_bridge(board, cell)) line.to = line.from;
        if (is_mine) tip->draw(tip->user, line);
    }
}

pixel_box box_of_square(const scene *view, uint32_t cell)
{
    const maze *board = view->board;
    const position centre = scene_place(view, centre_of(grid_point_of(&board->cells, cell)));
    uint32_t next[MOST_SIDES];
    double reach[SQUARE_SIDES];
    for (unsigned side = square_neighbours(&board->cells, cell, next); side-- > 0;) {
        const bool gives = is_bridge(board, cell) && has_wall(board, cell, side),
                   takes = (is_bridge(board, next[side]) && has_wall(board, next[side], side)) ||
                           is_gap(view, cell, side);
        reach[side] = view->pitch / 2.0 + (takes - gives) * view->inset;
    }
    return (pixel_box){{centre.x - reach[WEST], centre.y - reach[NORTH]},
                       {centre.x + reach[EAST], centre.y + reach[SOUTH]}};
}
