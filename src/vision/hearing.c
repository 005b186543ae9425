#include "vision/hearing.h"

#include "core/random.h"
#include "vision/outline/outline.h"

static const double SURE = 3.5; /* log odds at which no other reading of a maze is tried */
/* Pixels, and runs and walks for what they cost more, summed over the plans: about half a second's
 * work. It bounds the time spent on a hard picture, and unlike a clock gives the same answer on
 * every machine. */
static const double EFFORT_LIMIT = 80e6, RUN_EFFORT = 12, NODE_EFFORT = 4;
/* Once a place has a likely route, this much more is spent on finding a better one. */
static const double PATIENCE = 25e6;

enum { USUAL_WALKS = 8 }; /* over a plan, besides one from each candidate end */

static const double LEAST_EXTENT = 0.012; /* of the picture's edges, for a plan to be heard */

static bool is_exhaustive(const hearing *court)
{
    return court->probe && court->probe->goes_on;
}

bool open_place(hearing *court, const place *where)
{
    court->where = where;
    court->is_sure_elsewhere |= court->is_sure_here;
    court->is_sure_here = court->has_seen_route = court->has_adjourned = false;
    court->best_promise = 0;
    court->deadline = EFFORT_LIMIT + court->extension;
    const docket *list = &court->found->proposals;
    for (size_t i = 0; i < list->count; i++) {
        const docket_entry *each = &list->items[i];
        if (each->merit > 0 &&
            2 * rect_area(rect_overlap(each->maze.plan.box, where->box)) > rect_area(where->box))
            return false;
    }
    return court->status == MAZEIMG_OK && court->effort < court->deadline;
}

bool reopen_hearing(hearing *court, picture_readings *found)
{
    if (court->status != MAZEIMG_OK || court->heard == 0 ||
        best_merit(&court->found->proposals) > CLEAR_MAZE)
        return false;
    court->found = found;
    court->extension = court->effort + PATIENCE / 2 - EFFORT_LIMIT;
    return true;
}

/* A fainter wall that would lengthen the route is worth a reading of its own. */
static bool leaves_no_doubt(const proposal *maze, const verdict *route)
{
    return route->odds >= SURE && maze->maze_odds >= SURE - 1 &&
           route->features[ROUTE_FAINT_DETOUR] < 0.04;
}

bool hear_proposal(hearing *court, proposal *maze)
{
    const int32_t scale = court->found->scale;
    const bool both_given = court->asked->has_start && court->asked->has_end;
    if (court->probe && court->probe->see && !court->probe->see(court->probe->user, maze, scale)) {
        court->status = MAZEIMG_CANCELLED;
        return false;
    }
    if (maze->maze_odds < UNLIKELY_MAZE && !both_given) return true;
    docket_entry entry = {.maze = *maze};
    *maze = (proposal){0};
    bool ok = reach_verdict(&entry.own, &entry.maze, &(itinerary){0}, scale, NULL);
    verdict asked = entry.own;
    if (ok && (court->asked->has_start || court->asked->has_end))
        ok = reach_verdict(&asked, &entry.maze, court->asked, scale, NULL);
    entry.merit = fmax(fmax(asked.odds, entry.own.odds), entry.maze.maze_odds - SURE);
    if (court->where && are_rivals(entry.maze.plan.box, court->where->box)) {
        court->is_sure_here |= leaves_no_doubt(&entry.maze, &asked);
        if (asked.odds >= SURE - 1 && !is_exhaustive(court))
            court->deadline = fmin(court->deadline, court->effort + PATIENCE);
    }
    forget_mesh(&entry.maze);
    ok = ok && docket_add(&court->found->proposals, &entry);
    proposal_release(&entry.maze);
    return ok;
}

static uint64_t fingerprint_of(const plane *bits, uint64_t hash)
{
    for (size_t i = 0; i < plane_word_count(bits); i++)
        hash = (hash ^ hash >> 29 ^ bits->words[i]) * GOLDEN_GAMMA;
    return scramble(hash + 1);
}

static bool recall(const hearing *court, uint64_t fingerprint, plan_report *report)
{
    for (size_t i = 0; i < min_size(court->heard, REMEMBERED); i++) {
        if (court->memory[i].fingerprint != fingerprint) continue;
        *report = court->memory[i].report;
        return true;
    }
    return false;
}

static void remember(hearing *court, uint64_t fingerprint, plan_report report)
{
    court->memory[court->heard++ % REMEMBERED] = (recollection){fingerprint, report};
}

/* Any part of a maze with loops is a fair maze itself, so a plan that is open to more of the same
 * must not end the search for an outline. */
static double promise_of(const proposal *maze)
{
    const bool is_part = maze->features[MAZE_OPEN_RIM] > 0.3 && maze->features[MAZE_CUT_OUT] > 0.6;
    return is_part ? fmin(maze->maze_odds, CLEAR_MAZE - 0.1) : maze->maze_odds;
}

static bool hear_plan(void *user, floor_plan *plan, double *promise)
{
    hearing *court = user;
    const plane *edges = &court->edges->pixels;
    const uint64_t fingerprint =
        fingerprint_of(&plan->main, fingerprint_of(&plan->inside, court->seen->reader));
    plan_report report = {.promise = -INFINITY};
    const bool is_known = recall(court, fingerprint, &report);
    *promise = report.promise;
    if (is_known || (double)plane_count_shared(edges, &plan->inside) <
                        LEAST_EXTENT * (double)plane_count(edges))
        return true;
    proposal maze;
    bool ok = make_proposal(&maze, plan, court->seen, court->edges, court->where->tilt);
    remember(court, fingerprint, (plan_report){.promise = *promise = promise_of(&maze)});
    if (ok)
        court->effort += rect_area(plane_rect(&maze.plan.floor)) / (maze.maze_odds > 0 ? 8 : 1) +
                         RUN_EFFORT * maze.net.first_span[maze.net.height] +
                         NODE_EFFORT * maze.net.count * (double)(maze.ends.count + USUAL_WALKS);
    court->has_seen_route |= maze.ends.is_solved && maze.maze_odds > 0;
    ok = ok && hear_proposal(court, &maze);
    proposal_release(&maze);
    if (ok) court->status = report_progress(court->context, (uint64_t)court->effort, 0);
    court->has_adjourned = ok && (court->status != MAZEIMG_OK ||
                                  court->effort > 1.5 * EFFORT_LIMIT + court->extension);
    return ok && !court->has_adjourned;
}

/* Flat colours give the same sketch at every cut. */
bool hear_sketch(void *user, const sketch *seen, plan_report *report)
{
    hearing *court = user;
    const uint64_t fingerprint = fingerprint_of(&seen->walls, ~(uint64_t)seen->reader);
    if (recall(court, fingerprint, report)) return true;
    court->seen = seen;
    court->effort += rect_area(plane_rect(&seen->walls));
    if ((!court->found->first_walls.words &&
         !plane_copy(&court->found->first_walls, &seen->walls)) ||
        !offer_plans(seen, court->where->box, court->best_promise > 1 ? UNLIKELY_MAZE : -INFINITY,
                     (plan_taker){hear_plan, court}, report))
        return false;
    report->shows_route = court->has_seen_route;
    remember(court, fingerprint, *report);
    court->best_promise = fmax(court->best_promise, report->promise);
    court->status = report_progress(court->context, (uint64_t)court->effort, 0);
    court->has_adjourned = court->status != MAZEIMG_OK || court->effort > court->deadline ||
                           (court->is_sure_here && !is_exhaustive(court));
    return !court->has_adjourned;
}
