#include "render/scene.h"

#include "maze/rim.h"
#include "maze/solve.h"
#include "render/style.h"
#include "search/route.h"

/* Pixels. A picture is about the usual size unless its cells would then be too large or too small;
 * they get smaller still only to keep a huge maze's picture within bounds. */
enum { USUAL_SIZE = 800, LARGEST_CELL = 32, SMALL_CELL = 12, HUGE_SIZE = 4000, SMALLEST_CELL = 4 };

/* Of a weave's pitch. The ground between two corridors is clearly narrower than they are. */
static const double INSET_SHARE = 0.16, WEAVE_ROOM = 0.68;

static const double SAME_PLACE = 1e-6;  /* pitches */
static const double UPRIGHT_BIAS = 1.2; /* a corner cell opens up or down rather than sideways */

static int32_t default_pitch(const grid *cells, double room)
{
    const position extent = cells->shape->extent(cells);
    const double side = fmax(extent.x, extent.y);
    const double usual = fmin(fmax(USUAL_SIZE / side, SMALL_CELL / room), LARGEST_CELL / room);
    return (int32_t)fmax(fmin(usual, HUGE_SIZE / side), ceil(SMALLEST_CELL / room));
}

static int32_t chosen_or(int32_t chosen, int32_t otherwise)
{
    return chosen == MAZEIMG_AUTO ? otherwise : chosen;
}

/* Blocks are simply walls as thick as the corridors. */
static mazeimg_status size_blocks(mazeimg_context *context, scene *view, const mazeimg_style *style)
{
    if (!scene_is_crisp(view))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "{blocks} needs the square grid");
    if (view->board->bridges)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "{blocks} cannot show this maze's bridges");
    if (style->wall_width != MAZEIMG_AUTO)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "with {blocks} a wall is as wide as {cell}; leave out {wall-width}");
    view->wall = chosen_or(style->cell, 1);
    view->pitch = 2 * view->wall;
    view->margin = chosen_or(style->margin, 0);
    return MAZEIMG_OK;
}

int32_t inset_for(const scene *view)
{
    if (!view->board->bridges) return 0;
    return max_int((int32_t)lround(INSET_SHARE * view->pitch), view->wall / 2 + 1);
}

static mazeimg_status size_lines(mazeimg_context *context, scene *view, const mazeimg_style *style)
{
    const grid *cells = &view->board->cells;
    const bool is_weave = view->board->bridges > 0;
    const double roominess = is_weave ? WEAVE_ROOM : cells->shape->roominess;
    const int32_t least_pitch =
        style->wall_width == MAZEIMG_AUTO ? 0 : (int32_t)(3 * style->wall_width / roominess);
    view->pitch = chosen_or(style->cell, max_int(default_pitch(cells, roominess), least_pitch));
    const int32_t room = (int32_t)lround(view->pitch * roominess),
                  divisor = view->look.wall_divisor;
    view->wall = chosen_or(style->wall_width,
                           max_int((room + divisor / 2) / divisor, room < SMALL_CELL ? 1 : 2));
    view->margin = chosen_or(style->margin, room * 2 / 3);
    view->inset = inset_for(view);
    /* Corridors that are narrower than their walls look like the ground between them. */
    if ((is_weave ? 2 : 1) * view->wall < lround(room_of_cell(view))) return MAZEIMG_OK;
    if (is_weave)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "walls of %d px leave no room for bridges in cells of %d px; raise {cell} or "
                    "lower {wall-width}",
                    view->wall, view->pitch);
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "walls of %d px leave no floor in cells of %d px; raise {cell}, lower {wall-width} "
                "or use {blocks}",
                view->wall, view->pitch);
}

/* To lie exactly in the middle, the route must be even where the corridor is. */
static int32_t default_route_width(const scene *view)
{
    const int32_t corridor = (int32_t)lround(room_of_cell(view)) - view->wall;
    const int32_t third = max_int((corridor + 1) / 3, 1);
    if (!scene_is_crisp(view)) return max_int(third, min_int(corridor, 2));
    return (corridor - third) % 2 == 0         ? third
           : 3 * third > corridor && third > 1 ? third - 1
                                               : third + 1;
}

/* Of the cell's sides on the outside, the one that faces most away from the maze's middle. */
static unsigned choose_gap(const maze *board, const bool *exterior, uint32_t cell)
{
    const grid *cells = &board->cells;
    const point p = grid_point_of(cells, cell);
    const position centre = cells->shape->centre(cells, p), extent = cells->shape->extent(cells);
    const position away = {centre.x / extent.x - 0.5, (centre.y / extent.y - 0.5) * UPRIGHT_BIAS};
    uint32_t next[MOST_SIDES];
    unsigned gap = NO_GAP;
    double best = -INFINITY;
    for (unsigned side = 0, sides = grid_neighbours(cells, cell, next); side < sides; side++) {
        if (!is_outside(exterior, next[side])) continue;
        const edge wall = cells->shape->side(cells, p, side);
        const double facing =
            (wall.to.y - wall.from.y) * away.x - (wall.to.x - wall.from.x) * away.y;
        if (facing > best) {
            best = facing;
            gap = side;
        }
    }
    return gap;
}

static bool place_gaps(scene *view)
{
    const maze *board = view->board;
    const index_list *route = view->route;
    view->ends[START].cell = route ? route->items[0] : cell_of_end(board, board->start);
    view->ends[END].cell = route ? route->items[route->count - 1] : cell_of_end(board, board->end);
    bool *exterior = NULL;
    const bool ok = find_exterior(board, &exterior);
    for (scene_end *end = view->ends; ok && end <= &view->ends[END]; end++)
        end->gap = end->cell == NO_CELL || view->is_closed ? NO_GAP
                                                           : choose_gap(board, exterior, end->cell);
    free(exterior);
    return ok;
}

