/* A wall is any change of lightness, so it may be a line, a shadow or the edge of other ground. */
#include "vision/weave/looks.h"

#include "line/curve.h"
#include "line/polyline.h"

enum { FAINTEST_WALL = 24 }; /* levels */

/* Of the way from a corridor's middle to its wall. A dot or a drawn route stays within the first,
 * and the second keeps two of three looks clear of a route. */
static const double BEFORE_WALL = 0.7, ASIDE = 0.5;

/* Of a wall's usual contrast. A crossing with a side between the two may or may not be a bridge. */
static const double LEAST_WALL = 0.35, MOST_OPEN = 0.22;

static const double LIP = 0.45; /* cells from the middle */

/* Contrasts at each side. */
typedef struct {
    uint8_t mouth[SQUARE_SIDES]; /* of the two walls of a corridor that crosses it */
    uint8_t wall[SQUARE_SIDES];  /* where a straight wall would stand before it */
    uint8_t bend[SQUARE_SIDES];  /* anywhere on the way to it, as a round turn cuts the corner */
    uint8_t lip[SQUARE_SIDES];   /* as the mouth, but just within the cell */
    uint8_t whole[SQUARE_SIDES]; /* of the fainter end of a straight one */
} cell_look;

/* From `start` cells beyond a place to half a cell beyond it. */
static uint8_t contrast_along(const level_map *luma, const lattice *net, position at, unsigned side,
                              double start)
{
    const point move = side_moves[side];
    point ends[2];
    for (size_t i = 0; i < 2; i++) {
        const position p = position_along(at, (position){move.x, move.y}, i ? 0.5 : start);
        ends[i] =
            nearest_in_rect(net->bounds, pixel_at((position){tooth_at(net->lines[ACROSS], p.x),
                                                             tooth_at(net->lines[DOWN], p.y)}));
    }
    int32_t least = UINT8_MAX, most = 0;
    for (point p = ends[0];; p = point_plus(p, move)) {
        least = min_int(least, level_row(luma, p.y)[p.x]);
        most = max_int(most, level_row(luma, p.y)[p.x]);
        if (same_point(p, ends[1])) return (uint8_t)(most - least);
    }
}

static uint8_t contrast_of_mouth(const level_map *luma, const weave *woven, position at,
                                 unsigned side)
{
    const double start = BEFORE_WALL * woven->half;
    return (uint8_t)min_int(
        contrast_along(luma, &woven->grid, at, (side + 1) % SQUARE_SIDES, start),
        contrast_along(luma, &woven->grid, at, (side + 3) % SQUARE_SIDES, start));
}

bool has_broken_walls(const level_map *luma, const weave *woven, point cell, uint8_t mouths)
{
    if (__builtin_popcount(mouths) != 1) return false;
    const unsigned side = (unsigned)__builtin_ctz(mouths);
    const int32_t steps = (int32_t)ceil(LIP * woven->grid.lines[ACROSS].pitch);
    int32_t least = UINT8_MAX, most = 0;
    for (int32_t i = 0; i <= steps; i++) {
        const uint8_t contrast =
            contrast_of_mouth(luma, woven, towards_side(cell, side, LIP * i / steps), side);
        least = min_int(least, contrast), most = max_int(most, contrast);
    }
    return least < LEAST_WALL * most;
}

static cell_look look_at(const level_map *luma, const weave *woven, point cell)
{
    const lattice *net = &woven->grid;
    const double start = BEFORE_WALL * woven->half;
    cell_look look;
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        const unsigned right = (side + 1) % SQUARE_SIDES;
        int32_t walls[3];
        for (int32_t i = 0; i < 3; i++)
            walls[i] = contrast_along(
                luma, net, towards_side(cell, right, (i - 1) * ASIDE * woven->half), side, start);
        look.wall[side] =
            (uint8_t)clamp_int(walls[1], min_int(walls[0], walls[2]), max_int(walls[0], walls[2]));
        look.whole[side] = (uint8_t)min_int(walls[0], walls[2]);
        look.mouth[side] = contrast_of_mouth(luma, woven, towards_side(cell, side, 0.5), side);
        look.lip[side] = contrast_of_mouth(luma, woven, towards_side(cell, side, LIP), side);
        look.bend[side] = contrast_along(luma, net, centre_of(cell), side, -start);
    }
    return look;
}

