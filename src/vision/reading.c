#include "vision/reading.h"

#include "vision/isolate.h"
#include "vision/landmarks.h"
#include "vision/lighting.h"
#include "vision/score.h"

/* The radius of the disc that draws the outline, in corridors. The first has sides long enough to
 * lie flat across a gap; the second is for gaps that are several corridors wide. */
static const double SNUG_RADIUS = 1.5, LOOSE_RADIUS = 3.5;

static const double CLEAN_COVERAGE = 0.97;
static const double WIDE_FILL = 0.6;     /* with more, the negative cannot be a better maze */
static const double LEAST_CUT_OFF = 0.1; /* less is more often a letter or an arrow before an end */
static const double POINTER_WITHIN = 2;  /* corridors from a gap */
/* The likeliest width, unless another is far better. */
static const double FIRST_SCALE_BONUS = 1.15;

static const double ON_WALL_FACTOR = 0.7; /* for each given point that is not on the floor */

/* A line that is this many times thinner than the walls is not one of them. */
enum { HAIRLINE_DIVISOR = 3 };

static bool uses_markers(const survey *seen, const reading_task *task)
{
    return ends_to_find(task->asked) &&
           (seen->marked || (seen->markers.count == 1 && seen->gaps.count < 2));
}

static bool is_pointed_at(gap opening, const survey *seen, const survey_brief *brief)
{
    const rect near = rect_grown((rect){opening.middle.x, opening.middle.y, 1, 1},
                                 (int32_t)(POINTER_WITHIN * brief->corridor));
    for (size_t i = 0; i < brief->markers->count; i++)
        if (rect_overlap(near, brief->markers->items[i].box).width) return true;
    for (size_t i = 0; i < brief->pieces->count; i++) {
        const rect box = brief->pieces->items[i].box;
        if (seen->foreign[i] && 2 * longer_side(box) >= brief->corridor &&
            rect_overlap(near, box).width)
            return true;
    }
    return false;
}

static bool draw_plan(floor_plan *plan, const survey *seen, const plane *walls,
                      const survey_brief *brief)
{
    plan_release(plan);
    *plan = (floor_plan){.corridor = brief->corridor,
                         .markers = seen->markers,
                         .gaps = seen->gaps,
                         .clean = seen->coverage >= CLEAN_COVERAGE && !seen->split_gaps,
                         .doubtful = is_doubtful(seen),
                         .other_maze = seen->other_maze};
    for (gap *each = plan->gaps.items; each < plan->gaps.items + gaps_kept(&plan->gaps); each++)
        each->pointed_at = is_pointed_at(*each, seen, brief);
    const point corner = rect_corner(seen->window);
    if (!plane_create(&plan->floor, walls->width, walls->height) ||
        !plane_copy(&plan->walls, walls) ||
        !plane_create(&plan->inside, walls->width, walls->height))
        return false;
    paint_regions(&plan->floor, (point){0, 0}, brief->pieces, seen->foreign);
    plane_subtract(&plan->walls, &plan->floor);
    plane_fill_rect(&plan->floor, plane_rect(walls), false);
    plane_add_shifted(&plan->floor, &seen->floor, corner);
    plane_fill_rect(&plan->inside, seen->window, true);
    plane_invert(&plan->inside);
    plane_add_shifted(&plan->inside, &seen->outside, corner);
    plane_invert(&plan->inside);
    return true;
}

static bool try_brief(reading *result, const plane *walls, survey_brief brief, reading_task *task)
{
    survey seen;
    bool ok = isolate_maze(&seen, &brief, &task->effort);
    const double score = ok ? reading_score(&seen, brief.corridor, ends_to_find(task->asked)) : 0;
    if (score > result->score * FIRST_SCALE_BONUS) {
        result->score = score;
        result->inner_pieces = seen.piece_count;
        result->blocked = seen.cut_off >= LEAST_CUT_OFF && seen.coverage >= CLEAN_COVERAGE;
        result->lone_gap = has_lone_gap(&seen, ends_to_find(task->asked));
        result->marked = uses_markers(&seen, task);
        result->sound = is_sound(&seen);
        result->conclusive =
            result->sound &&
            ((seen.marked && seen.coverage >= CLEAN_COVERAGE && seen.gaps.count <= 2) ||
             seen.gaps.count == 2 || (seen.fill >= WIDE_FILL && !result->lone_gap));
        ok = draw_plan(&result->plan, &seen, walls, &brief);
    }
    survey_release(&seen);
    return ok;
}

static survey_brief resized(survey_brief brief, int32_t corridor, double radius)
{
    brief.corridor = corridor;
    brief.radius = (int32_t)ceil(radius * corridor);
    return brief;
}

/* Stops at the first sound result. */
static bool try_briefs(reading *result, const plane *walls, const regions *pieces,
                       corridor_widths widths, reading_task *task)
{
    const survey_brief base = {.pieces = pieces,
                               .unit = widths.likeliest,
                               .given = &task->asked->given,
                               .markers = task->markers};
    survey_brief snug = resized(base, widths.likeliest, SNUG_RADIUS);
    bool ok = try_brief(result, walls, snug, task);
    if (ok && result->blocked) return true;
    if (ok && !result->sound && result->score > 0)
        ok = try_brief(result, walls, resized(base, widths.likeliest, LOOSE_RADIUS), task);
    if (ok && !result->sound && widths.runner_up)
        ok = try_brief(result, walls, resized(base, widths.runner_up, SNUG_RADIUS), task);
    if (!ok || result->marked || result->plan.gaps.count >= ends_to_find(task->asked)) return ok;
    /* A plot's axes or an editor's grid may touch the outer wall and close its gaps. */
    ok = measure_wall_width(walls, &snug.shave);
    snug.shave = min_int(snug.shave, snug.corridor) / HAIRLINE_DIVISOR;
    return ok && (!snug.shave || try_brief(result, walls, snug, task));
}

bool read_walls(reading *result, const plane *walls, corridor_widths widths, reading_task *task)
{
    regions pieces;
    bool ok = find_regions(&pieces, walls, JOIN_AT_CORNERS);
    *result = (reading){.pieces = pieces.count};
    if (ok && widths.likeliest) ok = try_briefs(result, walls, &pieces, widths, task);
    regions_release(&pieces);
    point centre;
    if (ok && result->lone_gap && find_centre(&result->plan, &centre))
        result->score = score_with_centre(result->score);
    for (size_t i = 0; i < task->asked->given.count; i++)
        if (plane_has(walls, task->asked->given.items[i])) result->score *= ON_WALL_FACTOR;
    return ok;
}

bool make_shades(const reading_input *input, ink_recipe recipe, shades *levels, bool *differs)
{
    *differs = true;
    return shades_create(levels, input->picture, input->paper, recipe.kind) &&
           (!recipe.evened || even_out_light(levels, recipe.ink, differs));
}
