#include "vision/readers/cell_ink.h"

#include "vision/readers/cell_board.h"

enum { LEAST_CUT = 50, BOLD_LINE = 70 }; /* levels */

static const double LETTER_HEIGHT = 1.4; /* widths */

static void paint_strokes(plane *strokes, const level_map *luma, rect cell, int32_t usual)
{
    for (int32_t y = cell.y; y < cell.y + cell.height; y++)
        for (int32_t x = cell.x; x < cell.x + cell.width; x++)
            if (abs(level_row(luma, y)[x] - usual) > BOLD_LINE) plane_set(strokes, x, y);
}

/* A route that is drawn already is long too, but seldom touches a wall. And small letters, which
 * are higher than wide, run together along their row. */
static bool keep_long_strokes(sketch *seen, position pitch)
{
    const double widest = pitch.y > LETTER_HEIGHT * pitch.x ? INFINITY : pitch.x - 1;
    regions strokes;
    const bool found = find_regions(&strokes, &seen->missed, JOIN_AT_SIDES);
    bool *chosen = calloc(strokes.count + 1, sizeof *chosen);
    uint32_t *contacts = calloc(strokes.count + 1, sizeof *contacts);
    const bool ok = found && chosen && contacts;
    for (size_t i = 0; ok && i < strokes.run_count; i++) {
        const run each = strokes.runs[i];
        const point beside[] = {{each.from - 1, each.y},
                                {each.to, each.y},
                                {each.from, each.y - 1},
                                {each.from, each.y + 1}};
        for (size_t side = 0; side < COUNT_OF(beside); side++)
            contacts[each.region] += plane_has(&seen->walls, beside[side]);
    }
    for (size_t i = 0; ok && i < strokes.count; i++)
        chosen[i] =
            (strokes.items[i].box.width >= widest || strokes.items[i].box.height >= pitch.y - 1) &&
            contacts[i] * 3 * fmin(pitch.x, pitch.y) >= outline_length(&strokes.items[i]);
    plane_fill_rect(&seen->missed, plane_rect(&seen->missed), false);
    if (ok) paint_regions(&seen->missed, (point){0, 0}, &strokes, chosen);
    free(chosen), free(contacts);
    regions_release(&strokes);
    return ok;
}

/* A cell of nearly the walls' colour may be a wall with a flaw. */
static bool is_like_wall(const sketch *seen, sign_role role, tone color)
{
    return (role == SIGN_FLOOR || role == SIGN_END) && seen->scheme.cut > LEAST_CUT &&
           2 * tone_distance(color, seen->scheme.wall) < seen->scheme.cut;
}

bool find_missed_ink(sketch *seen, const canvas *sheet, const cell_groups *groups,
                     const sign_meaning *meaning)
{
    const lattice *grid = &groups->grid;
    const uint8_t *signs = groups->text.signs;
    const size_t count = (size_t)grid->columns * (size_t)grid->rows;
    for (size_t i = 0; seen->ruled < RULED && i < count; i++)
        if (meaning->of[signs[i]] != SIGN_WALL && meaning->of[signs[i]] != SIGN_END)
            paint_strokes(&seen->missed, &sheet->channels[LUMA], cell_rect(grid, i, 0),
                          groups->colors[signs[i]].of[LUMA]);
    if (!keep_long_strokes(seen, (position){grid->lines[ACROSS].pitch, grid->lines[DOWN].pitch}))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!groups->is_patterned[signs[i]] &&
            is_like_wall(seen, meaning->of[signs[i]], groups->colors[signs[i]]))
            plane_fill_rect(&seen->missed, cell_rect(grid, i, 0), true);
    return true;
}
