#include "vision/reading.h"

#include "vision/isolate.h"

/* The radius of the disc that draws the outline, in corridors. The first has sides long enough to
 * lie flat across a gap; the second is for gaps that are several corridors wide. */
static const double SNUG_RADIUS = 1.5, LOOSE_RADIUS = 3.5;

static const double FLAWLESS_COVERAGE = 0.9;
static const double FIRST_SCALE_BONUS =
    1.15; /* the likeliest width, unless another is far better */

/* Below any of these it is no maze. */
static const double LEAST_SHARE = 0.1, LEAST_CELLS = 6;
static const double LEAST_COVERAGE = 0.55; /* noise has floors with two gaps, but none with more */
static const double LEAST_GIVEN_COVERAGE = 0.2; /* given ends vouch for it */

static const double UNSOLVABLE_FACTOR = 0.5; /* people do not bring mazes that have no route */
static const double ON_WALL_FACTOR = 0.7;    /* for each given point that is not on the floor */

/* A line that is this many times thinner than the walls is not one of them. */
enum { HAIRLINE_DIVISOR = 3 };

static bool is_solvable(const survey *seen, const reading_task *task)
{
    return !seen->blocked && seen->gaps.count >= task->ends_to_find;
}

static bool is_flawless(const survey *seen, const reading_task *task)
{
    return is_solvable(seen, task) && seen->gaps.count <= 2 &&
           seen->coverage >= FLAWLESS_COVERAGE && seen->nearness == 1;
}

/* With both ends given, a maze is none the worse for having fewer than two gaps. */
static double score_of(const survey *seen, int32_t corridor, const reading_task *task)
{
    if (seen->coverage < (task->ends_to_find ? LEAST_COVERAGE : LEAST_GIVEN_COVERAGE) ||
        seen->share < LEAST_SHARE || seen->cells < LEAST_CELLS)
        return 0;
    const bool gaps_matter = task->ends_to_find > 0 || seen->gaps.count > 2;
    return (gaps_matter ? survey_score(seen, corridor) : survey_substance(seen)) *
           (seen->blocked ? UNSOLVABLE_FACTOR : 1);
}

static bool draw_plan(floor_plan *plan, const survey *seen, const plane *walls,
                      const survey_brief *brief)
{
    plan_release(plan);
    *plan = (floor_plan){
        .corridor = brief->corridor, .gaps = seen->gaps, .other_maze = seen->other_maze};
    if (!plane_create(&plan->floor, walls->width, walls->height) ||
        !plane_copy(&plan->walls, walls))
        return false;
    paint_regions(&plan->floor, (point){0, 0}, brief->pieces, seen->foreign);
    plane_subtract(&plan->walls, &plan->floor);
    plane_fill_rect(&plan->floor, plane_rect(walls), false);
    plane_add_shifted(&plan->floor, &seen->floor, rect_corner(seen->window));
    return true;
}

static bool try_brief(reading *result, const plane *walls, survey_brief brief, reading_task *task)
{
    survey seen;
    bool ok = isolate_maze(&seen, &brief, &task->effort);
    const double score = ok ? score_of(&seen, brief.corridor, task) : 0;
#ifdef TRACE
    fprintf(stderr,
            "    w %d r %.1f pieces %zu: score %.0f size %.0f cov %.2f share %.2f cells %.0f "
            "blocked %d gaps %zu",
            brief.corridor, 1.0 * brief.radius, brief.pieces->count, score, seen.size,
            seen.coverage, seen.share, seen.cells, seen.blocked, seen.gaps.count);
    for (size_t i = 0; i < min_size(4, seen.gaps.count); i++)
        fprintf(stderr, " %d,%d/%d", seen.gaps.items[i].middle.x, seen.gaps.items[i].middle.y,
                seen.gaps.items[i].width);
    fprintf(stderr, "\n");
#endif
    if (score > result->score * FIRST_SCALE_BONUS) {
        result->score = score;
        result->solvable = is_solvable(&seen, task);
        result->flawless = is_flawless(&seen, task);
        ok = draw_plan(&result->plan, &seen, walls, &brief);
    }
    survey_release(&seen);
    return ok;
}

static bool measure_wall_width(const plane *walls, int32_t *width)
{
    plane negative;
    if (!plane_crop(&negative, walls, rect_grown(plane_rect(walls), 1))) return false;
    plane_invert(&negative);
    *width = measure_corridors(&negative).likeliest;
    plane_release(&negative);
    return true;
}

static survey_brief resized(survey_brief brief, int32_t corridor, double radius)
{
    brief.corridor = corridor;
    brief.radius = (int32_t)ceil(radius * corridor);
    return brief;
}

/* Stops at the first flawless result. */
static bool try_briefs(reading *result, const plane *walls, const regions *pieces,
                       corridor_widths widths, reading_task *task)
{
    const survey_brief base = {.pieces = pieces, .unit = widths.likeliest, .given = task->given};
    survey_brief snug = resized(base, widths.likeliest, SNUG_RADIUS);
    bool ok = try_brief(result, walls, snug, task);
    if (ok && !result->flawless)
        ok = try_brief(result, walls, resized(base, widths.likeliest, LOOSE_RADIUS), task);
    if (ok && !result->flawless && widths.runner_up)
        ok = try_brief(result, walls, resized(base, widths.runner_up, SNUG_RADIUS), task);
    if (!ok || result->plan.gaps.count >= task->ends_to_find) return ok;
    /* A plot's axes or an editor's grid may touch the outer wall and close its gaps. */
    ok = measure_wall_width(walls, &snug.shave);
    snug.shave /= HAIRLINE_DIVISOR;
    return ok && (!snug.shave || try_brief(result, walls, snug, task));
}

bool read_walls(reading *result, const plane *walls, corridor_widths widths, reading_task *task)
{
    regions pieces;
    bool ok = find_regions(&pieces, walls, JOIN_AT_CORNERS);
    *result = (reading){.pieces = pieces.count};
    if (ok && widths.likeliest) ok = try_briefs(result, walls, &pieces, widths, task);
    regions_release(&pieces);
    for (size_t i = 0; i < task->given->count; i++)
        if (plane_has(walls, task->given->items[i])) result->score *= ON_WALL_FACTOR;
    return ok;
}
