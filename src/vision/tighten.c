#include "vision/tighten.h"

#include "search/plane_search.h"
#include "vision/morphology.h"
#include "vision/thresholds.h"

enum { CRACK_DIVISOR = 4, SAME_LEVEL = 2, FAINT_INK = 32 /* levels from the paper */ };

static const double CLEARLY_DARKER =
    1.4; /* times as far from the paper as the level that cuts all ways */
static const double CLEARLY_LONGER = 1.06;

typedef struct {
    const floor_plan *plan;
    const shades *levels;
    mazeimg_ink ink;
    const point *ends;
    plane walls, floor; /* of the last trial */
} trial;

/* Arrows and markers stand at the ends, so the floor there is left as it is. */
static bool length_at(trial *state, int threshold, size_t *length)
{
    const floor_plan *plan = state->plan;
    plane_release(&state->walls);
    plane_release(&state->floor);
    if (!separate_ink(state->levels, threshold, state->ink, &state->walls) ||
        !plane_copy(&state->floor, &plan->floor))
        return false;
    seal_cracks(&state->walls, plan->corridor / CRACK_DIVISOR + 1);
    for (size_t i = 0; i < 2; i++)
        plane_fill_rect(
            &state->walls,
            rect_grown((rect){state->ends[i].x, state->ends[i].y, 1, 1}, plan->corridor), false);
    plane_subtract(&state->floor, &state->walls);
    search_result found = {0};
    const bool ok = plane_bfs(&state->floor, state->ends[0], state->ends[1], &found);
    *length = found.path.count;
    free(found.path.items);
    return ok;
}

/* Sets `cut` to about the level nearest to `open` at which no way is left. */
static bool find_cutting_level(trial *state, int open, int *cut)
{
    while (abs(*cut - open) > SAME_LEVEL) {
        const int middle = (open + *cut) / 2;
        size_t length = 0;
        if (!length_at(state, middle, &length)) return false;
        *(length ? &open : cut) = middle;
    }
    return true;
}

bool tighten_plan(floor_plan *plan, const shades *levels, mazeimg_ink ink, int threshold,
                  const point ends[2], size_t length)
{
    trial state = {plan, levels, ink, ends, {0}, {0}};
    const int paper = paper_level(levels->histogram, ink, threshold),
              towards_ink = ink == MAZEIMG_INK_LIGHT ? 1 : -1;
    int cut = paper;
    size_t longer = 0;
    bool ok = find_cutting_level(&state, threshold, &cut);
    const int careful = paper + (int)(CLEARLY_DARKER * (cut - paper)) + SAME_LEVEL * towards_ink;
    plan->doubtful |= (careful - threshold) * towards_ink > abs(threshold - paper) / 4 && abs(threshold - paper) < FAINT_INK;
    if (ok && (threshold - careful) * towards_ink > 0) ok = length_at(&state, careful, &longer);
    if (ok && (double)longer > CLEARLY_LONGER * (double)length) {
        plane_intersect(&plan->floor, &state.floor);
        plane_add_shifted(&plan->walls, &state.walls, (point){0, 0});
    }
    plane_release(&state.walls);
    plane_release(&state.floor);
    return ok;
}
