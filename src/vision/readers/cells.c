/* Reads a grid of a few repeated things: tiles, sprites, squared paper or typed text. Its cells are
 * grouped by their looks, and each likely meaning of those groups gives a sketch. */
#include "vision/readers/cell_grids.h"
#include "vision/shapes/morphology.h"

enum { FURTHEST_END = 3 /* cells beyond the last wall */, LEAST_LINE = 50 /* levels */ };

static const double MARK_BORDER = 0.12; /* of a cell, so that two rare ones stay apart */
static const double LINED = 0.7;        /* of a seam is as bold as a wall */

static rect cell_rect(const lattice *grid, size_t index, double border)
{
    const size_t row = index / (size_t)grid->columns, column = index % (size_t)grid->columns;
    const double x = (double)column, y = (double)row;
    return lattice_rect(grid, (position){x + border, y + border},
                        (position){x + 1 - border, y + 1 - border});
}

static bool is_lined(const canvas *sheet, const color_scheme *scheme, rect seam)
{
    const point move = {seam.width == 1, seam.width != 1};
    int32_t lined = 0;
    for (int32_t i = 0; i < longer_side(seam); i++) {
        int32_t most = 0;
        for (int32_t off = -1; off <= 1; off++) {
            const point p = {seam.x + i * move.y + off * move.x,
                             seam.y + i * move.x + off * move.y};
            most =
                max_int(most, tone_distance(tone_at(sheet, nearest_in_rect(canvas_rect(sheet), p)),
                                            scheme->floor));
        }
        lined += most > max_int(scheme->cut * 3 / 2, LEAST_LINE);
    }
    return lined >= LINED * longer_side(seam);
}

/* A line between two cells of plain floor is a wall that the groups have missed, unless most have
 * one. Then the board is ruled. */
static void paint_lined_seams(sketch *seen, const subject *task, const lattice *grid,
                              const sign_grid *text, uint8_t floor)
{
    const size_t columns = (size_t)text->columns;
    size_t seams = 0, lined = 0;
    for (size_t i = columns; i < columns * (size_t)text->rows; i++) {
        const rect cell = cell_rect(grid, i, 0);
        for (int axis = ACROSS; axis < AXES && cell.width && text->signs[i] == floor; axis++) {
            if (text->signs[i - (axis == ACROSS ? 1 : columns)] != floor) continue;
            const rect seam = {cell.x, cell.y, axis == ACROSS ? 1 : cell.width,
                               axis == ACROSS ? cell.height : 1};
            seams++;
            if (!is_lined(task->sheet, &seen->scheme, seam)) continue;
            lined++;
            plane_fill_rect(&seen->missed, seam, true);
        }
    }
    seen->ruled = (float)lined / (float)(seams + 1);
    if (3 * lined > seams) plane_fill_rect(&seen->missed, grid->bounds, false);
}

/* A few cells of nearly the walls' colour may be walls with a flaw. */
static void paint_wall_like_cells(sketch *seen, const cell_groups *groups,
                                  const sign_meaning *meaning)
{
    const sign_grid *text = &groups->text;
    for (size_t i = 0; i < (size_t)text->columns * (size_t)text->rows; i++) {
        const uint8_t sign = text->signs[i];
        if ((meaning->of[sign] == SIGN_FLOOR || meaning->of[sign] == SIGN_END) &&
            seen->scheme.cut > LEAST_LINE &&
            2 * tone_distance(groups->colors[sign], seen->scheme.wall) < seen->scheme.cut)
            plane_fill_rect(&seen->missed, cell_rect(&groups->grid, i, 0), true);
    }
}

/* Of several chains the shortest is the route, and the others are where a search has been. */
static size_t trail_sign(const sign_grid *text, const sign_meaning *meaning)
{
    uint32_t counts[MOST_SIGNS + 1] = {[MOST_SIGNS] = UINT32_MAX};
    size_t shortest = MOST_SIGNS;
    for (size_t i = 0; i < (size_t)text->columns * (size_t)text->rows; i++)
        counts[text->signs[i]]++;
    for (size_t sign = 0; sign < MOST_SIGNS; sign++)
        if (meaning->of[sign] == SIGN_TRAIL && counts[sign] < counts[shortest]) shortest = sign;
    return shortest;
}

/* A rare cell is floor, but a route should not need any other than its ends. */
static bool paint_cells(sketch *seen, const lattice *grid, const sign_grid *text,
                        const sign_meaning *meaning)
{
    plane *const planes[] = {&seen->walls, &seen->faint, &seen->rare, &seen->trail, &seen->missed};
    for (size_t i = 0; i < COUNT_OF(planes); i++)
        if (!plane_create(planes[i], grid->bounds.width, grid->bounds.height)) return false;
    const size_t trail = trail_sign(text, meaning);
    for (size_t i = 0; i < (size_t)text->columns * (size_t)text->rows; i++) {
        const sign_role role = meaning->of[text->signs[i]];
        const rect cell = cell_rect(grid, i, 0);
        if (role == SIGN_WALL) plane_fill_rect(&seen->walls, cell, true);
        if (role == SIGN_END) plane_fill_rect(&seen->faint, cell, true);
        if (role == SIGN_END) plane_fill_rect(&seen->rare, cell_rect(grid, i, MARK_BORDER), true);
        if (text->signs[i] == trail) plane_fill_rect(&seen->trail, cell, true);
    }
    return true;
}

