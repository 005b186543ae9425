#include "vision/route/notices.h"

#include "vision/readers/exact.h"
#include "vision/route/bridges.h"

#define EXPLAIN "{explain FILE} shows what was seen"

enum { WOVEN_FLOORS = 3, CUT_CORRIDORS = 4 };

static const double PLAINLY_RIGHT = 0.95; /* as a confidence */

bool is_opening(const end_candidate *end)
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

const char *name_of_end(const end_candidate *end)
{
    static const char *const kinds[EVIDENCE_KINDS] = {[EVIDENCE_MARK] = "a mark",
                                                      [EVIDENCE_GAP] = "a gap",
                                                      [EVIDENCE_STUB] = "a passage's end",
                                                      [EVIDENCE_INK] = "a word or a disc",
                                                      [EVIDENCE_TIP] = "the tip of a drawn route",
                                                      [EVIDENCE_CENTRE] = "the centre",
                                                      [EVIDENCE_ROOM] = "a room",
                                                      [EVIDENCE_PLUG] = "a sign on the outer wall",
                                                      [EVIDENCE_POINTER] =
                                                          "a sign beside the maze"};
    static const char *const marks[HUE_COUNT] = {
        [HUE_RED] = "a red mark", [HUE_GREEN] = "a green mark", [HUE_BLUE] = "a blue mark"};
    const evidence_kind kind = first_evidence(end);
    if (end->evidence[kind] <= 0) return NULL;
    return kind == EVIDENCE_MARK && marks[end->color] ? marks[end->color] : kinds[kind];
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

/* A cut opens many gaps or parts the floor, and the notches between hexagons do neither. */
static bool seems_whole(const proposal *maze)
{
    return maze->ends.gap_count <= 2 &&
           10 * plane_count(&maze->plan.main) > 9 * plane_count(&maze->plan.floor);
}

static void warn_about_cuts(mazeimg_context *context, const chosen_reading *best)
{
    const floor_plan *plan = &best->maze->plan;
    if (best->maze->ends.is_cut)
        warn(context, "cut_side",
             "the maze has no outer wall on one side; using the gaps in the others");
    else if ((is_on_cut(plan, &best->route.ends[0]) || is_on_cut(plan, &best->route.ends[1])) &&
             !seems_whole(best->maze))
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
    if (ends->gap_count > 2 && !found->has_typed_ends && rests_on(route, EVIDENCE_GAP) &&
        !are_pointed_at)
        warn(context, "many_gaps",
             "the outer wall has %zu gaps; {start} and {end} choose others, and {explain FILE} "
             "shows them",
             ends->gap_count);
    if (rests_on(route, EVIDENCE_INK) && found->maze.best.confidence < PLAINLY_RIGHT)
        warn(context, "uncolored_markers",
             "discs or letters in the walls' own ink were taken for ends");
    if (rests_on(route, EVIDENCE_PLUG) || rests_on(route, EVIDENCE_POINTER))
        warn(context, "gap_inked_shut",
             "something drawn on the outer wall seems to close a gap, and was taken for an end");
    if (found->maze.best.confidence < DOUBTFUL_BELOW)
        warn(
            context, "weak_reading",
            "the picture was hard to read, so check the route; {explain FILE} shows what was seen");
    if (!(asked->has_start && asked->has_end)) warn_about_cuts(context, &found->maze.best);
    if (ends->is_solved) warn(context, "already_solved", "a route is drawn in the maze already");
    if (choices > 1 && !asked->has_start && !asked->has_end)
        warn(context, "several_mazes", "the picture holds %zu mazes; {maze N} takes only one",
             choices);
}

static bool is_cut(const floor_plan *plan)
{
    for (int side = 0; side < SQUARE_SIDES; side++)
        if (is_cut_at(plan, side)) return true;
    return false;
}

/* A cut leaves a maze in pieces, which scores as none. */
static bool shows_a_cut_maze(const proposal_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].maze.maze_odds > UNLIKELY_MAZE / 2 && is_cut(&list->items[i].maze.plan))
            return true;
    return false;
}

