#include "vision/readers/exact.h"

#include "maze/typed/blocks.h"
#include "vision/readers/palette.h"
#include "vision/shapes/widths.h"

enum { RAW_THRESHOLD = 128, UNSEEN_GREY = 205, FREE_GREY = 254 };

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

bool is_occupancy_map(const image *picture)
{
    bool has_unseen = false, has_free = false, has_other = !image_is_indexed(picture);
    for (unsigned i = 0; i < picture->palette.count; i++) {
        const rgba color = picture->palette.colors[i];
        has_other |= rgba_key(color) != rgba_key(rgba_grey(color.r)) ||
                     (color.r > 0 && color.r < FREE_GREY && color.r != UNSEEN_GREY);
        has_unseen |= color.r == UNSEEN_GREY, has_free |= color.r == FREE_GREY;
    }
    return has_unseen && has_free && !has_other;
}

bool read_raw(const image *picture, const mazeimg_solve_options *options, floor_plan *plan,
              candidate_list *ends)
{
    const bool is_map = is_occupancy_map(picture);
    const int32_t usual = is_map ? UNSEEN_GREY + 1 : RAW_THRESHOLD;
    if (!select_darker(&plan->walls, picture,
                       options->threshold == MAZEIMG_AUTO ? usual : options->threshold))
        return false;
    if (options->ink == MAZEIMG_INK_LIGHT) plane_invert(&plan->walls);
    if (!take_whole(plan, ends)) return false;
    if (is_map) ends->count = ends->gap_count = 0; /* where a survey stopped is no way out */
    return true;
}

/* The marks are only for show, since route/goals.c takes them from the blocks themselves. */
bool read_typed(const image *picture, floor_plan *plan, candidate_list *ends)
{
    if (!select_indices(&plan->walls, picture, (bool[PALETTE_CAPACITY]){[BLOCK_WALL] = true}) ||
        !take_whole(plan, ends))
        return false;
    plan->corridor = 1;
    ends->is_typed = true;
    for (point p = {0, 0}; p.y < picture->height; p.y++) {
        for (p.x = 0; p.x < picture->width; p.x++) {
            const uint8_t kind = image_index(picture, p.x, p.y);
            if (kind == BLOCK_START || kind == BLOCK_END)
                add_candidate(ends, p, EVIDENCE_MARK, 1, 1,
                              kind == BLOCK_END ? HUE_RED : HUE_GREEN);
        }
    }
    return true;
}