static mazeimg_status lay_out(mazeimg_context *context, scene *view, const mazeimg_style *style)
{
    const mazeimg_status status = (style->blocks ? size_blocks : size_lines)(context, view, style);
    if (status == MAZEIMG_OK) frame_scene(view, style);
    return status;
}

static bool fits(const scene *view, const mazeimg_style *style)
{
    return view->size.x <= style->fit_width && view->size.y <= style->fit_height;
}

/* Finds the largest cell that fits by halving. One too small for its walls counts as fitting. */
static mazeimg_status lay_out_to_fit(mazeimg_context *context, scene *view, mazeimg_style style)
{
    int32_t least = 1, most = chosen_or(style.cell, max_int(style.fit_width, style.fit_height));
    while (least < most) {
        style.cell = (least + most + 1) / 2;
        if (lay_out(NULL, view, &style) != MAZEIMG_OK || fits(view, &style))
            least = style.cell;
        else
            most = style.cell - 1;
    }
    style.cell = least;
    const bool is_drawn = lay_out(context, view, &style) == MAZEIMG_OK;
    if (is_drawn && fits(view, &style)) return MAZEIMG_OK;
    if (style.blocks && !is_drawn) return MAZEIMG_BAD_ARGUMENT;
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "the maze does not fit in %dx%d pixels; raise {fit}, or lower {size}, {margin} or "
                "{wall-width}",
                style.fit_width, style.fit_height);
}

static bool measure_heat(mazeimg_context *context, scene *view)
{
    if (view->ends[START].cell == NO_CELL) {
        warn(context, "no_heat", "the maze has no start to measure from, so {heat} is left out");
        return true;
    }
    uint32_t furthest = 0;
    view->heat = maze_distances(view->board, view->ends[START].cell, &furthest);
    for (uint32_t cell = 0; view->heat && cell < view->board->cells.count; cell++)
        if (view->heat[cell] != UNREACHED)
            view->heat[cell] =
                (uint32_t)((uint64_t)view->heat[cell] * HEAT_LEVELS / (furthest + 1));
    return view->heat != NULL;
}

static bool runs_through(const mazeimg_route *route, const maze *board)
{
    const index_list *way = &route->cells;
    if (way->count == 0 ||
        !same_point(route->extent, (point){board->cells.width, board->cells.height}))
        return false;
    for (size_t i = 0; i < way->count; i++) {
        if (way->items[i] >= board->cells.count) return false;
        uint32_t next[MOST_LINKS];
        bool linked = i == 0;
        for (unsigned j = maze_links(board, way->items[i], next); !linked && j-- > 0;)
            linked = next[j] == way->items[i - 1];
        if (!linked) return false;
    }
    return true;
}

mazeimg_status scene_create(mazeimg_context *context, scene *view, const maze *board,
                            const mazeimg_route *route, const mazeimg_style *style)
{
    *view = (scene){.board = board,
                    .route = route ? &route->cells : NULL,
                    .weights = route ? route->weights : NULL};
    mazeimg_style full;
    mazeimg_status status = import_style(context, style, &full);
    if (status != MAZEIMG_OK) return status;
    if (route && !runs_through(route, board))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the route was not found in this maze");
    view->look = theme_for(&full);
    if (board->is_blocks) view->look.pattern = view->look.wall;
    view->hint = full.hint;
    view->blocks = full.blocks;
    view->is_closed = full.closed;
    view->marks = full.marks;
    view->style = full;
    if (!place_gaps(view)) return out_of_memory(context);
    status = full.fit_width ? lay_out_to_fit(context, view, full) : lay_out(context, view, &full);
    if (status != MAZEIMG_OK) return status;
    view->route_width = chosen_or(full.path_width, default_route_width(view));
    return status_of_allocation(context, !full.heat || measure_heat(context, view));
}

void scene_release(scene *view)
{
    free(view->heat);
    view->heat = NULL;
}

curve curve_between(const scene *view, position from, position to)
{
    const grid *cells = &view->board->cells;
    curve line = {.from = scene_place(view, from), .to = scene_place(view, to)};
    if (!cells->shape->round) return line;
    const position middle = halfway((position){0, 0}, cells->shape->extent(cells));
    const double radius = distance_between(from, middle);
    if (fabs(radius - distance_between(to, middle)) < SAME_PLACE &&
        distance_between(from, to) > SAME_PLACE) {
        line.centre = scene_place(view, middle);
        line.radius = radius * view->pitch;
    }
    return line;
}

curve side_curve(const scene *view, point cell, unsigned side)
{
    const edge wall = view->board->cells.shape->side(&view->board->cells, cell, side);
    return curve_between(view, wall.from, wall.to);
}

curve wall_curve(const scene *view, point cell, unsigned side)
{
    curve wall = side_curve(view, cell, side);
    if (!view->inset) return wall;
    const position along = direction_between(wall.from, wall.to), in = to_the_right(along);
    wall.from = position_along(position_along(wall.from, in, view->inset), along, view->inset);
    wall.to = position_along(position_along(wall.to, in, view->inset), along, -view->inset);
    return wall;
}

bool cell_color(const scene *view, uint32_t cell, rgba *color)
{
    const bool is_hot = view->heat && view->heat[cell] != UNREACHED;
    const unsigned weight =
        view->weights && is_present(view->board, cell) ? view->weights[cell] : 1;
    if (is_closed(view->board, cell))
        *color = view->look.pattern;
    else if (is_hot || weight > 1)
        *color = weighed_color(
            &view->look, is_hot ? heat_color(&view->look, view->heat[cell]) : view->look.floor,
            weight);
    else
        return false;
    return true;
}
