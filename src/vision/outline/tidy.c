#include "vision/outline/tidy.h"

#include "vision/shapes/morphology.h"

enum { FEWEST_FLOATING = 5 };

/* In corridors. */
static const double WIDEST_CRACK = 0.25, WIDEST_STROKE = 0.4, SHORTEST_WALL = 0.35;
static const double LARGEST_LETTER = 0.78, LONGEST_WORD = 4;
static const double MID_CORRIDOR = 0.65, LONGEST_STEP = 0.6;

/* A wall that stands alone is a post, a straight piece, or spans a corridor both ways. */
static bool is_loose(const region *piece, const tidy_walls *tidy)
{
    const int32_t width = shorter_side(piece->box), length = longer_side(piece->box);
    const double letter = LARGEST_LETTER * tidy->corridor;
    if (tidy->wall >= WIDEST_STROKE * tidy->corridor && width >= LARGEST_LETTER * tidy->wall)
        return false;
    const bool is_busy =
        piece->runs >= 2 * (uint32_t)piece->box.height || 2 * piece->area > rect_area(piece->box);
    return length < letter || (width < letter && width > 2 * tidy->wall + 1 && is_busy &&
                               length <= LONGEST_WORD * tidy->corridor);
}

/* A chip as thin as the walls, a crack away from one, is a part of it. */
static void keep_chips(const tidy_walls *tidy, const regions *pieces, bool *loose, plane *near)
{
    grow_square(near, (int32_t)(WIDEST_CRACK * tidy->corridor));
    for (const run *each = pieces->runs; each < pieces->runs + pieces->run_count; each++) {
        const rect box = pieces->items[each->region].box;
        if (loose[each->region] && abs(shorter_side(box) - tidy->wall) <= 1 &&
            longer_side(box) >= 2 * tidy->wall + 1 &&
            (plane_get(near, each->from, each->y) || plane_get(near, each->to - 1, each->y)))
            loose[each->region] = false;
    }
}

/* Sets `wall` to the nearest. */
static bool floats(const region *piece, const plane *walls, int32_t corridor, point *wall)
{
    const point middle = rect_middle(piece->box);
    const int32_t length = longer_side(piece->box);
    return length < LONGEST_STEP * corridor &&
           plane_nearest(walls, middle, MID_CORRIDOR * corridor, wall) &&
           point_distance(middle, *wall) > length / 2.0 + corridor / 8.0 + 1;
}

static bool floats_between_walls(const region *piece, const plane *walls, int32_t corridor)
{
    const point middle = rect_middle(piece->box);
    point wall;
    return floats(piece, walls, corridor, &wall) &&
           plane_nearest(walls, point_plus(middle, point_minus(middle, wall)), corridor / 4.0,
                         &wall);
}

void drop_floating_pieces(bool *chosen, const regions *pieces, const plane *walls, int32_t corridor)
{
    size_t count = 0;
    point wall;
    for (size_t i = 0; i < pieces->count && count < FEWEST_FLOATING; i++)
        count += chosen[i] && floats_between_walls(&pieces->items[i], walls, corridor);
    for (size_t i = 0; i < pieces->count && count == FEWEST_FLOATING; i++)
        chosen[i] = chosen[i] && !floats(&pieces->items[i], walls, corridor, &wall);
}

static bool is_stroke(const region *piece, const tidy_walls *tidy)
{
    const double length = length_of(piece->box.width, piece->box.height);
    return length >= fmax(3 * tidy->wall, SHORTEST_WALL * tidy->corridor) &&
           piece->area >= 0.6 * length * tidy->wall &&
           piece->area <= length * (1.15 * tidy->wall + 1);
}

/* A plain stroke as thick as the walls is one, unless it stands among letters. `other` is scratch.
 */
static void keep_strokes(tidy_walls *tidy, const regions *pieces, bool *loose, bool *other)
{
    for (size_t i = 0; i < pieces->count; i++)
        other[i] = loose[i] && is_stroke(&pieces->items[i], tidy);
    drop_floating_pieces(other, pieces, &tidy->walls, tidy->corridor);
    for (size_t i = 0; i < pieces->count; i++)
        other[i] = loose[i] && !other[i];
    plane_fill_rect(&tidy->loose, plane_rect(&tidy->loose), false);
    paint_regions(&tidy->loose, (point){0, 0}, pieces, other);
    grow_square(&tidy->loose, (int32_t)(WIDEST_CRACK * tidy->corridor));
    for (const run *each = pieces->runs; each < pieces->runs + pieces->run_count; each++)
        other[each->region] |= plane_get(&tidy->loose, each->from, each->y) ||
                               plane_get(&tidy->loose, each->to - 1, each->y);
    for (size_t i = 0; i < pieces->count; i++)
        loose[i] &= other[i];
}

