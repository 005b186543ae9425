#include "vision/extract/trace.h"

#include "vision/extract/sides.h"
#include "vision/shapes/widths.h"

/* Where a side is probed, in corridors from its middle. */
static const double PROBES[] = {-0.22, 0, 0.22};

static const double MOST_OBLONG = 2.5; /* a cell's length over its width */
static const double MOST_SLANT = 0.12; /* corridors, between a wall's first and last probe */

/* Of the cells and sides may be unclear, from an arrow or a smudge. More, and the lattice is wrong.
 */
static const double MOST_UNCLEAR = 0.01;

static const double MOST_OFFSET = 0.25; /* of a cell, between a wall and its line */

static const double LEAST_TURN = 0.02; /* a sine, from which an upright box would misplace cells */

enum { LEAST_CELLS = 6 }; /* with fewer, a few probes can miss all that is there */

typedef struct {
    const floor_plan *plan;
    projection map;
    plane walls; /* upright */
    wall_lines columns, rows;
    size_t unclear;
} tracing;

static position cell_middle(const tracing *sheet, point cell)
{
    return (position){line_at(&sheet->columns, cell.x + 0.5), line_at(&sheet->rows, cell.y + 0.5)};
}

static bool is_inked(const tracing *sheet, position at)
{
    return plane_has(&sheet->walls, (point){(int32_t)at.x, (int32_t)at.y});
}

/* A cell of a pattern may be filled, but no cell is partly so. */
static bool is_filled(tracing *sheet, point cell)
{
    const position middle = cell_middle(sheet, cell);
    size_t inked = 0, all = 0;
    for (size_t i = 0; i < COUNT_OF(PROBES); i++)
        for (size_t j = 0; j < COUNT_OF(PROBES); j++, all++)
            inked += is_inked(sheet, (position){middle.x + PROBES[i] * sheet->columns.corridor,
                                                middle.y + PROBES[j] * sheet->rows.corridor});
    sheet->unclear += inked > 1 && inked < all - 1;
    return 2 * inked > all;
}

/* Walks from the cell's middle to that of its neighbour, along each probe. */
static bool is_walled(tracing *sheet, point cell, unsigned side)
{
    const position middle = cell_middle(sheet, cell);
    const point move = side_moves[side];
    const wall_lines *along = move.x ? &sheet->columns : &sheet->rows;
    const int32_t length = (int32_t)along->pitch;
    size_t blocked = 0;
    int32_t nearest = length, furthest = 0;
    for (size_t i = 0; i < COUNT_OF(PROBES); i++) {
        const point from = {(int32_t)(middle.x + move.y * PROBES[i] * sheet->columns.corridor),
                            (int32_t)(middle.y + move.x * PROBES[i] * sheet->rows.corridor)};
        const int32_t clear = clear_run(&sheet->walls, from, move, length);
        blocked += clear < length;
        nearest = min_int(nearest, clear);
        furthest = max_int(furthest, clear);
    }
    sheet->unclear +=
        blocked > 0 &&
        (blocked < COUNT_OF(PROBES) ||
         furthest - nearest > MOST_SLANT * (move.x ? sheet->rows : sheet->columns).corridor + 1 ||
         fabs(nearest - along->corridor / 2) > MOST_OFFSET * length + 1);
    return 2 * blocked > COUNT_OF(PROBES);
}

static point in_picture(const tracing *sheet, point cell)
{
    const position at = project(&sheet->map, cell_middle(sheet, cell));
    return (point){(int32_t)floor(at.x), (int32_t)floor(at.y)};
}

static void read_cells(tracing *sheet, maze *board)
{
    const grid *cells = &board->cells;
    for (uint32_t cell = 0; cell < cells->count; cell++)
        if (is_filled(sheet, grid_point_of(cells, cell))) board->walls[cell] |= RESERVED;
    for (uint32_t cell = 0; cell < cells->count; cell++) {
        uint32_t next[MOST_SIDES];
        grid_neighbours(cells, cell, next);
        for (unsigned side = EAST; side <= SOUTH; side++)
            if (next[side] != NO_CELL &&
                !((board->walls[cell] | board->walls[next[side]]) & RESERVED) &&
                !is_walled(sheet, grid_point_of(cells, cell), side))
                set_wall(board, cell, side, next[side], false);
    }
}

