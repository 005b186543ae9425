#include "vision/route/weave_route.h"

#include "maze/solve.h"
#include "search/route.h"
#include "vision/weave/proposal.h"

static const double CLEAR_OF_BRIDGE = 1.3; /* of the way to its wall: the line's end is round */
enum { TURN_PIECES = 4 };

static bool list_cells(const weave *woven, const point_list *pixels, point_list *cells)
{
    for (size_t i = 0; i < pixels->count; i++) {
        const uint32_t cell = cell_at_pixel(woven, pixels->items[i]);
        if (!point_list_push(cells, point_in_rows(&woven->board->cells, cell))) return false;
    }
    return true;
}

mazeimg_status search_weave(mazeimg_context *context, const findings *found,
                            const step_listener *listener, mazeimg_route **among_cells)
{
    if (found->weights || found->diagonal || found->clearance > 0)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "a maze with bridges is searched by its cells, so {weighted}, {diagonal} and "
                    "{clearance} do not apply");
    point_list stops = {0}, goals = {0};
    mazeimg_status status =
        status_of_allocation(context, list_cells(found->woven, &found->stops, &stops) &&
                                          list_cells(found->woven, &found->goals, &goals));
    if (status == MAZEIMG_OK) {
        mazeimg_solve_options search;
        mazeimg_solve_options_init(&search, sizeof search);
        search.solver = found->solver;
        search.start = &stops.items[0], search.end = &stops.items[stops.count - 1];
        search.via = &stops.items[1], search.via_count = stops.count - 2;
        search.goals = goals.items, search.goal_count = goals.count;
        status = solve_maze(context, found->woven->board, &search, listener, among_cells);
    }
    free(stops.items);
    free(goals.items);
    if (status != MAZEIMG_NO_ROUTE) return status;
    return FAIL(context, status, "no route joins the ends, even under the maze's bridges%s",
                found->woven->unclear ? ", but some of its cells were unclear" : "");
}

typedef struct {
    const weave *woven;
    mazeimg_route *route;
    position last; /* in pixels */
    bool ok;
} line_maker;

static void move_to(line_maker *line, position pixel, bool is_seen)
{
    stretch_list *drawn = &line->route->drawn;
    stretch *items = array_reserve(drawn->items, &drawn->capacity, drawn->count + 1, sizeof *items);
    if (items) drawn->items = items;
    if (items && is_seen) items[drawn->count++] = (stretch){{.from = line->last, .to = pixel}, 0};
    line->ok = line->ok && items;
    line->last = pixel;
}

static void turn_at(line_maker *line, position pixel)
{
    move_to(line, pixel, true);
    line->ok = line->ok && polyline_extend(&line->route->points, pixel_at(pixel));
}

/* Through a cell, from one side to another. A round turn is an arc about their corner. */
static void cross_cell(line_maker *line, point cell, unsigned in, unsigned out)
{
    const weave *woven = line->woven;
    const position a = {side_moves[in].x, side_moves[in].y},
                   b = {side_moves[out].x, side_moves[out].y};
    if (in == (out ^ 2)) return;
    if (!woven->is_rounded || in == out) {
        turn_at(line, pixel_in_weave(woven, centre_of(cell)));
        return;
    }
    const position corner = position_along(towards_side(cell, in, 0.5), b, 0.5);
    const curve arc = {towards_side(cell, in, 0.5), position_along(corner, a, -0.5), corner, 0.5};
    for (int32_t i = 0; i <= TURN_PIECES; i++)
        turn_at(line, pixel_in_weave(woven, point_along(arc, i, TURN_PIECES)));
}

static void pass_under(line_maker *line, point bridge, unsigned side)
{
    const weave *woven = line->woven;
    const double hidden = fmin(CLEAR_OF_BRIDGE * woven->half + 0.05, 0.5);
    move_to(line, pixel_in_weave(woven, towards_side(bridge, side, -hidden)), true);
    move_to(line, pixel_in_weave(woven, towards_side(bridge, side, hidden)), false);
}

static point pixel_of(const void *owner, uint32_t cell)
{
    const findings *found = owner;
    return point_plus(pixel_at(middle_of_weave_cell(found->woven, cell)), found->origin);
}

/* The stop or the goal that is in the route's last cell. */
static point last_stop(const findings *found, uint32_t cell)
{
    for (size_t i = 0; i < found->goals.count; i++)
        if (cell_at_pixel(found->woven, found->goals.items[i]) == cell)
            return found->goals.items[i];
    return found->stops.items[found->stops.count - 1];
}

/* Between a stop and the side by which the route leaves its cell, or `arrives`. From a gap it takes
 * the cell's turn, and from within it need not go back to the centre. */
static void cross_end_cell(line_maker *line, point stop, point cell, unsigned side, bool arrives)
{
    const weave *woven = line->woven;
    const position off =
                       position_along(place_in_weave(woven, centre_of(stop)), centre_of(cell), -1),
                   way = {side_moves[side].x, side_moves[side].y};
    const unsigned near = side_facing(off);
    if (fmax(fabs(off.x), fabs(off.y)) > woven->half && near != side)
        cross_cell(line, cell, arrives ? side : near, arrives ? near : side);
    else
        turn_at(line,
                pixel_in_weave(woven, towards_side(cell, side, fmax(dot_product(off, way), 0))));
}

static bool lay_line(const findings *found, const index_list *way, mazeimg_route *route)
{
    const weave *woven = found->woven;
    const grid *cells = &woven->board->cells;
    const point start = found->stops.items[0], end = last_stop(found, way->items[way->count - 1]);
    line_maker line = {woven, route, centre_of(start), true};
    unsigned came = SQUARE_SIDES;
    turn_at(&line, line.last);
    for (size_t i = 0; i < way->count; i++) {
        const uint32_t cell = way->items[i], next = way->items[min_size(i + 1, way->count - 1)];
        const point p = point_in_rows(cells, cell);
        const unsigned side = grid_side_towards(cells, cell, next);
        if (i == 0)
            cross_end_cell(&line, start, p, side, false);
        else if (next == cell)
            cross_end_cell(&line, end, p, came ^ 2, true);
        else
            cross_cell(&line, p, came ^ 2, side);
        if (side != came || next == cell)
            line.ok = line.ok && point_list_push(&route->waypoints, pixel_of(found, cell));
        for (uint32_t at = cell; next != cell && (at = square_beyond(cells, at, side)) != next;)
            pass_under(&line, point_in_rows(cells, at), side);
        came = side;
    }
    turn_at(&line, centre_of(end));
    return line.ok;
}

mazeimg_status walk_weave(mazeimg_context *context, const findings *found, mazeimg_route *route)
{
    step_relay relay = {context, pixel_of, .owner = found};
    mazeimg_route *among_cells = NULL;
    const mazeimg_status status = search_weave(context, found, listener_of(&relay), &among_cells);
    if (status != MAZEIMG_OK) return status;
    const bool ok = lay_line(found, &among_cells->cells, route);
    for (size_t i = 1; i < route->points.count; i++) {
        const point move = point_minus(route->points.items[i], route->points.items[i - 1]);
        route->steps += (uint64_t)(abs(move.x) + abs(move.y));
    }
    route->cost = route->steps;
    route->visited = among_cells->visited;
    route->bridges = among_cells->bridges;
    route->cell_steps = (int64_t)among_cells->steps;
    route->path = among_cells->path, among_cells->path = NULL;
    mazeimg_route_free(among_cells);
    return status_of_allocation(context, ok);
}
