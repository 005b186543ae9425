#include "render/figure.h"

#include "render/route_line.h"
#include "render/weave.h"

static const double MARK_SHARE = 0.68; /* of the corridor */

unsigned cell_outline(const scene *view, uint32_t cell, curve outline[MOST_SIDES])
{
    if (scene_is_crisp(view)) {
        const pixel_box box = box_of_square(view, cell);
        const position corners[] = {
            box.from, {box.to.x, box.from.y}, box.to, {box.from.x, box.to.y}, box.from};
        for (unsigned side = 0; side < SQUARE_SIDES; side++)
            outline[side] = (curve){.from = corners[side], .to = corners[side + 1]};
        return SQUARE_SIDES;
    }
    uint32_t next[MOST_SIDES];
    const unsigned sides = grid_neighbours(&view->board->cells, cell, next);
    const point p = grid_point_of(&view->board->cells, cell);
    for (unsigned i = 0, side = 0; i < sides; side = next_side(&view->board->cells, p, side, sides))
        outline[i++] = side_curve(view, p, side);
    return sides;
}

/* Blocks have a post at every corner, even where no wall meets it. */
void trace_posts(const scene *view, point cell, const pen *tip)
{
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        const position corner = side_curve(view, cell, side).from;
        tip->draw(tip->user, (curve){.from = corner, .to = corner});
    }
}

/* Whether this is the first cell at a corner that no wall reaches. A corner has the number of the
 * side that starts there, and the cells round it are met by crossing those sides in turn. */
static bool owns_bare_post(const scene *view, uint32_t cell, point p, unsigned corner)
{
    const maze *board = view->board;
    for (unsigned i = 0; i < SQUARE_SIDES;
         i++, corner = (corner + SQUARE_SIDES - 1) % SQUARE_SIDES) {
        const uint32_t each = maze_cell_at(board, p);
        const unsigned meeting = 1U << corner | 1U << (corner + SQUARE_SIDES - 1) % SQUARE_SIDES;
        if (each != NO_CELL &&
            (each < cell || (shown_walls(view, each) & meeting &
                             ~(is_generated(board) ? 0 : disputed_sides(board, each)))))
            return false;
        p = point_plus(p, side_moves[corner]);
    }
    return true;
}

static void trace_bare_posts(const scene *view, uint32_t cell, point p, const pen *tip)
{
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        if (!owns_bare_post(view, cell, p, side)) continue;
        const position corner = side_curve(view, p, side).from;
        tip->draw(tip->user, (curve){.from = corner, .to = corner});
    }
}

static void trace_walls_of_kind(const scene *view, const pen *tip, bool disputed)
{
    const maze *board = view->board;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        if (!is_present(board, cell)) continue;
        const unsigned in_dispute = !is_generated(board) ? disputed_sides(board, cell) : 0;
        if (disputed && !in_dispute) continue;
        const point p = grid_point_of(&board->cells, cell);
        uint32_t next[MOST_SIDES];
        for (unsigned side = 0, sides = grid_neighbours(&board->cells, cell, next); side < sides;
             side++) {
            /* A wall that two cells agree on is drawn by the later one. */
            const bool mine = disputed || !is_present(board, next[side]) || next[side] < cell;
            if (mine && (in_dispute >> side & 1) == disputed && shows_wall(view, cell, side))
                tip->draw(tip->user, side_curve(view, p, side));
        }
        if (view->blocks && !disputed) trace_bare_posts(view, cell, p, tip);
    }
}

static void trace_walls(const scene *view, const pen *tip)
{
    if (!view->inset) trace_walls_of_kind(view, tip, false);
    for (uint32_t cell = 0; view->inset && cell < view->board->cells.count; cell++)
        if (is_present(view->board, cell)) trace_inset_walls(view, cell, tip);
}

static void trace_all_ground(const scene *view, const pen *tip)
{
    for (uint32_t cell = 0; view->inset && cell < view->board->cells.count; cell++)
        if (is_present(view->board, cell)) trace_ground(view, cell, false, tip);
}

static void trace_disputed_walls(const scene *view, const pen *tip)
{
    if (!is_generated(view->board)) trace_walls_of_kind(view, tip, true);
}