static double share_of_sign(const sign_grid *text, rect cells, uint8_t sign)
{
    double count = 0;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++)
        for (int32_t x = cells.x; x < cells.x + cells.width; x++)
            count += text->signs[y * text->columns + x] == sign;
    return count / fmax(rect_area(cells), 1);
}

/* The box round the largest crowd of the usual wall, and the other walls that lie next to it. */
static bool find_walls_box(const sign_grid *text, const sign_meaning *meaning, rect *box)
{
    plane usual;
    regions crowds = {0};
    if (!plane_create(&usual, text->columns, text->rows)) return false;
    for (int32_t i = 0; i < text->columns * text->rows; i++)
        if (text->signs[i] == meaning->usual_wall)
            plane_set(&usual, i % text->columns, i / text->columns);
    grow_square(&usual, 1);
    const bool ok = find_regions(&crowds, &usual, JOIN_AT_CORNERS);
    region largest = {.area = 0};
    for (size_t i = 0; ok && i < crowds.count; i++)
        if (crowds.items[i].area > largest.area) largest = crowds.items[i];
    for (int32_t i = 0; i < text->columns * text->rows; i++) {
        const rect cell = {i % text->columns, i / text->columns, 1, 1};
        if (meaning->of[text->signs[i]] == SIGN_WALL &&
            rect_contains(largest.box, rect_corner(cell)))
            *box = rect_union(*box, cell);
    }
    regions_release(&crowds);
    plane_release(&usual);
    return ok;
}

/* The board is its walls, and the rows of plain floor from there to a rare cell. */
static bool find_board(const sign_grid *text, const sign_meaning *meaning, rect *board)
{
    const rect whole = {0, 0, text->columns, text->rows};
    const bool ok = find_walls_box(text, meaning, board);
    for (int32_t i = 0; ok && i < whole.width * whole.height; i++) {
        const rect wider = rect_union(*board, (rect){i % whole.width, i / whole.width, 1, 1});
        if (meaning->of[text->signs[i]] != SIGN_END || rect_area(wider) == rect_area(*board) ||
            max_int(wider.width - board->width, wider.height - board->height) > FURTHEST_END)
            continue;
        const double added = share_of_sign(text, wider, meaning->usual_floor) * rect_area(wider) -
                             share_of_sign(text, *board, meaning->usual_floor) * rect_area(*board);
        if (added > 0.6 * (rect_area(wider) - rect_area(*board))) *board = wider;
    }
    return ok;
}

static bool sketch_meanings(const subject *task, const cell_groups *groups, sketch_list *out)
{
    const lattice *grid = &groups->grid;
    meaning_list meanings = {.count = 0};
    bool ok = guess_meanings(&groups->text, &meanings);
    for (size_t i = 0; ok && i < meanings.count; i++) {
        const sign_meaning *meaning = &meanings.items[i];
        const tone floor = groups->colors[meaning->usual_floor],
                   wall = groups->colors[meaning->usual_wall];
        const color_scheme scheme = {floor, wall, tone_distance(floor, wall) / 2, 0};
        if (!suits_ink(&scheme, task->ink)) continue;
        sketch *seen = add_sketch(out, READER_CELLS, scheme, NULL);
        seen->corridor = (int32_t)fmin(grid->lines[ACROSS].pitch, grid->lines[DOWN].pitch);
        seen->misfit = (float)groups->misfit;
        seen->outdone = (float)(1 - meaning->merit / meanings.items[0].merit);
        rect board = {0};
        ok = paint_cells(seen, grid, &groups->text, meaning) &&
             find_board(&groups->text, meaning, &board);
        seen->board = lattice_rect(grid, (position){board.x, board.y},
                                   (position){board.x + board.width, board.y + board.height});
        if (ok) paint_lined_seams(seen, task, grid, &groups->text, meaning->usual_floor);
        if (ok) paint_wall_like_cells(seen, groups, meaning);
    }
    return ok;
}

bool read_cells(const subject *task, sketch_list *out)
{
    cell_groups grids[MOST_GRIDS] = {{.misfit = 0}};
    bool ok = find_cell_grids(grids, task);
    for (size_t i = 0; i < MOST_GRIDS; i++) {
        ok = ok && (!grids[i].text.signs || sketch_meanings(task, &grids[i], out));
        free(grids[i].text.signs);
    }
    return ok;
}
