#include "vision/readers/exact.h"

#include "image/typed.h"
#include "vision/readers/palette.h"
#include "vision/shapes/widths.h"

enum { RAW_THRESHOLD = 128 };

size_t gaps_along(const plane *walls, point from, point move, int32_t length, int32_t *widest,
                  candidate_list *ends)
{
    size_t count = 0;
    for (int32_t at = 0; at < length; at++) {
        const point p = {from.x + at * move.x, from.y + at * move.y};
        if (plane_has(walls, p)) continue;
        const int32_t more = clear_run(walls, p, move, length - at - 1);
        if (ends) {
            add_candidate(ends, (point){p.x + more / 2 * move.x, p.y + more / 2 * move.y},
                          EVIDENCE_GAP, 1, 1, HUE_INK);
            *widest = max_int(*widest, more + 1);
            ends->gap_count++;
        }
        at += more;
        count++;
    }
    return count;
}

size_t gaps_in_side(const plane *walls, rect box, int side, int32_t *widest, candidate_list *ends)
{
    if (side < 2)
        return gaps_along(walls, (point){box.x, box.y + side * (box.height - 1)}, (point){1, 0},
                          box.width, widest, ends);
    return gaps_along(walls, (point){box.x + (side - 2) * (box.width - 1), box.y + 1},
                      (point){0, 1}, box.height - 2, widest, ends);
}

/* All that is no wall is floor, and the gaps are those in the picture's own sides. */
static bool take_whole(floor_plan *plan, candidate_list *ends)
{
    if (!plane_copy(&plan->floor, &plan->walls)) return false;
    plane_invert(&plan->floor);
    int32_t widest = 0;
    plan->box = plane_rect(&plan->walls);
    plan->corridor = max_int(usual_corridor(&plan->walls, plan->box), 1);
    for (int side = 0; side < SQUARE_SIDES; side++)
        gaps_in_side(&plan->walls, plan->box, side, &widest, ends);
    /* Where a margin runs along a whole side, that is no gap. */
    if (widest > 1 && widest + 2 >= shorter_side(plan->box)) ends->count = ends->gap_count = 0;
    return true;
}

bool read_raw(const image *picture, const mazeimg_solve_options *options, floor_plan *plan,
              candidate_list *ends)
{
    if (!select_darker(&plan->walls, picture,
                       options->threshold == MAZEIMG_AUTO ? RAW_THRESHOLD : options->threshold))
        return false;
    if (options->ink == MAZEIMG_INK_LIGHT) plane_invert(&plan->walls);
    return take_whole(plan, ends);
}

/* 1 is a wall, unless both given ends stand on it, or it is just the two gaps in a border of 0. */
static bool is_typed_in_negative(const plane *ones, const itinerary *asked)
{
    if (asked->has_start && asked->has_end && !asked->stops[0].is_name)
        return plane_has(ones, asked->stops[0].at) &&
               plane_has(ones, asked->stops[asked->count - 1].at);
    size_t on_border = 0;
    for (point p = {0, 0}; p.y < ones->height; p.y++)
        for (p.x = 0; p.x < ones->width;
             p.x += p.y == 0 || p.y + 1 == ones->height ? 1 : max_int(ones->width - 1, 1))
            on_border += plane_has(ones, p);
    return on_border == 2;
}

/* A gap beside a stated end is that end again, and two stated ends leave no use for gaps. */
static void add_stated_ends(const plane stated[2], candidate_list *ends)
{
    for (size_t i = 0; i < 2; i++) {
        const rect box = plane_bounds(&stated[i]);
        if (!box.width) continue;
        size_t kept = 0;
        for (const end_candidate *each = ends->items; each < ends->items + ends->count; each++)
            if (each->evidence[EVIDENCE_MARK] > 0 ||
                (!plane_count(&stated[!i]) && point_distance(each->at, rect_corner(box)) > 1))
                ends->items[kept++] = *each;
        ends->count = kept;
        ends->gap_count = min_size(ends->gap_count, kept);
        add_candidate(ends, rect_corner(box), EVIDENCE_MARK, 1, 1, i ? HUE_RED : HUE_GREEN);
    }
}

bool read_typed(const image *picture, const mazeimg_solve_options *options, const itinerary *asked,
                floor_plan *plan, candidate_list *ends)
{
    plane stated[2] = {{0}, {0}};
    bool ok =
        select_indices(&plan->walls, picture, (bool[PALETTE_CAPACITY]){[BLOCK_WALL] = true}) &&
        select_indices(&stated[0], picture, (bool[PALETTE_CAPACITY]){[BLOCK_START] = true}) &&
        select_indices(&stated[1], picture, (bool[PALETTE_CAPACITY]){[BLOCK_END] = true});
    if (ok && (options->ink == MAZEIMG_INK_AUTO
                   ? !plane_count(&stated[0]) && is_typed_in_negative(&plan->walls, asked)
                   : options->ink == MAZEIMG_INK_LIGHT)) {
        plane_invert(&plan->walls);
        plane_subtract(&plan->walls, &stated[0]);
        plane_subtract(&plan->walls, &stated[1]);
    }
    ok = ok && take_whole(plan, ends);
    if (ok) add_stated_ends(stated, ends);
    plan->corridor = 1;
    ends->is_typed = true;
    plane_release(&stated[0]), plane_release(&stated[1]);
    return ok;
}