static void part_walls(tidy_walls *tidy, const plane *ink, const regions *pieces, const bool *loose)
{
    plane_fill_rect(&tidy->loose, plane_rect(&tidy->loose), false);
    paint_regions(&tidy->loose, (point){0, 0}, pieces, loose);
    plane_add(&tidy->walls, ink);
    plane_subtract(&tidy->walls, &tidy->loose);
}

static bool set_aside_loose(tidy_walls *tidy, const plane *ink, const regions *pieces)
{
    bool *loose = malloc(2 * pieces->count + 1);
    plane near;
    if (!loose) return false;
    for (size_t i = 0; i < pieces->count; i++)
        loose[i] = is_loose(&pieces->items[i], tidy);
    part_walls(tidy, ink, pieces, loose);
    keep_strokes(tidy, pieces, loose, loose + pieces->count);
    part_walls(tidy, ink, pieces, loose);
    const bool ok = plane_copy(&near, &tidy->walls);
    if (ok) keep_chips(tidy, pieces, loose, &near);
    part_walls(tidy, ink, pieces, loose);
    plane_release(&near);
    free(loose);
    return ok;
}

/* Where a pen stroke or a grid line crosses a wall, the wall goes on beneath it. */
static bool restore_covered(tidy_walls *tidy, const sketch *seen)
{
    plane bridges;
    if (!seen->covered.words) return true;
    if (!plane_copy(&bridges, &tidy->walls)) return false;
    seal_cracks(&bridges, (int32_t)(WIDEST_STROKE * tidy->corridor) + 1);
    plane_intersect(&bridges, &seen->covered);
    plane_add(&tidy->walls, &bridges);
    plane_release(&bridges);
    return true;
}

/* A dark table lies round the paper, and sealing would join it to a maze near the paper's edge. */
static void drop_ground(tidy_walls *tidy, const regions *pieces, const region *seed)
{
    for (uint32_t i = 0; i < pieces->count; i++) {
        const region *piece = &pieces->items[i];
        if (piece == seed ||
            rect_area(rect_overlap(piece->box, seed->box)) < rect_area(seed->box) ||
            !reaches_edge(piece->box, plane_rect(&tidy->walls)) ||
            piece->area <= max_int(4 * tidy->wall, tidy->corridor / 2) * outline_length(piece))
            continue;
        for (const run *each = pieces->runs; each < pieces->runs + pieces->run_count; each++)
            if (each->region == i)
                plane_fill_span(&tidy->walls, each->y, each->from, each->to, false);
    }
}

bool tidy_sketch(tidy_walls *tidy, const sketch *seen, const regions *pieces, const region *seed,
                 int32_t corridor, int32_t wall, bool seal)
{
    *tidy = (tidy_walls){
        .corridor = corridor, .wall = wall, .has_blocks = seen->reader == READER_CELLS};
    /* On a board, a drawn route may show that a narrow way is open. */
    const bool restores = seed || seal;
    if (!plane_copy(&tidy->walls, &seen->walls) ||
        !plane_create(&tidy->loose, seen->walls.width, seen->walls.height) ||
        !set_aside_loose(tidy, &seen->walls, pieces) || (restores && !restore_covered(tidy, seen)))
        return false;
    if (seed) drop_ground(tidy, pieces, seed);
    if (seen->loose.words) plane_add(&tidy->loose, &seen->loose);
    const size_t before = plane_count(&tidy->walls);
    if (seal) seal_cracks(&tidy->walls, (int32_t)(WIDEST_CRACK * corridor) + 1);
    if (seal && !seal_pinches(&tidy->walls, min_int(corridor / 10, 3) + 1)) return false;
    tidy->is_sealed = plane_count(&tidy->walls) != before;
    return find_regions(&tidy->pieces, &tidy->walls, JOIN_AT_CORNERS);
}

void tidy_release(tidy_walls *tidy)
{
    plane_release(&tidy->walls);
    plane_release(&tidy->loose);
    regions_release(&tidy->pieces);
}
