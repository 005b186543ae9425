/* Reads a grid of a few repeated things: tiles, sprites, squared paper or typed text. Its cells are
 * grouped by their looks, and each likely meaning of those groups gives a sketch. */
#include "vision/readers/cell_grids.h"
#include "vision/readers/cell_ink.h"
#include "vision/shapes/morphology.h"

enum { FURTHEST_END = 3 }; /* cells beyond the last wall */

static const double MARK_BORDER = 0.12; /* of a cell, so that two rare ones stay apart */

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
        ok = ok && find_missed_ink(seen, task->sheet, groups, meaning);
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
