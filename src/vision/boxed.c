#include "vision/boxed.h"

#include "vision/corridor.h"
#include "vision/thresholds.h"

enum {
    MOST_CUT_SIDES = 2,
    WIDEST_CORRIDOR = 2,
    WIDEST_GAP = 3 * WIDEST_CORRIDOR,
    CUT_SIDE_GAPS = 8, /* a side with more openings than this has lost its outer wall to a crop */
};

/* How much a rectangle of ink looks like an outer wall. */
typedef enum { NO_RIM, OPEN_RIM, CLOSED_RIM, RIM_WITH_ENDS } rim_kind;

typedef struct {
    rect box;
    gap_list gaps;
    size_t cut_sides;
    rim_kind kind;
} rim;

static gap_list gaps_along(const plane *walls, point from, point move, int32_t length)
{
    gap_list gaps = {0};
    for (int32_t at = 0; at < length; at++) {
        const point p = {from.x + at * move.x, from.y + at * move.y};
        if (plane_has(walls, p)) continue;
        const int32_t more = clear_run(walls, p, move, length - at - 1);
        gap_list_add(&gaps,
                     (gap){{p.x + more / 2 * move.x, p.y + more / 2 * move.y}, more + 1, false});
        at += more;
    }
    return gaps;
}

/* Sides 0 and 1 are the top and bottom; the left and right leave the corners to them. */
static gap_list gaps_in_side(const plane *walls, rect box, int side)
{
    if (side < 2)
        return gaps_along(walls, (point){box.x, box.y + side * (box.height - 1)}, (point){1, 0},
                          box.width);
    return gaps_along(walls, (point){box.x + (side - 2) * (box.width - 1), box.y + 1},
                      (point){0, 1}, box.height - 2);
}

static void add_gaps(gap_list *all, const gap_list *more)
{
    for (size_t i = 0; i < gaps_kept(more); i++)
        gap_list_add(all, more->items[i]);
    all->count += more->count - gaps_kept(more);
}

gap_list gaps_at_edges(const plane *walls)
{
    gap_list all = {0};
    for (int side = 0; side < SQUARE_SIDES; side++) {
        const gap_list gaps = gaps_in_side(walls, plane_rect(walls), side);
        add_gaps(&all, &gaps);
    }
    return all;
}

/* A closed rectangle that no wall meets, or that is solid, may be a frame or a margin. */
static bool has_walls_branching_off(const plane *walls, rect box)
{
    const point inside = {box.x + 1, box.y + 1};
    return gaps_along(walls, inside, (point){1, 0}, box.width - 2).count > 1 ||
           gaps_along(walls, inside, (point){0, 1}, box.height - 2).count > 1;
}

static rim inspect_rim(const plane *walls)
{
    rim outer = {.box = plane_bounds(walls)};
    const rect box = outer.box;
    if (box.width < 3 || box.height < 3) return outer;
    for (int side = 0; side < SQUARE_SIDES; side++) {
        const gap_list gaps = gaps_in_side(walls, box, side);
        if (gaps.count > CUT_SIDE_GAPS)
            outer.cut_sides++;
        else
            add_gaps(&outer.gaps, &gaps);
    }
    if (outer.cut_sides > MOST_CUT_SIDES || outer.gaps.items[0].width > WIDEST_GAP) return outer;
    if (outer.gaps.count == 2)
        outer.kind = RIM_WITH_ENDS;
    else if (outer.gaps.count || has_walls_branching_off(walls, box))
        outer.kind = outer.cut_sides || outer.gaps.count > 2 ? OPEN_RIM : CLOSED_RIM;
    return outer;
}

/* The negative of a line drawing has narrow corridors too, but walls as wide as its cells. */
static bool has_thin_walls(plane *walls)
{
    plane_invert(walls);
    const int32_t width = measure_corridors(walls).likeliest;
    plane_invert(walls);
    return width <= WIDEST_GAP;
}

/* Uncut rims come first, as the negative of a block maze has a ragged one; then given points that
 * lie on the floor; then the kind of rim. */
static size_t merit(const rim *outer, plane *walls, const point_list *given)
{
    if (outer->kind == NO_RIM) return 0;
    const int32_t corridor = measure_corridors(walls).likeliest;
    if (corridor == 0 || corridor > WIDEST_CORRIDOR) return 0;
    bool on_floor = true;
    for (size_t i = 0; i < given->count; i++)
        on_floor &= !plane_has(walls, given->items[i]);
    const bool whole = outer->kind != OPEN_RIM && !outer->cut_sides;
    if (!whole && !has_thin_walls(walls)) return 0;
    return (size_t)whole << 3 | (size_t)on_floor << 2 | outer->kind;
}

static void keep_inside(plane *floor, rect box)
{
    for (int32_t y = 0; y < floor->height; y++) {
        const bool inside = y >= box.y && y < box.y + box.height;
        plane_fill_span(floor, y, 0, inside ? box.x : floor->width, false);
        plane_fill_span(floor, y, box.x + box.width, floor->width, false);
    }
}

/* Reads the picture with one kind of ink, and replaces `plan` if that has more merit than `best`.
 */
static bool try_ink(const reading_input *input, const shades *levels, int threshold,
                    mazeimg_ink ink, size_t *best, floor_plan *plan)
{
    plane bits;
    if (!separate_ink(levels, threshold, ink, &bits)) return false;
    const marker_list *markers = &input->markers;
    erase_markers(&bits, input->picture, input->paper, markers, ink);
    const rim outer = inspect_rim(&bits);
    const size_t found = merit(&outer, &bits, &input->asked->given);
    if (found <= *best) {
        plane_release(&bits);
        return true;
    }
    *best = found;
    plan_release(plan);
    plane_invert(&bits);
    keep_inside(&bits, outer.box);
    *plan = (floor_plan){.floor = bits,
                         .box = outer.box,
                         .corridor = 1,
                         .gaps = outer.gaps,
                         .clean = true,
                         .cut_side = outer.cut_sides};
    for (size_t i = 0; i < markers->count; i++)
        if (plane_has(&bits, markers->items[i].middle))
            plan->markers.items[plan->markers.count++] = markers->items[i];
    return true;
}

/* With a third tone there is something that only a contest can weigh up. */
static bool has_two_tones(const reading_input *input)
{
    const palette *colors = &input->picture->palette;
    unsigned tones = 0;
    for (unsigned i = 0; i < colors->count; i++) {
        bool is_marker = false;
        for (size_t j = 0; j < input->markers.count; j++)
            is_marker |= rgba_key(input->markers.items[j].color) == rgba_key(colors->colors[i]);
        tones += !is_marker;
    }
    return tones == 2;
}

bool read_boxed_maze(const reading_input *input, floor_plan *plan)
{
    shades levels;
    bool ok = shades_create(&levels, input->picture, input->paper, SHADE_LUMA);
    const threshold_list list =
        thresholds_to_try(levels.histogram, MAZEIMG_INK_DARK, input->options->threshold);
    size_t best = 0;
    const bool plain = list.count == 1 || (list.count > 1 && has_two_tones(input));
    for (mazeimg_ink ink = MAZEIMG_INK_DARK; ok && plain && ink <= MAZEIMG_INK_LIGHT; ink++)
        if (input->options->ink == MAZEIMG_INK_AUTO || input->options->ink == ink)
            ok = try_ink(input, &levels, list.levels[0], ink, &best, plan);
    shades_release(&levels);
    return ok;
}
