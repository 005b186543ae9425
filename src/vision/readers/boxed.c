#include "vision/readers/boxed.h"

#include "vision/readers/exact.h"
#include "vision/readers/palette.h"
#include "vision/shapes/widths.h"

enum {
    MOST_CUT_SIDES = 2,
    WIDEST_CORRIDOR = 2,
    WIDEST_GAP = 3 * WIDEST_CORRIDOR,
    CUT_SIDE_GAPS = 8, /* a side with more openings than this has lost its outer wall to a crop */
    MOST_MARKS = 6,
    /* Pixels. A smaller picture that is not plainly boxed is left to the other readers. */
    LARGE_PICTURE = 1 << 21,
};

/* How much a rectangle of ink looks like an outer wall. */
typedef enum { NO_RIM, OPEN_RIM, CLOSED_RIM, RIM_WITH_ENDS } rim_kind;

typedef struct {
    rect box;
    size_t cut_sides;
    int32_t widest_gap;
    rim_kind kind;
} rim;

/* A closed rectangle that no wall meets, or that is solid, may be a frame or a margin. */
static bool has_walls_branching_off(const plane *walls, rect box)
{
    const point inside = {box.x + 1, box.y + 1};
    return gaps_along(walls, inside, (point){1, 0}, box.width - 2, NULL, NULL) > 1 ||
           gaps_along(walls, inside, (point){0, 1}, box.height - 2, NULL, NULL) > 1;
}

static rim inspect_rim(const plane *walls, candidate_list *ends)
{
    rim outer = {.box = plane_bounds(walls)};
    if (shorter_side(outer.box) < 3) return outer;
    for (int side = 0; side < SQUARE_SIDES; side++) {
        if (gaps_in_side(walls, outer.box, side, NULL, NULL) > CUT_SIDE_GAPS)
            outer.cut_sides++;
        else
            gaps_in_side(walls, outer.box, side, &outer.widest_gap, ends);
    }
    ends->is_cut = outer.cut_sides;
    if (outer.cut_sides > MOST_CUT_SIDES || outer.widest_gap > WIDEST_GAP) return outer;
    if (ends->gap_count == 2)
        outer.kind = RIM_WITH_ENDS;
    else if (ends->gap_count || has_walls_branching_off(walls, outer.box))
        outer.kind = outer.cut_sides || ends->gap_count > 2 ? OPEN_RIM : CLOSED_RIM;
    return outer;
}

/* The page round a maze of another shape would pass for a solid part of its walls. */
static bool has_solid_corner(const plane *walls, rect box)
{
    enum { SIDE = 2 * WIDEST_CORRIDOR };
    for (int32_t corner = 0; corner < 4; corner++) {
        const point first = {box.x + corner % 2 * (box.width - SIDE),
                             box.y + corner / 2 * (box.height - SIDE)};
        int32_t solid = 0;
        for (int32_t i = 0; i < SIDE * SIDE; i++)
            solid += plane_has(walls, (point){first.x + i % SIDE, first.y + i / SIDE});
        if (solid == SIDE * SIDE) return true;
    }
    return false;
}

/* Dithering has corridors of one pixel too, but many of its pixels stand alone. */
static bool is_dithered(const plane *walls, rect box)
{
    enum { SAMPLES = 1024, ONE_IN = 16 };
    uint32_t alone = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        const point p = scattered_point(box, i);
        bool differs = true;
        for (size_t side = 0; side < SQUARE_SIDES; side++)
            differs &= plane_has(walls, point_plus(p, side_moves[side])) != plane_has(walls, p);
        alone += differs;
    }
    return ONE_IN * alone > SAMPLES;
}

/* Uncut rims come first, as the negative of a block maze has a ragged one; then given points that
 * lie on the floor; then the kind of rim. The negative of a line drawing has narrow corridors too,
 * but walls as wide as its cells. */
enum { BEST_MERIT = 1 << 3 | 1 << 2 | RIM_WITH_ENDS };
static size_t merit(const rim *outer, const plane *walls, const itinerary *asked, bool has_rival)
{
    if (outer->kind == NO_RIM) return 0;
    if (rect_area(outer->box) < LARGE_PICTURE && has_solid_corner(walls, outer->box)) return 0;
    const int32_t corridor = usual_corridor(walls, outer->box);
    if (corridor == 0 || corridor > WIDEST_CORRIDOR) return 0;
    bool on_floor = true;
    for (size_t i = 0; i < asked->count; i++)
        on_floor &= asked->stops[i].is_name || !plane_has(walls, asked->stops[i].at);
    const bool whole = outer->kind != OPEN_RIM && !outer->cut_sides;
    const int32_t widest_wall = has_rival ? 2 * corridor : WIDEST_GAP;
    if (!whole && (has_rival || is_dithered(walls, outer->box))) return 0;
    if (usual_wall(walls, outer->box) > widest_wall) return 0;
    return (size_t)whole << 3 | (size_t)on_floor << 2 | outer->kind;
}

/* Each colour of the palette is one of the two tones, or a thing on the floor. */
typedef struct {
    bool is_dark[PALETTE_CAPACITY], is_light[PALETTE_CAPACITY], is_thing[PALETTE_CAPACITY];
    bool has_things;
} two_tones;

