#include "vision/loop/state.h"

#include "core/random.h"

static const double SURE = 3.5; /* log odds at which no other reading of a maze is tried */
static const double LIKELY = 2;
/* Pixels, and runs and walks for what they cost more, summed over the plans: about half a second's
 * work. It bounds the time spent on a hard picture, and unlike a clock gives the same answer on
 * every machine. */
static const double EFFORT_LIMIT = 90e6, RUN_EFFORT = 12, NODE_EFFORT = 4;
/* Once a place has a likely route, this much more is spent on finding a better one. */
static const double PATIENCE = 25e6;

enum { PLANS_FOR_EACH = 3 };
enum { USUAL_WALKS = 8 }; /* over a plan, besides one from each candidate end */

static const double LEAST_EXTENT = 0.012; /* of the picture's edges, for a plan to be scored */
static const double MANY_EDGES = 25e3; /* more count as this many, since they may be many mazes */

static bool is_exhaustive(const loop_state *state)
{
    return state->probe && state->probe->goes_on;
}

bool begin_place(loop_state *state, const place *where)
{
    state->where = where;
    state->is_sure_elsewhere |= state->is_sure_here;
    state->is_sure_here = state->has_seen_route = false;
    state->best_odds = 0;
    state->deadline = EFFORT_LIMIT + state->extension;
    const proposal_list *list = &state->found->proposals;
    for (size_t i = 0; i < list->count; i++) {
        const scored_proposal *each = &list->items[i];
        if (each->merit > 0 &&
            2 * rect_area(rect_overlap(each->maze.plan.box, where->box)) > rect_area(where->box))
            return false;
    }
    return wants_another_sketch(state);
}

bool begin_second_view(loop_state *state, picture_readings *found)
{
    if (state->status != MAZEIMG_OK || state->remembered == 0 ||
        best_merit(&state->found->proposals) > CLEAR_MAZE)
        return false;
    state->found = found;
    state->extension = state->effort + PATIENCE / 2 - EFFORT_LIMIT;
    return true;
}

bool allow_some_effort(loop_state *state)
{
    if (best_merit(&state->found->proposals) >= LIKELY) return is_exhaustive(state);
    state->effort = fmin(state->effort, state->deadline - PATIENCE);
    return true;
}

bool wants_another_sketch(const loop_state *state)
{
    return state->status == MAZEIMG_OK && state->effort <= state->deadline &&
           (!state->is_sure_here || is_exhaustive(state));
}

bool wants_another_plan(const loop_state *state)
{
    return state->status == MAZEIMG_OK && state->clear_mazes <= MOST_LISTED_MAZES &&
           state->effort <= 1.5 * EFFORT_LIMIT + state->extension;
}

void spend(loop_state *state, double effort)
{
    state->effort += effort;
    if (state->status == MAZEIMG_OK)
        state->status = report_progress(state->context, (uint64_t)fmax(state->effort, 0), 0);
}

uint64_t fingerprint_of(const plane *bits, uint64_t hash)
{
    for (size_t i = 0; i < plane_word_count(bits); i++)
        hash = (hash ^ hash >> 29 ^ bits->words[i]) * GOLDEN_GAMMA;
    return scramble(hash + 1);
}

bool recall(const loop_state *state, uint64_t fingerprint, plan_report *report)
{
    for (size_t i = 0; i < min_size(state->remembered, REMEMBERED); i++) {
        if (state->memory[i].fingerprint != fingerprint) continue;
        *report = state->memory[i].report;
        return true;
    }
    return false;
}

void remember(loop_state *state, uint64_t fingerprint, plan_report report)
{
    const size_t slot = state->remembered++ % REMEMBERED;
    state->memory[slot].fingerprint = fingerprint;
    state->memory[slot].report = report;
}

/* A fainter wall that would lengthen the route is worth a reading of its own. */
static bool leaves_no_doubt(const proposal *maze, const route_score *route)
{
    return route->odds >= SURE && maze->maze_odds >= LIKELY &&
           route->features[ROUTE_FAINT_DETOUR] < 0.04;
}