mazeimg_status refuse_for_maze(mazeimg_context *context, const mazeimg_reading *reading,
                               const itinerary *asked)
{
    return FAIL(context, MAZEIMG_NO_MAZE, "%s%s; " EXPLAIN,
                asked->has_start && asked->has_end
                    ? "the walls between those ends could not be read surely enough to draw a route"
                    : "no maze was found",
                shows_a_cut_maze(&reading->found.proposals)
                    ? ", and the picture's edge cuts through what looks like one"
                    : "");
}

mazeimg_status refuse_for_ends(mazeimg_context *context, const findings *found)
{
    const candidate_list *ends = &found->maze.best.maze->ends;
    size_t markers = 0;
    for (size_t i = 0; i < ends->count; i++)
        markers += is_marked(&ends->items[i]);
    return FAIL(context, MAZEIMG_NO_ENDS,
                "the ends are unclear: the maze has %zu gap%s in its outer wall and %zu marker%s; "
                "{start} and {end} name them, and " EXPLAIN,
                ends->gap_count, ends->gap_count == 1 ? "" : "s", markers, markers == 1 ? "" : "s");
}

mazeimg_status refuse_for_route(mazeimg_context *context, const findings *found, const point leg[2])
{
    const point from = point_plus(leg[0], found->origin), to = point_plus(leg[1], found->origin);
    if (found->clearance > 0)
        return FAIL(context, MAZEIMG_NO_ROUTE,
                    "no route from %d,%d to %d,%d keeps %g px clear of the walls", from.x, from.y,
                    to.x, to.y, found->clearance);
    return FAIL(context, MAZEIMG_NO_ROUTE,
                "no route leads from %d,%d to %d,%d: walls block every way%s; " EXPLAIN, from.x,
                from.y, to.x, to.y,
                is_cut(&found->maze.best.maze->plan) ? ", and the picture's edge cuts the maze"
                                                     : "");
}

/* Each bridge cuts a floor in two. */
static bool is_plainly_whole(const chosen_reading *best)
{
    return best->confidence >= DOUBTFUL_BELOW && !best->route.is_blocked &&
           best->maze->features[MAZE_FLOORS] < log1pf(WOVEN_FLOORS);
}

/* A plan may have filled the space between two passages, which the first sketch has not. */
mazeimg_status refuse_a_weave(mazeimg_context *context, const mazeimg_reading *reading,
                              const findings *found, mazeimg_status status)
{
    const proposal *maze = found->maze.best.maze;
    /* The strokes of letters and sprites, and the lines of a ruled board, can look like bridges. */
    const bool is_of_cells = status == MAZEIMG_OK && maze && maze->reader == READER_CELLS &&
                             !found->maze.best.route.is_blocked;
    const plane *views[] = {is_of_cells ? NULL : &reading->found.first_walls,
                            maze ? &maze->plan.walls : NULL};
    const rect unread = reading->weaves.unread;
    bool is_woven = unread.width && (!maze || are_rivals(unread, maze->plan.box)) &&
                    !(is_of_cells && found->maze.best.confidence >= DOUBTFUL_BELOW);
    if (maze && (maze->reader == READER_EXACT ||
                 (status == MAZEIMG_OK && !is_woven && is_plainly_whole(&found->maze.best))))
        return status;
    for (size_t i = 0; !is_woven && i < COUNT_OF(views); i++)
        if (views[i] && views[i]->words &&
            !look_for_bridges(views[i], maze ? maze->plan.box : plane_rect(views[i]), &is_woven))
            return out_of_memory(context);
    if (!is_woven) return status;
    return FAIL(context, MAZEIMG_NO_ROUTE,
                "the maze's passages cross by bridges, which are followed only where they show "
                "clearly on a square lattice");
}
