/* The art is a lattice of 2W+1 by 2H+1 places: corners, walls and cells in turn. */
#include "render/write/writers.h"

#include "core/plane.h"

typedef enum {
    EMPTY,
    WALL,
    DISPUTED_WALL,
    BRIDGE_WALL,
    ROUTE,
    CLOSED,
    START_MARK,
    END_MARK
} place_kind;

typedef struct {
    const scene *view;
    plane route;
} lattice;

static point place_of(const grid *cells, uint32_t cell)
{
    return block_of_cell(grid_point_of(cells, cell));
}

static uint32_t cell_at(const scene *view, point place)
{
    return place.x < 0 || place.y < 0
               ? NO_CELL
               : maze_cell_at(view->board, (point){place.x / 2, place.y / 2});
}

static void mark_route(lattice *art)
{
    const scene *view = art->view;
    const grid *cells = &view->board->cells;
    for (size_t i = 0; i < shown_cells(view); i++) {
        const point a = place_of(cells, view->route->items[i ? i - 1 : 0]),
                    b = place_of(cells, view->route->items[i]);
        plane_set(&art->route, a.x + (b.x > a.x) - (b.x < a.x), a.y + (b.y > a.y) - (b.y < a.y));
        plane_set(&art->route, b.x, b.y);
    }
    for (const scene_end *end = view->ends; end <= &view->ends[END]; end++) {
        if (end->gap == NO_GAP || !plane_has(&art->route, place_of(cells, end->cell))) continue;
        const point gap = point_plus(place_of(cells, end->cell), side_moves[end->gap]);
        plane_set(&art->route, gap.x, gap.y);
    }
}

static place_kind wall_at(const lattice *art, point place)
{
    const unsigned side = place.x % 2 ? NORTH : WEST;
    const uint32_t after = cell_at(art->view, point_minus(place, side_moves[side]));
    const uint32_t before = cell_at(art->view, point_plus(place, side_moves[side]));
    const bool one = after != NO_CELL && shows_wall(art->view, after, side);
    const bool other = before != NO_CELL && shows_wall(art->view, before, side ^ 2);
    if ((one && is_bridge(art->view->board, after)) ||
        (other && is_bridge(art->view->board, before)))
        return BRIDGE_WALL;
    if (one != other && after != NO_CELL && before != NO_CELL) return DISPUTED_WALL;
    return one || other ? WALL : plane_has(&art->route, place) ? ROUTE : EMPTY;
}

static place_kind floor_at(const lattice *art, point place)
{
    const uint32_t cell = cell_at(art->view, place);
    if (cell == NO_CELL) return EMPTY;
    if (cell == art->view->ends[START].cell) return START_MARK;
    if (cell == art->view->ends[END].cell) return END_MARK;
    return is_closed(art->view->board, cell) ? CLOSED
           : plane_has(&art->route, place)   ? ROUTE
                                             : EMPTY;
}

static const char *corner_text(const lattice *art, point place)
{
    static const char *const joints[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                         "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    unsigned arms = 0;
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        const place_kind kind = wall_at(art, point_plus(place, side_moves[side]));
        if (kind != EMPTY && kind != ROUTE) arms |= 1U << side;
    }
    if (!art->view->blocks) return joints[arms];
    return arms || cell_at(art->view, point_plus(place, (point){1, 1})) != NO_CELL ? "██" : "  ";
}

static const char *place_text(const lattice *art, point place)
{
    static const char *const wide[] = {"   ", "───", "╌╌╌", "═══", " • ", "▒▒▒", " S ", " E "};
    static const char *const narrow[] = {" ", "│", "╎", "║", "•"};
    static const char *const blocks[] = {"  ", "██", "▓▓", "", "••", "▒▒", "S ", "E "};
    const bool odd_x = place.x % 2, odd_y = place.y % 2;
    if (!odd_x && !odd_y) return corner_text(art, place);
    if (odd_x && odd_y) return (art->view->blocks ? blocks : wide)[floor_at(art, place)];
    return (art->view->blocks ? blocks : odd_x ? wide : narrow)[wall_at(art, place)];
}

void write_text_art(sink *out, const scene *view)
{
    lattice art = {.view = view};
    if (!plane_create(&art.route, 2 * view->board->cells.width + 1,
                      2 * view->board->cells.height + 1)) {
        sink_out_of_memory(out);
        return;
    }
    if (view->style.title) sink_text(out, view->style.title), sink_text(out, "\n");
    if (view->route) mark_route(&art);
    for (point place = {0, 0}; place.y < art.route.height; place.y++) {
        for (place.x = 0; place.x < art.route.width; place.x++)
            sink_text(out, place_text(&art, place));
        sink_text(out, "\n");
    }
    if (view->style.caption) sink_text(out, view->style.caption), sink_text(out, "\n");
    plane_release(&art.route);
}
