#include "vision/readers/lattice.h"

lattice lattice_over(const comb lines[AXES], rect box, rect bounds)
{
    lattice grid = {{lines[ACROSS], lines[DOWN]}, 0, 0, bounds};
    for (int axis = ACROSS; axis < AXES; axis++) {
        comb *teeth = &grid.lines[axis];
        const int32_t first = axis == ACROSS ? box.x : box.y,
                      end = first + (axis == ACROSS ? box.width : box.height);
        teeth->phase = tooth_at(*teeth, floor((first - teeth->phase) / teeth->pitch));
        *(axis == ACROSS ? &grid.columns : &grid.rows) =
            (int32_t)ceil((end - teeth->phase) / teeth->pitch);
    }
    return grid;
}

rect lattice_rect(const lattice *grid, position from, position to)
{
    const int32_t x = (int32_t)floor(tooth_at(grid->lines[ACROSS], from.x) + 0.5),
                  y = (int32_t)floor(tooth_at(grid->lines[DOWN], from.y) + 0.5);
    return rect_overlap(grid->bounds,
                        (rect){x, y, (int32_t)floor(tooth_at(grid->lines[ACROSS], to.x) + 0.5) - x,
                               (int32_t)floor(tooth_at(grid->lines[DOWN], to.y) + 0.5) - y});
}

rect cell_rect(const lattice *grid, size_t index, double border)
{
    const size_t row = index / (size_t)grid->columns, column = index % (size_t)grid->columns;
    const double x = (double)column, y = (double)row;
    return lattice_rect(grid, (position){x + border, y + border},
                        (position){x + 1 - border, y + 1 - border});
}

static bool find_line_pitch(const profile *along, comb *teeth)
{
    likeness alike;
    if (!likeness_create(&alike, along->length)) return false;
    add_likeness(&alike, along);
    *teeth = find_pitch(&alike, PITCH_OF_LINES);
    free(alike.sums);
    return true;
}

/* Each axis at its own pitch; and both at the clearer one's, since cells are mostly square. */
bool find_spacings(const profile along[AXES], comb spacings[MOST_SPACINGS][AXES], size_t *count)
{
    comb across, down;
    *count = 0;
    if (!find_line_pitch(&along[ACROSS], &across) || !find_line_pitch(&along[DOWN], &down))
        return false;
    if (fmax(across.strength, down.strength) < LEAST_STRENGTH) return true;
    const double oblong = fmax(across.pitch, down.pitch) / fmax(fmin(across.pitch, down.pitch), 1);
    if (oblong <= MOST_OBLONG) {
        spacings[0][ACROSS] = across, spacings[0][DOWN] = down;
        ++*count;
    }
    if (oblong > 1.03) {
        spacings[*count][ACROSS] = spacings[*count][DOWN] =
            across.strength > down.strength ? across : down;
        ++*count;
    }
    return true;
}