typedef struct {
    int32_t mouth; /* the least that is one */
    int32_t wall;  /* the usual one */
} contrast_scale;

static contrast_scale measure_contrasts(const cell_look *looks, size_t count)
{
    double mouths[LEVELS] = {0}, walls[LEVELS] = {0};
    for (size_t i = 0; i < count; i++)
        for (unsigned side = 0; side < SQUARE_SIDES; side++)
            mouths[looks[i].mouth[side]]++;
    const int32_t cut = max_int(best_cut(mouths, 0), FAINTEST_WALL);
    for (size_t i = 0; i < count; i++)
        for (unsigned side = 0; side < SQUARE_SIDES; side++)
            walls[looks[i].wall[side]] +=
                looks[i].mouth[side] < cut && looks[i].mouth[side ^ 2] >= cut;
    memset(mouths, 0, (size_t)cut * sizeof *mouths);
    return (contrast_scale){
        max_int((int32_t)(LEAST_WALL * level_at_share(mouths, 0.5)), FAINTEST_WALL),
        level_at_share(walls, 0.5)};
}

static uint8_t sides_from(const uint8_t contrasts[SQUARE_SIDES], double least)
{
    unsigned sides = 0;
    for (unsigned side = 0; side < SQUARE_SIDES; side++)
        sides |= (unsigned)(contrasts[side] >= fmax(least, FAINTEST_WALL)) << side;
    return (uint8_t)sides;
}

static seen_cell classify_with(const cell_look *look, uint8_t mouths, contrast_scale scale)
{
    seen_cell cell = {CELL_FLOOR, mouths, sides_from(look->wall, LEAST_WALL * scale.wall), false};
    const uint8_t others = cell.mouths ^ SQUARE_WALLS;
    /* The strokes of a word or an arrow seldom make a whole wall. */
    cell.walls &= cell.mouths | sides_from(look->whole, LEAST_WALL * scale.wall);
    if (is_turn(cell.mouths)) {
        cell.is_round_turn = !(cell.walls & others);
        cell.walls |= sides_from(look->bend, LEAST_WALL * scale.wall) & others;
    }
    const bool is_faint = !others && sides_from(look->wall, MOST_OPEN * scale.wall) != cell.walls;
    if (__builtin_popcount(others & ~cell.walls) > (cell.mouths != 0))
        cell.kind = CELL_OUTSIDE;
    else if (!cell.mouths)
        cell.kind = CELL_CLOSED;
    else if (!others && are_bridge_walls(cell.walls | MAZEIMG_BRIDGE))
        cell.kind = CELL_BRIDGE;
    else if (is_faint || cell.mouths & cell.walls)
        cell.kind = CELL_UNCLEAR;
    return cell;
}

/* At a gap, the walls may stop a little short of the cell's side. */
static seen_cell classify(const cell_look *look, contrast_scale scale)
{
    const seen_cell cell = classify_with(look, sides_from(look->mouth, scale.mouth), scale);
    if (cell.kind != CELL_OUTSIDE || !cell.mouths) return cell;
    const seen_cell again =
        classify_with(look, cell.mouths | sides_from(look->lip, scale.mouth), scale);
    return again.kind == CELL_FLOOR ? again : cell;
}

seen_cell *see_cells(const level_map *luma, const weave *woven, size_t count)
{
    const lattice *net = &woven->grid;
    const size_t columns = (size_t)net->columns;
    cell_look *looks = calloc(count, sizeof *looks);
    seen_cell *cells = looks ? calloc(count, sizeof *cells) : NULL;
    for (size_t i = 0; cells && i < count; i++) {
        const point cell = count < columns * (size_t)net->rows
                               ? scattered_point((rect){0, 0, net->columns, net->rows}, (uint32_t)i)
                               : (point){(int32_t)(i % columns), (int32_t)(i / columns)};
        const position middle = {tooth_at(net->lines[ACROSS], cell.x + 0.5),
                                 tooth_at(net->lines[DOWN], cell.y + 0.5)};
        if (rect_contains(net->bounds, pixel_at(middle))) looks[i] = look_at(luma, woven, cell);
    }
    const contrast_scale scale = measure_contrasts(looks, cells ? count : 0);
    for (size_t i = 0; cells && i < count; i++)
        cells[i] = classify(&looks[i], scale);
    free(looks);
    return cells;
}
