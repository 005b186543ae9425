#include "vision/route/notices.h"

#include <stdio.h>

#include "vision/readers/exact.h"

enum { ADVISED_ENDS = 8, WOVEN_FLOORS = 3, CUT_CORRIDORS = 4 };

static bool is_opening(const end_candidate *end)
{
    const float *evidence = end->evidence;
    return evidence[EVIDENCE_GAP] + evidence[EVIDENCE_STUB] > 0 ||
           first_evidence(end) == EVIDENCE_PLUG;
}

static bool is_marked(const end_candidate *end)
{
    const float *evidence = end->evidence;
    return evidence[EVIDENCE_MARK] + evidence[EVIDENCE_INK] + evidence[EVIDENCE_TIP] > 0 ||
           (evidence[EVIDENCE_POINTER] > 0 && !is_opening(end));
}

mazeimg_ends source_of_ends(const route_score *route, const itinerary *asked)
{
    const end_candidate *a = &route->ends[0], *b = &route->ends[1];
    if (asked->has_start && asked->has_end) return MAZEIMG_ENDS_GIVEN;
    if (asked->has_start || asked->has_end) return MAZEIMG_ENDS_MIXED;
    if (a->evidence[EVIDENCE_MARK] > 0 && b->evidence[EVIDENCE_MARK] > 0)
        return MAZEIMG_ENDS_MARKERS;
    if (is_opening(a) && is_opening(b)) return MAZEIMG_ENDS_GAPS;
    return is_marked(a) && is_marked(b) ? MAZEIMG_ENDS_MARKERS : MAZEIMG_ENDS_MIXED;
}

static bool rests_on(const route_score *route, evidence_kind kind)
{
    for (size_t i = 0; i < 2; i++)
        if (first_evidence(&route->ends[i]) == kind && route->ends[i].evidence[kind] > 0)
            return true;
    return false;
}

/* The sides are those of gaps_in_side. */
static int32_t distance_to_edge(const floor_plan *plan, point p, int side)
{
    const int32_t distances[SQUARE_SIDES] = {p.y, plan->walls.height - 1 - p.y, p.x,
                                             plan->walls.width - 1 - p.x};
    return distances[side];
}

/* Where the picture's edge runs through a maze, one corridor after another opens on it.
 * Unlike the notches of a ragged outer wall, they go on inwards. */
static bool is_cut_at(const floor_plan *plan, int side)
{
    if (!plan->inside.words) return false; /* read exactly, and checked then */
    const rect box = plan->box;
    const point corner =
        side % 2 ? (point){box.x + box.width - 1, box.y + box.height - 1} : rect_corner(box);
    return distance_to_edge(plan, corner, side) == 0 &&
           gaps_in_side(&plan->walls, box, side, NULL, NULL) >= CUT_CORRIDORS &&
           gaps_in_side(&plan->walls, rect_grown(box, -plan->corridor / 2), side, NULL, NULL) >=
               CUT_CORRIDORS;
}

static bool is_on_cut(const floor_plan *plan, const end_candidate *end)
{
    for (int side = 0; !is_marked(end) && side < SQUARE_SIDES; side++)
        if (is_cut_at(plan, side) && distance_to_edge(plan, end->at, side) < plan->corridor)
            return true;
    return false;
}

static void warn_about_cuts(mazeimg_context *context, const chosen_reading *best)
{
    const floor_plan *plan = &best->maze->plan;
    if (best->maze->ends.is_cut)
        warn(context, "cut_side",
             "the maze has no outer wall on one side; using the gaps in the others");
    else if (is_on_cut(plan, &best->route.ends[0]) || is_on_cut(plan, &best->route.ends[1]))
        warn(context, "cut_side",
             "the picture's edge cuts the maze, so the route may end where it leaves the picture");
}

void warn_about_findings(mazeimg_context *context, const findings *found, const itinerary *asked,
                         size_t choices)
{
    const route_score *route = &found->maze.best.route;
    const candidate_list *ends = &found->maze.best.maze->ends;
    const bool are_pointed_at = route->ends[0].evidence[EVIDENCE_POINTER] > 0 &&
                                route->ends[1].evidence[EVIDENCE_POINTER] > 0;
    if (ends->gap_count > 2 && rests_on(route, EVIDENCE_GAP) && !are_pointed_at)
        warn(context, "many_gaps",
             "the outer wall has %zu gaps; --start and --end choose others, and --explain FILE "
             "shows them",
             ends->gap_count);
    if (rests_on(route, EVIDENCE_INK))
        warn(context, "uncolored_markers",
             "discs or letters in the walls' own ink were taken for ends");
    if (rests_on(route, EVIDENCE_PLUG) || rests_on(route, EVIDENCE_POINTER))
        warn(context, "gap_inked_shut",
             "something drawn on the outer wall seems to close a gap, and was taken for an end");
    if (found->maze.best.confidence < DOUBTFUL_BELOW)
        warn(
            context, "weak_reading",
            "the picture was hard to read, so check the route; --explain FILE shows what was seen");
    if (!(asked->has_start && asked->has_end)) warn_about_cuts(context, &found->maze.best);
    if (ends->is_solved) warn(context, "already_solved", "a route is drawn in the maze already");
    if (choices > 1 && !asked->has_start && !asked->has_end)
        warn(context, "several_mazes", "the picture holds %zu mazes; --maze N takes only one",
             choices);
}

