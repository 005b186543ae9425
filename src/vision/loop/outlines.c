/* Each maze is grown from a seed, the most maze-like piece of wall that no outline holds yet. Other
 * ways to draw its outline are tried only while it is no clear maze. */
#include "vision/loop/outlines.h"

#include "vision/outline/floors.h"
#include "vision/outline/members.h"
#include "vision/outline/seeds.h"
#include "vision/shapes/widths.h"

enum { MOST_FAILURES = 2, MOST_OUTER_PIECES = 3 };

static const double OTHER_WIDTH = 1.45; /* ratio */

typedef struct {
    loop_state *state;
    const sketch *seen;
    seed_list seeds;
    double hopeless; /* log odds below which a first plan gets no second */
} search;

static void keep_better(plan_report *best, plan_report other)
{
    if (other.maze_odds > best->maze_odds) *best = other;
}

static bool try_floors(const search *job, const tidy_walls *tidy, const plane *inside,
                       bool is_board, plan_report *best)
{
    floor_list floors;
    bool ok = list_floors(&floors, tidy, inside);
    for (size_t failed = 0; ok && failed < MOST_FAILURES && wants_another_plan(job->state);) {
        floor_plan plan = {.is_board = is_board};
        const uint32_t main = next_floor(&floors);
        if (main == NO_REGION) break;
        ok = draw_plan(&plan, &floors, main);
        plan_report report = {-INFINITY, plan.corridor,
                              .is_split = ok && 10 * plane_count(&plan.main) <
                                                    9 * plane_count(&plan.floor)};
        ok = ok && score_plan(job->state, job->seen, &plan, &report);
        failed += report.maze_odds < 0;
        keep_better(best, report);
        plan_release(&plan);
    }
    floor_list_release(&floors);
    return ok;
}

static bool try_group(search *job, const tidy_walls *tidy, const wall_group *group,
                      plan_report *best)
{
    plane inside = {0};
    const double before = best->maze_odds;
    const bool ok =
        outline_group(&inside, group, tidy) && try_floors(job, tidy, &inside, false, best);
    if (ok && best->maze_odds > fmax(before, 0)) plane_add(&job->seeds.taken, &inside);
    if (ok) paint_regions(&job->seeds.taken, (point){0, 0}, &tidy->pieces, group->has);
    plane_release(&inside);
    return ok;
}

/* Rings that nothing joins come one at a time, and only the last few can be the outer wall. */
static bool try_groups(search *job, const tidy_walls *tidy, uint32_t seed, plan_report *best)
{
    wall_group group;
    bool ok = gather_group(&group, tidy, seed) && try_group(job, tidy, &group, best), added = true;
    for (int tries = 0; ok && added && tries < MOST_OUTER_PIECES && best->maze_odds < CLEAR_MAZE;) {
        if (!wants_another_plan(job->state) || job->seen->board.width ||
            (tries > 0 && best->maze_odds < job->hopeless))
            break;
        const double before = best->maze_odds;
        ok =
            add_outer_piece(&group, tidy, &added) && (!added || try_group(job, tidy, &group, best));
        tries += best->maze_odds <= fmax(before, job->hopeless);
    }
    free(group.has);
    return ok;
}

/* `seals` says whether to close cracks, and afterwards whether any were closed. */
static bool try_width(search *job, const region *seed, int32_t corridor, bool *seals,
                      plan_report *best)
{
    const regions *pieces = &job->seeds.pieces;
    tidy_walls tidy;
    bool ok = tidy_sketch(&tidy, job->seen, pieces, seed, corridor,
                          usual_wall(&job->seen->walls, seed->box), *seals);
    const uint32_t piece = ok ? region_at(&tidy.pieces, first_pixel(pieces, seed)) : NO_REGION;
    ok = ok && (piece == NO_REGION || try_groups(job, &tidy, piece, best));
    *seals = tidy.is_sealed;
    tidy_release(&tidy);
    return ok;
}

/* Tries again if the floor shows the corridors to be of another width, or if what was sealed as a
 * crack may have been a narrow way or gap. */
static bool try_seed(search *job, const region *seed, plan_report *best)
{
    const sketch *seen = job->seen;
    int32_t corridor = max_int(seen->corridor, usual_corridor(&seen->walls, seed->box));
    bool sealed = true;
    if (!corridor) return true;
    bool ok = try_width(job, seed, corridor, &sealed, best);
    if (best->maze_odds <= job->hopeless) return ok;
    if (ok && best->maze_odds < CLEAR_MAZE && !seen->corridor &&
        max_int(corridor, best->corridor) > OTHER_WIDTH * min_int(corridor, best->corridor)) {
        corridor = best->corridor, sealed = true;
        ok = try_width(job, seed, corridor, &sealed, best);
    }
    return ok && (!sealed || !(best->is_split || best->lacks_gaps) ||
                  try_width(job, seed, corridor, &(bool){false}, best));
}

static bool try_seeds(search *job, plan_report *best)
{
    bool ok = true;
    for (size_t tried = 0, failed = 0;
         ok && failed < MOST_FAILURES && wants_another_plan(job->state); tried++) {
        const region *seed = next_seed(&job->seeds);
        if (!seed || (tried > 0 && job->seen->board.width && best->maze_odds < 0)) break;
        plan_report report = NO_PLAN;
        ok = try_seed(job, seed, &report);
        failed += report.maze_odds < job->hopeless ? MOST_FAILURES : report.maze_odds < 0;
        keep_better(best, report);
    }
    return ok;
}

/* `seals` is as for try_width. */
static bool try_board_once(const search *job, bool *seals, plan_report *report)
{
    plane inside = {0};
    tidy_walls tidy = {0};
    const bool ok = outline_board(&inside, &tidy, job->seen, &job->seeds.pieces,
                                  job->state->where->box, *seals) &&
                    (!tidy.corridor || try_floors(job, &tidy, &inside, true, report));
    *seals = tidy.is_sealed;
    tidy_release(&tidy);
    plane_release(&inside);
    return ok;
}

/* Tries again if what was sealed as a crack may have been a narrow way. */
static bool try_board(const search *job, plan_report *best)
{
    plan_report report = NO_PLAN;
    bool sealed = true, ok = try_board_once(job, &sealed, &report);
    if (ok && sealed && report.is_split && report.maze_odds > job->hopeless)
        ok = try_board_once(job, &(bool){false}, &report);
    keep_better(best, report);
    return ok;
}

bool score_sketch(loop_state *state, const sketch *seen, plan_report *best)
{
    /* Flat colours give the same sketch at every cut. */
    const uint64_t fingerprint = fingerprint_of(&seen->walls, ~(uint64_t)seen->reader);
    if (recall(state, fingerprint, best)) return true;
    *best = NO_PLAN;
    spend(state, rect_area(plane_rect(&seen->walls)));
    search job = {state, seen, .hopeless = state->best_odds > 1 ? UNLIKELY_MAZE : -INFINITY};
    bool ok =
        (state->found->first_walls.words || plane_copy(&state->found->first_walls, &seen->walls)) &&
        list_seeds(&job.seeds, &seen->walls) && try_seeds(&job, best);
    if (ok && job.seeds.pieces.count &&
        (seen->board.width || (best->maze_odds < CLEAR_MAZE && best->maze_odds >= job.hopeless)))
        ok = try_board(&job, best);
    seed_list_release(&job.seeds);
    best->shows_route = state->has_seen_route;
    remember(state, fingerprint, *best);
    state->best_odds = fmax(state->best_odds, best->maze_odds);
    return ok;
}
