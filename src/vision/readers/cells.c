/* Reads a grid of a few repeated things: tiles, sprites, squared paper or typed text. Its cells are
 * grouped by their looks, and each likely meaning of those groups gives a sketch. */
#include "vision/readers/captions.h"
#include "vision/readers/cell_board.h"
#include "vision/readers/cell_grids.h"
#include "vision/readers/cell_ink.h"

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

/* One letter may fall into two groups, if it stands on other pixels in every second row. */
static bool is_like_trail(const cell_groups *groups, const sign_meaning *meaning, size_t sign,
                          size_t trail)
{
    const tone color = groups->colors[trail];
    return sign == trail || (groups->is_patterned[sign] && groups->is_patterned[trail] &&
                             3 * tone_distance(groups->colors[sign], color) <
                                 tone_distance(groups->colors[meaning->usual_floor], color));
}

/* A rare cell is floor, but a route should not need any other than its ends. */
static bool paint_cells(sketch *seen, const cell_groups *groups, const sign_meaning *meaning)
{
    const lattice *grid = &groups->grid;
    const sign_grid *text = &groups->text;
    plane *const planes[] = {&seen->walls, &seen->faint,  &seen->rare,
                             &seen->trail, &seen->missed, &seen->plain};
    for (size_t i = 0; i < COUNT_OF(planes); i++)
        if (!plane_create(planes[i], grid->bounds.width, grid->bounds.height)) return false;
    const size_t trail = trail_sign(text, meaning), paper = paper_sign(text);
    /* The strokes of a floor's letters, and of captions, are no things. */
    const bool is_text =
        groups->is_patterned[meaning->usual_floor] || groups->is_patterned[meaning->usual_wall];
    for (size_t i = 0; i < (size_t)text->columns * (size_t)text->rows; i++) {
        const sign_role role = meaning->of[text->signs[i]];
        const rect cell = cell_rect(grid, i, 0);
        if (role == SIGN_WALL) plane_fill_rect(&seen->walls, cell, true);
        if (role == SIGN_WALL ||
            (is_text && (text->signs[i] == meaning->usual_floor || text->signs[i] == paper)))
            plane_fill_rect(&seen->plain, cell, true);
        if (role == SIGN_END) plane_fill_rect(&seen->faint, cell, true);
        if (role == SIGN_END) plane_fill_rect(&seen->rare, cell_rect(grid, i, MARK_BORDER), true);
        if (role == SIGN_TRAIL && is_like_trail(groups, meaning, text->signs[i], trail))
            plane_fill_rect(&seen->trail, cell, true);
    }
    return true;
}

/* The paper round a board would pass for a long corridor, or for its usual floor. */
static bool guess_on_board(const cell_groups *groups, meaning_list *meanings)
{
    const rect board = groups->board;
    const size_t width = (size_t)board.width;
    const sign_grid text = {board.width, board.height, malloc(width * (size_t)board.height)};
    for (int32_t y = 0; text.signs && y < board.height; y++)
        memcpy(text.signs + (size_t)y * width,
               &groups->text.signs[(board.y + y) * groups->text.columns + board.x], width);
    const bool ok = text.signs && guess_meanings(&text, meanings);
    const uint8_t paper = paper_sign(&groups->text);
    for (size_t i = 0; i < meanings->count; i++)
        if (meanings->items[i].of[paper] != SIGN_WALL) meanings->items[i].of[paper] = SIGN_FLOOR;
    free(text.signs);
    return ok;
}

/* A panel beside the board would swallow a mark of its own hue. */
static void leave_out_surround(plane *plain, rect board)
{
    plane_invert(plain);
    plane_keep_rect(plain, board);
    plane_invert(plain);
}

static bool sketch_meanings(const subject *task, const cell_groups *groups, sketch_list *out)
{
    const lattice *grid = &groups->grid;
    meaning_list meanings = {.count = 0};
    bool ok = guess_on_board(groups, &meanings);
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
        ok = paint_cells(seen, groups, meaning) && find_board(seen, task->sheet, groups, meaning) &&
             find_missed_ink(seen, task->sheet, groups, meaning);
        if (ok) leave_out_surround(&seen->plain, seen->board);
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