/* Each bridge of a weave cuts the passage below it in two. */
static bool may_be_woven(const proposal *maze)
{
    return maze->features[MAZE_FLOORS] >= log1pf(WOVEN_FLOORS) &&
           3 * maze->plan.wall < maze->plan.corridor;
}

/* Cuts and bridges both leave a maze in pieces, which scores as none. */
static const char *excuse_for_no_maze(const proposal_list *list)
{
    bool has_bridges = false;
    for (size_t i = 0; i < list->count; i++) {
        const scored_proposal *each = &list->items[i];
        if (each->maze.maze_odds <= UNLIKELY_MAZE / 2) continue;
        for (int side = 0; side < SQUARE_SIDES; side++)
            if (is_cut_at(&each->maze.plan, side)) return ", unless the picture's edge cuts it off";
        has_bridges |= may_be_woven(&each->maze);
    }
    return has_bridges ? ", unless its passages cross by bridges, which are not followed" : "";
}

mazeimg_status refuse_for_maze(mazeimg_context *context, const mazeimg_reading *reading,
                               const itinerary *asked)
{
    if (asked->has_start && asked->has_end)
        return FAIL(
            context, MAZEIMG_NO_MAZE,
            "the walls between those ends could not be read surely enough to draw a route%s; "
            "narrow the picture down with --crop X,Y,W,H, or take its pixels as they are with "
            "--raw "
            "(--explain FILE shows what was seen)",
            excuse_for_no_maze(&reading->found.proposals));
    return FAIL(context, MAZEIMG_NO_MAZE,
                "no maze was found%s; if there is one, pass its ends as --start and --end, or "
                "narrow it down with --crop X,Y,W,H, --threshold N or --ink dark|light "
                "(--explain FILE shows what was seen)",
                excuse_for_no_maze(&reading->found.proposals));
}

mazeimg_status refuse_for_ends(mazeimg_context *context, const findings *found)
{
    const candidate_list *ends = &found->maze.best.maze->ends;
    const point *spots = found->maze.candidates;
    size_t markers = 0, seen = 0;
    for (size_t i = 0; i < ends->count; i++) {
        markers += is_marked(&ends->items[i]);
        seen += is_marked(&ends->items[i]) || is_opening(&ends->items[i]);
    }
    char advice[MESSAGE_CAPACITY / 2] = "pass --start X,Y and --end X,Y";
    if (seen == 1)
        snprintf(advice, sizeof advice, "pass --start %d,%d and the goal as --end X,Y", spots[0].x,
                 spots[0].y);
    size_t used = seen < 2
                      ? 0
                      : (size_t)snprintf(advice, sizeof advice, "try --start %d,%d --end %d,%d",
                                         spots[0].x, spots[0].y, spots[1].x, spots[1].y);
    for (size_t i = 2; i < min_size(seen, ADVISED_ENDS); i++)
        used += (size_t)snprintf(advice + used, sizeof advice - used, " or --end %d,%d", spots[i].x,
                                 spots[i].y);
    return FAIL(
        context, MAZEIMG_NO_ENDS,
        "the ends are unclear: the maze has %zu gap%s in its outer wall and %zu marker%s; %s "
        "(--explain FILE shows what was seen)",
        ends->gap_count, ends->gap_count == 1 ? "" : "s", markers, markers == 1 ? "" : "s", advice);
}

mazeimg_status refuse_for_route(mazeimg_context *context, const findings *found, const point leg[2])
{
    const point from = point_plus(leg[0], found->origin), to = point_plus(leg[1], found->origin);
    return FAIL(context, MAZEIMG_NO_ROUTE,
                "no route leads from %d,%d to %d,%d: walls block every way%s; if the picture shows "
                "one, try --threshold N, or other ends with --start and --end",
                from.x, from.y, to.x, to.y,
                may_be_woven(found->maze.best.maze)
                    ? ", unless passages cross by bridges, which are not followed"
                    : "");
}
