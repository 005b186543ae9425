#include "vision/readers/cell_ink.h"

enum { LEAST_LINE = 50, BOLD_LINE = 70 }; /* levels */

static const double LINED = 0.7;  /* of a seam is as bold as a wall */
static const double RULED = 0.75; /* of the seams are lined */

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

static float share_of_lined_seams(const sketch *seen, const canvas *sheet,
                                  const cell_groups *groups, uint8_t floor)
{
    const sign_grid *text = &groups->text;
    const size_t columns = (size_t)text->columns;
    float seams = 1, lined = 0;
    for (size_t i = columns; i < columns * (size_t)text->rows; i++) {
        const rect cell = cell_rect(&groups->grid, i, 0);
        for (int axis = ACROSS; axis < AXES && cell.width && text->signs[i] == floor; axis++) {
            if (text->signs[i - (axis == ACROSS ? 1 : columns)] != floor) continue;
            const rect seam = {cell.x, cell.y, axis == ACROSS ? 1 : cell.width,
                               axis == ACROSS ? cell.height : 1};
            seams++;
            lined += is_lined(sheet, &seen->scheme, seam);
        }
    }
    return lined / seams;
}

static void paint_strokes(plane *strokes, const level_map *luma, rect cell, int32_t usual)
{
    for (int32_t y = cell.y; y < cell.y + cell.height; y++)
        for (int32_t x = cell.x; x < cell.x + cell.width; x++)
            if (abs(level_row(luma, y)[x] - usual) > BOLD_LINE) plane_set(strokes, x, y);
}

/* A route that is drawn already is long too, but seldom touches a wall. */
static bool keep_long_strokes(sketch *seen, double pitch)
{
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
        chosen[i] = longer_side(strokes.items[i].box) >= pitch - 1 &&
                    contacts[i] * 3 * pitch >= outline_length(&strokes.items[i]);
    plane_fill_rect(&seen->missed, plane_rect(&seen->missed), false);
    if (ok) paint_regions(&seen->missed, (point){0, 0}, &strokes, chosen);
    free(chosen), free(contacts);
    regions_release(&strokes);
    return ok;
}

/* A cell of nearly the walls' colour may be a wall with a flaw. */
static bool is_like_wall(const sketch *seen, sign_role role, tone color)
{
    return (role == SIGN_FLOOR || role == SIGN_END) && seen->scheme.cut > LEAST_LINE &&
           2 * tone_distance(color, seen->scheme.wall) < seen->scheme.cut;
}

bool find_missed_ink(sketch *seen, const canvas *sheet, const cell_groups *groups,
                     const sign_meaning *meaning)
{
    const lattice *grid = &groups->grid;
    const uint8_t *signs = groups->text.signs;
    const size_t count = (size_t)grid->columns * (size_t)grid->rows;
    seen->ruled = share_of_lined_seams(seen, sheet, groups, meaning->usual_floor);
    for (size_t i = 0; seen->ruled < RULED && i < count; i++)
        if (meaning->of[signs[i]] != SIGN_WALL)
            paint_strokes(&seen->missed, &sheet->channels[LUMA], cell_rect(grid, i, 0),
                          groups->colors[signs[i]].of[LUMA]);
    if (!keep_long_strokes(seen, fmin(grid->lines[ACROSS].pitch, grid->lines[DOWN].pitch)))
        return false;
    for (size_t i = 0; i < count; i++)
        if (is_like_wall(seen, meaning->of[signs[i]], groups->colors[signs[i]]))
            plane_fill_rect(&seen->missed, cell_rect(grid, i, 0), true);
    return true;
}