/* Beyond the outline, or in a dent of it: off the maze's floor, and open to the lattice's edge. */
static bool is_page(const tracing *sheet, const maze *board, uint32_t cell)
{
    const point at = grid_point_of(&board->cells, cell), p = in_picture(sheet, at);
    if (!sheet->plan->inside.words || plane_has(&sheet->plan->main, p)) return false;
    const position middle = cell_middle(sheet, at);
    const int32_t reach = (int32_t)fmax(sheet->columns.pitch, sheet->rows.pitch);
    for (size_t side = 0; side < SQUARE_SIDES; side++)
        if (grid_cell_at(&board->cells, point_plus(at, side_moves[side])) == NO_CELL &&
            clear_run(&sheet->walls, (point){(int32_t)middle.x, (int32_t)middle.y},
                      side_moves[side], reach) == reach)
            return true;
    return !plane_has(&sheet->plan->inside, p);
}

static void mask_out(maze *board, uint32_t cell)
{
    uint32_t next[MOST_SIDES];
    for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;)
        if (next[side] != NO_CELL) set_wall(board, cell, side, next[side], true);
    board->walls[cell] |= ABSENT;
    board->masked = true;
}

/* The page round a shaped maze, and all that is open to it. */
static bool mask_out_page(const tracing *sheet, maze *board)
{
    index_list waiting = {0};
    bool ok = true;
    for (uint32_t cell = 0; ok && cell < board->cells.count; cell++)
        if (is_page(sheet, board, cell)) ok = index_list_push(&waiting, cell);
    while (ok && waiting.count) {
        const uint32_t cell = waiting.items[--waiting.count];
        uint32_t next[MOST_LINKS];
        for (unsigned i = maze_links(board, cell, next); ok && i-- > 0;)
            if (!plane_has(&sheet->plan->main,
                           in_picture(sheet, grid_point_of(&board->cells, next[i]))))
                ok = index_list_push(&waiting, next[i]);
        mask_out(board, cell);
    }
    free(waiting.items);
    return ok;
}

/* The outer wall is closed in a maze file whatever is seen, but it must keep to the lattice too. */
static void inspect_border(tracing *sheet, const maze *board)
{
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;)
            if (next[side] == NO_CELL && !(board->walls[cell] & (ABSENT | RESERVED)))
                is_walled(sheet, grid_point_of(&board->cells, cell), side);
    }
}

static bool fit_lattice(tracing *sheet, const plane *ink)
{
    if (!rectify(&sheet->walls, ink, &sheet->map)) return false;
    const int32_t wall = usual_wall(&sheet->walls, plane_rect(&sheet->walls));
    return find_wall_lines(&sheet->walls, true, wall, &sheet->columns) &&
           find_wall_lines(&sheet->walls, false, wall, &sheet->rows);
}

static bool is_clear_enough(const tracing *sheet, const grid *cells)
{
    const double oblong = sheet->columns.pitch / sheet->rows.pitch;
    return cells->count >= LEAST_CELLS && fmax(oblong, 1 / oblong) <= MOST_OBLONG &&
           (double)sheet->unclear <= MOST_UNCLEAR * 3 * cells->count;
}