static double effort_of(const proposal *maze)
{
    return rect_area(plane_rect(&maze->plan.floor)) / (maze->maze_odds > 0 ? 8 : 1) +
           RUN_EFFORT * maze->net.first_span[maze->net.height] +
           NODE_EFFORT * maze->net.count * (double)(maze->ends.count + USUAL_WALKS);
}

bool score_proposal(loop_state *state, proposal *maze)
{
    const int32_t scale = state->found->scale;
    const bool both_given = state->asked->has_start && state->asked->has_end;
    if (state->probe && state->probe->see && !state->probe->see(state->probe->user, maze, scale))
        state->status = MAZEIMG_CANCELLED;
    if (state->status != MAZEIMG_OK || (maze->maze_odds < UNLIKELY_MAZE && !both_given))
        return true;
    scored_proposal entry = {.maze = *maze};
    *maze = (proposal){0};
    bool ok = score_route(&entry.own, &entry.maze, &(itinerary){0}, scale, NULL, state->threads);
    route_score asked = entry.own;
    if (ok && (state->asked->has_start || state->asked->has_end))
        ok = score_route(&asked, &entry.maze, state->asked, scale, NULL, state->threads);
    entry.merit = fmax(fmax(asked.odds, entry.own.odds), entry.maze.maze_odds - SURE);
    if (state->where && are_rivals(entry.maze.plan.box, state->where->box)) {
        state->is_sure_here |= leaves_no_doubt(&entry.maze, &asked);
        if (asked.odds >= SURE - 1 && !is_exhaustive(state))
            state->deadline = fmin(state->deadline, state->effort + PATIENCE);
    }
    /* Each further maze on a page earns the effort of a few plans. */
    if (entry.own.odds > 0 && !has_rival(&state->found->proposals, entry.maze.plan.box) &&
        state->clear_mazes++ > 0)
        state->effort -= PLANS_FOR_EACH * rect_area(plane_rect(&entry.maze.plan.floor));
    forget_mesh(&entry.maze);
    ok = ok && add_proposal(&state->found->proposals, &entry);
    proposal_release(&entry.maze);
    return ok;
}

/* Any part of a maze with loops is a fair maze itself, so a plan that is open to more of the same
 * must not end the search for an outline. */
static double odds_of_whole_maze(const proposal *maze)
{
    const bool is_part = maze->features[MAZE_OPEN_RIM] > 0.3 && maze->features[MAZE_CUT_OUT] > 0.6;
    return is_part ? fmin(maze->maze_odds, CLEAR_MAZE - 0.1) : maze->maze_odds;
}

bool score_plan(loop_state *state, const sketch *seen, floor_plan *plan, plan_report *report)
{
    const plane *edges = &state->edges->pixels;
    const uint64_t fingerprint =
        fingerprint_of(&plan->main, fingerprint_of(&plan->inside, seen->reader));
    plan_report known = NO_PLAN;
    const bool is_known = recall(state, fingerprint, &known);
    report->maze_odds = known.maze_odds;
    if (is_known || (double)plane_count_shared(edges, &plan->inside) <
                        LEAST_EXTENT * fmin((double)plane_count(edges), MANY_EDGES))
        return true;
    proposal maze;
    bool ok = make_proposal(&maze, plan, seen, state->edges, state->where->tilt, state->threads);
    report->maze_odds = odds_of_whole_maze(&maze);
    remember(state, fingerprint, *report);
    if (ok) spend(state, effort_of(&maze));
    state->has_seen_route |= maze.ends.is_solved && maze.maze_odds > 0;
    report->lacks_gaps = maze.maze_odds > 0 && maze.ends.gap_count < 2;
    ok = ok && score_proposal(state, &maze);
    report->lacks_gaps &= !state->is_sure_here;
    proposal_release(&maze);
    return ok;
}