static unsigned take_commonest(uint32_t counts[PALETTE_CAPACITY], const tone *tones, tone unlike,
                               int32_t apart)
{
    unsigned best = 0;
    for (unsigned i = 0; i < PALETTE_CAPACITY; i++) {
        if (counts[i] && tone_distance(tones[i], unlike) < apart) counts[i] = 0;
        if (counts[i] > counts[best]) best = i;
    }
    return best;
}

/* Returns false if some colour lies between the two: that is for the other readers to weigh up. */
static bool sort_palette(const image *picture, int32_t threshold, two_tones *sorted)
{
    const rgba paper = image_paper(picture);
    tone tones[PALETTE_CAPACITY] = {{{0}}};
    uint32_t counts[PALETTE_CAPACITY] = {0};
    for (unsigned i = 0; i < picture->palette.count; i++)
        tones[i] = tone_of(rgba_over(picture->palette.colors[i], paper));
    for (uint32_t i = 0; i < LEVELS * LEVELS / 16; i++) {
        const point p = scattered_point(image_rect(picture), i);
        counts[image_index(picture, p.x, p.y)]++;
    }
    const tone one = tones[take_commonest(counts, tones, tones[0], 0)],
               other = tones[take_commonest(counts, tones, one, NEUTRAL / 8)];
    const bool is_lighter = one.of[LUMA] > other.of[LUMA];
    const color_scheme scheme = {is_lighter ? one : other, is_lighter ? other : one, 0, 0};
    for (unsigned i = 0; i < picture->palette.count; i++) {
        const int32_t light = tone_distance(tones[i], scheme.floor),
                      dark = tone_distance(tones[i], scheme.wall);
        sorted->has_things |= sorted->is_thing[i] = is_thing_color(&scheme, tones[i]);
        if (sorted->is_thing[i]) continue;
        if (threshold == MAZEIMG_AUTO && 4 * min_int(light, dark) > max_int(light, dark))
            return false;
        sorted->is_dark[i] =
            threshold == MAZEIMG_AUTO ? dark < light : tones[i].of[LUMA] < threshold;
        sorted->is_light[i] = !sorted->is_dark[i];
    }
    return true;
}

/* A long thing is a route, and is only floor. */
static bool add_marks(const image *picture, const two_tones *sorted, const floor_plan *plan,
                      candidate_list *ends)
{
    plane pixels;
    regions marks = {0};
    const bool ok = select_indices(&pixels, picture, sorted->is_thing) &&
                    find_regions(&marks, &pixels, JOIN_AT_CORNERS);
    /* Beside a long one, short ones may be bands of a heat map, and two gaps are surer. */
    bool are_needless = false;
    for (uint32_t i = 0; ok && i < marks.count; i++)
        are_needless |= ends->gap_count == 2 && longer_side(marks.items[i].box) > WIDEST_GAP;
    for (uint32_t i = 0; ok && marks.count <= MOST_MARKS && i < marks.count; i++) {
        const point at = middle_of_region(&marks, i);
        const bool is_long = longer_side(marks.items[i].box) > WIDEST_GAP;
        ends->is_solved |= is_long;
        if (is_long || are_needless || !plane_has(&plan->floor, at)) continue;
        const hue color = hue_of(tone_of(image_color(picture, at.x, at.y)));
        end_candidate *same = ends->items;
        while (same < ends->items + ends->count && point_distance(same->at, at) > WIDEST_CORRIDOR)
            same++;
        if (same == ends->items + ends->count) {
            add_candidate(ends, at, EVIDENCE_MARK, 1, 1, color);
        } else {
            same->evidence[EVIDENCE_MARK] = 1;
            same->at = at, same->color = color;
        }
    }
    regions_release(&marks);
    plane_release(&pixels);
    return ok;
}

bool read_boxed(const image *picture, const mazeimg_solve_options *options, const itinerary *asked,
                floor_plan *plan, candidate_list *ends)
{
    two_tones sorted = {.has_things = false};
    if (!image_is_indexed(picture) || !sort_palette(picture, options->threshold, &sorted))
        return true;
    const bool has_rival = sorted.has_things && rect_area(image_rect(picture)) < LARGE_PICTURE;
    size_t best = 0;
    for (mazeimg_ink ink = MAZEIMG_INK_DARK; ink <= MAZEIMG_INK_LIGHT && best < BEST_MERIT; ink++) {
        if (options->ink != MAZEIMG_INK_AUTO && options->ink != ink) continue;
        plane bits;
        candidate_list gaps = {.count = 0};
        if (!select_indices(&bits, picture,
                            ink == MAZEIMG_INK_DARK ? sorted.is_dark : sorted.is_light))
            return false;
        const rim outer = inspect_rim(&bits, &gaps);
        const size_t found = merit(&outer, &bits, asked, has_rival);
        if (found > best) {
            best = found;
            plan_release(plan);
            plane_invert(&bits);
            plane_keep_rect(&bits, outer.box);
            *plan = (floor_plan){.floor = bits, .box = outer.box, .corridor = 1, .wall = 1};
            *ends = gaps;
        } else {
            plane_release(&bits);
        }
    }
    const bool ok = !best || !sorted.has_things || add_marks(picture, &sorted, plan, ends);
    /* Only the other readers find a route's tips. */
    if (has_rival && ends->is_solved && ends->gap_count != 2) plan_release(plan);
    return ok;
}