/* `map` says where the lattice lies in `ink`. */
static mazeimg_status trace_within(mazeimg_context *context, const floor_plan *plan,
                                   const plane *ink, projection map, traced_maze *traced)
{
    tracing sheet = {.plan = plan, .map = map};
    grid cells;
    mazeimg_status status = status_of_allocation(context, fit_lattice(&sheet, ink));
    if (status == MAZEIMG_OK)
        status =
            grid_init(context, &cells, MAZEIMG_GRID_SQUARE, sheet.columns.cells, sheet.rows.cells);
    maze *board = status == MAZEIMG_OK ? maze_new(&cells) : NULL;
    if (board) read_cells(&sheet, board);
    if (status == MAZEIMG_OK)
        status = status_of_allocation(context, board && mask_out_page(&sheet, board));
    if (status == MAZEIMG_OK) inspect_border(&sheet, board);
    if (status == MAZEIMG_OK && is_clear_enough(&sheet, &cells))
        *traced = (traced_maze){board, map, sheet.columns, sheet.rows, sheet.unclear};
    else
        mazeimg_maze_free(board);
    plane_release(&sheet.walls);
    return status;
}

/* Of a row or column is ink, at least, where the outer wall runs. */
static const double RIM_SHARE = 0.25;

/* The walls within the outline. A plan read the short way has only its floor, whose rim they are.
 */
static bool isolate_ink(const floor_plan *plan, plane *ink)
{
    if (plan->walls.words) {
        if (!plane_copy(ink, &plan->walls)) return false;
        if (plan->inside.words) plane_intersect(ink, &plan->inside);
        return true;
    }
    if (!plane_create(ink, plan->floor.width, plan->floor.height)) return false;
    plane_fill_rect(ink, plan->box, true);
    plane_subtract(ink, &plan->floor);
    return true;
}

static bool is_rim(const plane *ink, point from, point move, int32_t length)
{
    int32_t inked = 0;
    for (int32_t i = 0; i < length; i++, from = point_plus(from, move))
        inked += plane_has(ink, from);
    return inked >= RIM_SHARE * length;
}

/* Leaves out words and arrows that hang on the outer wall. */
static rect trimmed(const plane *ink, rect whole)
{
    rect box = whole;
    const point right = {1, 0}, down = {0, 1};
    while (box.height > 1 && !is_rim(ink, rect_corner(box), right, box.width))
        box.y++, box.height--;
    while (box.height > 1 && !is_rim(ink, (point){box.x, box.y + box.height - 1}, right, box.width))
        box.height--;
    while (box.width > 1 && !is_rim(ink, rect_corner(box), down, box.height))
        box.x++, box.width--;
    while (box.width > 1 && !is_rim(ink, (point){box.x + box.width - 1, box.y}, down, box.height))
        box.width--;
    return 2 * box.width > whole.width && 2 * box.height > whole.height ? box : whole;
}

/* The floor shows a maze's sides also where its outer wall is lost in a dark table. */
static bool find_turned_floor(const floor_plan *plan, projection *map)
{
    return plan->main.words && plane_bounds(&plan->main).width &&
           projection_of_sides(&plan->main, plan->wall, map) &&
           fmax(fabs(map->across.y) / map->size.x, fabs(map->down.x) / map->size.y) > LEAST_TURN;
}

/* Unless it is turned, as it stands first, since trimming it or finding its corners would mistake a
 * shaped maze. */
mazeimg_status trace_lattice(mazeimg_context *context, const floor_plan *plan, traced_maze *traced)
{
    plane ink;
    projection maps[5];
    size_t count = 0;
    if (!isolate_ink(plan, &ink)) return out_of_memory(context);
    const rect box = plane_bounds(&ink);
    if (box.width) {
        count += find_turned_floor(plan, &maps[count]);
        maps[count++] = projection_of_box(box);
        maps[count++] = projection_of_corners(&ink);
        maps[count++] = projection_of_box(trimmed(&ink, box));
        count += projection_of_sides(&ink, 0, &maps[count]);
    }
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && !traced->board && i < count; i++)
        status = trace_within(context, plan, &ink, maps[i], traced);
    plane_release(&ink);
    return status;
}

point pixel_of_cell(const traced_maze *traced, point cell)
{
    return in_picture(
        &(tracing){.map = traced->map, .columns = traced->columns, .rows = traced->rows}, cell);
}