void trace_arrows(const scene *view, const pen *tip)
{
    static const double HEAD_LENGTH = 0.35, HEAD_WIDTH = 0.25; /* of the arrow's length, each way */
    for (const edge *each = view->arrows; each < view->arrows + view->arrow_count; each++) {
        const position back = {each->from.x - each->to.x, each->from.y - each->to.y};
        tip->draw(tip->user, (curve){.from = each->from, .to = each->to});
        for (int side = -1; side <= 1; side += 2)
            tip->draw(
                tip->user,
                (curve){.from = each->to,
                        .to = {each->to.x + HEAD_LENGTH * back.x + side * HEAD_WIDTH * back.y,
                               each->to.y + HEAD_LENGTH * back.y - side * HEAD_WIDTH * back.x}});
    }
}

double arrow_width(const scene *view)
{
    return fmax(distance_between(view->arrows[0].from, view->arrows[0].to) / 9, 1);
}

static void trace_mark(const scene *view, size_t which, const pen *tip)
{
    const scene_end end = view->ends[which];
    if (!has_dot(view, end) || (end.gap == NO_GAP && view->pictures[which].picture)) return;
    const grid *cells = &view->board->cells;
    const position centre =
        scene_place(view, cells->shape->centre(cells, grid_point_of(cells, end.cell)));
    tip->draw(tip->user, (curve){.from = centre, .to = centre});
}

/* Blocks with no margin are to have no floor outside, which would join the two gaps. So what is
 * left of a picture that they must fit is wall. */
void trace_padding(const scene *view, const pen *tip)
{
    if (view->padding == 0) return;
    const grid *cells = &view->board->cells;
    const double away = (view->wall + view->padding) / 2;
    const position near = view->origin, far = scene_place(view, cells->shape->extent(cells));
    const position corners[] = {{near.x - away, near.y - away},
                                {far.x + away, near.y - away},
                                {far.x + away, far.y + away},
                                {near.x - away, far.y + away}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        tip->draw(tip->user,
                  (curve){.from = corners[i], .to = corners[(i + 1) % COUNT_OF(corners)]});
}

/* A gap among blocks is a square of floor, of which its cell colours only half. It goes on through
 * the padding. */
void trace_gap_floor(const scene *view, scene_end end, const pen *tip)
{
    if (!view->blocks || !(view->heat || view->padding > 0) || end.gap == NO_GAP) return;
    const position middle =
        point_along(side_curve(view, grid_point_of(&view->board->cells, end.cell), end.gap), 1, 2);
    const point out = side_moves[end.gap];
    tip->draw(tip->user,
              (curve){.from = middle,
                      .to = {middle.x + out.x * view->padding, middle.y + out.y * view->padding}});
}

static void trace_start_floor(const scene *view, const pen *tip)
{
    trace_gap_floor(view, view->ends[START], tip);
}

static void trace_end_floor(const scene *view, const pen *tip)
{
    trace_gap_floor(view, view->ends[END], tip);
}

static rgba floor_of_end(const scene *view, scene_end end)
{
    rgba color = view->look.floor;
    if (end.cell != NO_CELL) cell_color(view, end.cell, &color);
    return color;
}

static void trace_start_mark(const scene *view, const pen *tip)
{
    trace_mark(view, START, tip);
}

static void trace_end_mark(const scene *view, const pen *tip)
{
    trace_mark(view, END, tip);
}

/* A disc of a few pixels would be a smudge, so then the mark fills its cell. */
bool has_square_marks(const scene *view)
{
    enum { NARROWEST_FOR_DISC = 6 };
    return view->blocks ||
           (scene_is_crisp(view) && room_of_cell(view) - view->wall < NARROWEST_FOR_DISC);
}

double mark_width(const scene *view)
{
    const double corridor = room_of_cell(view) - view->wall;
    return has_square_marks(view) ? corridor : MARK_SHARE * corridor;
}

void list_strokes(const scene *view, stroke strokes[STROKE_COUNT])
{
    const theme *look = &view->look;
    const bool crisp = scene_is_crisp(view);
    const stroke all[STROKE_COUNT] = {
        {trace_padding, view->padding, look->wall, true},
        {trace_start_floor, view->wall, floor_of_end(view, view->ends[START]), true},
        {trace_end_floor, view->wall, floor_of_end(view, view->ends[END]), true},
        [GROUND_STROKE] = {trace_all_ground, 2 * view->inset, look->ground, true},
        {trace_disputed_walls, view->wall, look->disputed, crisp},
        [WALL_STROKE] = {trace_walls, view->wall, look->wall, crisp},
        {trace_route, view->route_width, look->route, crisp},
        {trace_arrows, arrow_width(view), look->wall, false},
        {trace_start_mark, mark_width(view), look->start, has_square_marks(view)},
        {trace_end_mark, mark_width(view), look->end, has_square_marks(view)},
    };
    memcpy(strokes, all, sizeof all);
}
