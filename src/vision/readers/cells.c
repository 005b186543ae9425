/* Reads a grid of a few repeated things: tiles, sprites, squared paper or typed text. Its cells are
 * grouped by their looks, and each likely meaning of those groups gives a sketch. */
#include "vision/readers/captions.h"
#include "vision/readers/cell_board.h"
#include "vision/readers/cell_grids.h"
#include "vision/readers/cell_ink.h"

enum { SKETCHED_GRIDS = 2 };
enum { NEARLY_WHITE = 30, NEARLY_BLACK = 75 }; /* levels from each */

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

static uint64_t signs_near_grey(const cell_groups *groups, int32_t luma, int32_t within)
{
    uint64_t signs = 0;
    for (size_t sign = 0; sign < MOST_SIGNS; sign++)
        if (!groups->is_patterned[sign] &&
            tone_distance(groups->colors[sign], (tone){{luma, NEUTRAL, NEUTRAL}}) <= within)
            signs |= UINT64_C(1) << sign;
    return signs;
}

/* The paper round a board would pass for a long corridor, or for its usual floor. */
static bool guess_on_board(const cell_groups *groups, meaning_list *meanings)
{
    const rect board = groups->board;
    const size_t width = (size_t)board.width;
    const sign_grid text = {board.width, board.height, malloc(width * (size_t)board.height),
                            signs_near_grey(groups, UINT8_MAX, NEARLY_WHITE),
                            signs_near_grey(groups, 0, NEARLY_BLACK)};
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

/* A panel beside the board would swallow a mark of its own hue. A rare cell that stands alone
 * stays, since the maze may prove larger than the board. */
static void leave_out_surround(sketch *seen, const cell_groups *groups, const sign_meaning *meaning)
{
    const sign_grid *text = &groups->text;
    plane_invert(&seen->plain);
    plane_keep_rect(&seen->plain, seen->board);
    for (int32_t i = 0; i < text->columns * text->rows; i++)
        if (meaning->of[text->signs[i]] == SIGN_END &&
            count_ends(text, meaning, (rect){i % text->columns - 1, i / text->columns - 1, 3, 3}) ==
                1)
            plane_fill_rect(&seen->plain, cell_rect(&groups->grid, (size_t)i, MARK_BORDER), true);
    plane_invert(&seen->plain);
}

static bool sketch_meanings(const subject *task, const cell_groups *groups,
                            const meaning_list *meanings, sketch_list *out)
{
    const lattice *grid = &groups->grid;
    bool ok = true;
    for (size_t i = 0; ok && i < meanings->count; i++) {
        const sign_meaning *meaning = &meanings->items[i];
        const tone floor = groups->colors[meaning->usual_floor],
                   wall = groups->colors[meaning->usual_wall];
        const color_scheme scheme = {floor, wall, tone_distance(floor, wall) / 2, 0};
        if (!suits_ink(&scheme, task->ink)) continue;
        sketch *seen = add_sketch(out, READER_CELLS, scheme, NULL);
        seen->corridor = (int32_t)fmin(grid->lines[ACROSS].pitch, grid->lines[DOWN].pitch);
        seen->misfit = (float)groups->misfit;
        seen->outdone = (float)(1 - meaning->merit / meanings->items[0].merit);
        ok = paint_cells(seen, groups, meaning) && find_board(seen, task->sheet, groups, meaning) &&
             find_missed_ink(seen, task->sheet, groups, meaning);
        if (ok) leave_out_surround(seen, groups, meaning);
    }
    return ok;
}

/* Cells of a wrong size may repeat about as well as the true ones, but make far less of a maze. */
static double worth_of(const cell_groups *groups, const meaning_list *meanings)
{
    const comb *lines = groups->grid.lines;
    return meanings->items[0].merit * lines[ACROSS].pitch * lines[DOWN].pitch /
           pow(groups->cost, 2);
}

bool read_cells(const subject *task, sketch_list *out)
{
    cell_groups grids[MOST_GRIDS] = {{.misfit = 0}};
    meaning_list meanings[MOST_GRIDS] = {{.count = 0}};
    double worths[MOST_GRIDS] = {0};
    bool ok = find_cell_grids(grids, task);
    for (size_t i = 0; ok && i < MOST_GRIDS && grids[i].text.signs; i++) {
        ok = guess_on_board(&grids[i], &meanings[i]);
        worths[i] = worth_of(&grids[i], &meanings[i]);
    }
    for (size_t turn = 0; ok && turn < SKETCHED_GRIDS; turn++) {
        size_t best = 0;
        for (size_t i = 1; i < MOST_GRIDS; i++)
            if (worths[i] > worths[best]) best = i;
        ok = worths[best] == 0 || sketch_meanings(task, &grids[best], &meanings[best], out);
        worths[best] = 0;
    }
    for (size_t i = 0; i < MOST_GRIDS; i++)
        free(grids[i].text.signs);
    return ok;
}
