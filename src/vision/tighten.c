#include "vision/tighten.h"

#include "search/plane_search.h"
#include "vision/morphology.h"
#include "vision/thresholds.h"

enum { SAME_LEVEL = 2, FAINT_INK = 32 /* levels from the paper */ };

/* Times as far from the paper as the level that cuts all ways. */
static const double CLEARLY_DARKER = 1.4;
/* Grain can tip the choice between two ways that are about as long. */
static const double CLEARLY_LONGER = 1.15;

static const double LEAST_FLOOR_LEFT = 0.85; /* with less, it is a JPEG's ringing that was added */

typedef struct {
    const floor_plan *plan;
    const shades *levels;
    mazeimg_ink ink;
    const point *ends;
    plane walls, floor; /* of the last trial */
    search_result found;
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
    seal_cracks(&state->walls, widest_crack(plan->corridor) + 1);
    for (size_t i = 0; i < 2; i++)
        plane_fill_rect(
            &state->walls,
            rect_grown((rect){state->ends[i].x, state->ends[i].y, 1, 1}, plan->corridor), false);
    plane_subtract(&state->floor, &state->walls);
    state->found.path.count = 0;
    const bool ok = plane_bfs(&state->floor, state->ends[0], state->ends[1], &state->found);
    *length = state->found.path.count;
    return ok;
}

/* Thicker walls alone make a winding route longer too, but leave it in the same corridors. */
static bool takes_other_corridors(const trial *state, bool *other)
{
    const plane *floor = &state->plan->floor;
    search_result before = {0};
    plane near = {0};
    const bool ok = plane_bfs(floor, state->ends[0], state->ends[1], &before) &&
                    plane_create(&near, floor->width, floor->height);
    for (size_t i = 0; ok && i < before.path.count; i++) {
        const point p = pixel_of_node(floor, before.path.items[i]);
        plane_set(&near, p.x, p.y);
    }
    if (ok) grow_square(&near, state->plan->corridor * 3 / 4);
    for (size_t i = 0; ok && i < state->found.path.count; i++)
        *other |= !plane_has(&near, pixel_of_node(floor, state->found.path.items[i]));
    free(before.path.items);
    plane_release(&near);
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
    trial state = {plan, levels, ink, ends, .found.visited = 0};
    const int paper = paper_level(levels->histogram, ink, threshold),
              towards_ink = ink == MAZEIMG_INK_LIGHT ? 1 : -1;
    int cut = paper;
    size_t longer = 0;
    bool ok = find_cutting_level(&state, threshold, &cut);
    const int careful = paper + (int)(CLEARLY_DARKER * (cut - paper)) + SAME_LEVEL * towards_ink;
    plan->doubtful |= (careful - threshold) * towards_ink > abs(threshold - paper) / 4 &&
                      abs(threshold - paper) < FAINT_INK;
    if (ok && (threshold - careful) * towards_ink > 0) ok = length_at(&state, careful, &longer);
    bool other = false;
    if (ok && (double)longer > CLEARLY_LONGER * (double)length &&
        (double)plane_count(&state.floor) >= LEAST_FLOOR_LEFT * (double)plane_count(&plan->floor))
        ok = takes_other_corridors(&state, &other);
    if (other) {
        plane_intersect(&plan->floor, &state.floor);
        plane_add_shifted(&plan->walls, &state.walls, (point){0, 0});
    }
    free(state.found.path.items);
    plane_release(&state.walls);
    plane_release(&state.floor);
    return ok;
}
