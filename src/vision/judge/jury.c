#include "vision/judge/jury.h"

#include "vision/judge/network.h"

/* Two routes are the same if their ends are this many corridors apart, and their lengths close.
 * Mended walls are thicker, and the way round them longer. */
static const double SAME_ENDS = 4, SAME_LENGTH = 0.15;
static const double SUREST = 8, CLEARLY_CUT = 2.5; /* log odds */

static float bounded(double odds)
{
    return (float)fmax(fmin(odds, SUREST), UNLIKELY_MAZE);
}

/* A reading's say among its rivals. */
static double weight_of(const proposal *maze)
{
    return exp((double)bounded(maze->maze_odds));
}

static bool share_ends(const verdict *a, const verdict *b, double within)
{
    for (size_t turn = 0; turn < 2; turn++)
        if (fmax(point_distance(a->ends[0].at, b->ends[turn].at),
                 point_distance(a->ends[1].at, b->ends[!turn].at)) <= within)
            return true;
    return false;
}

/* Positive if the other route is clearly the longer, and negative if it is the shorter. */
static int compare_walks(const verdict *own, const verdict *other, double within)
{
    if (own->is_blocked || other->is_blocked) return other->is_blocked - own->is_blocked;
    const int mended = (own->features[MAZE_RETOUCHED] > 0) + (other->features[MAZE_RETOUCHED] > 0);
    const double slack = SAME_LENGTH * (1 + mended) * own->walk + within;
    return (other->walk > own->walk + slack) - (other->walk < own->walk - slack);
}

static bool has_candidate_near(const proposal *maze, point p, double within)
{
    for (size_t i = 0; i < maze->ends.count; i++)
        if (point_distance(maze->ends.items[i].at, p) <= within) return true;
    return false;
}

static bool has_floor_near(const proposal *maze, point p)
{
    return plane_nearest(&maze->plan.main, p, maze->plan.corridor + maze->plan.wall, &p);
}

static void hear_rival(const jury *panel, size_t entry, size_t rival, float weight, float *out)
{
    const proposal *maze = &panel->list->items[entry].maze,
                   *other = &panel->list->items[rival].maze;
    const verdict *own = &panel->verdicts[entry], *its = &panel->verdicts[rival];
    const double within = SAME_ENDS * min_int(maze->plan.corridor, other->plan.corridor);
    if (has_candidate_near(other, own->ends[0].at, within / 2) &&
        has_candidate_near(other, own->ends[1].at, within / 2))
        out[JURY_SHARE_SEEING] += weight;
    if (has_floor_near(other, own->ends[0].at) && has_floor_near(other, own->ends[1].at))
        out[JURY_SHARE_FLOORED] += weight;
    if (!its->has_ends) return;
    size_t view = JURY_OTHER_ENDS;
    if (share_ends(own, its, within)) {
        const int longer = compare_walks(own, its, within);
        out[longer > 0 ? JURY_SHARE_LONGER
            : longer   ? JURY_SHARE_SHORTER
                       : JURY_SHARE_AGREEING] += weight;
        const bool is_alike =
            other->reader == maze->reader && other->is_distant == maze->is_distant;
        view = longer ? JURY_OTHER_WAY : is_alike ? JURY_SUPPORT : JURY_OTHER_SUPPORT;
    }
    if (rival != entry) out[view] = fmaxf(out[view], bounded(its->odds));
}

static bool is_rival(const jury *panel, size_t entry, size_t other)
{
    return panel->eligible[other] && are_rivals(panel->list->items[entry].maze.plan.box,
                                                panel->list->items[other].maze.plan.box);
}

static void describe_alone(const proposal *maze, const verdict *route, float *out)
{
    out[JURY_ROUTE] = bounded(route->odds);
    out[JURY_MAZE] = bounded(maze->maze_odds);
    out[JURY_PAIR] = route->features[ROUTE_PAIR];
    out[JURY_LEAD] = route->features[ROUTE_LEAD];
    out[JURY_GIVEN] = route->features[ROUTE_GIVEN];
    out[JURY_BLOCKED] = route->is_blocked;
    out[JURY_SIZE] = route->features[MAZE_SIZE];
    out[JURY_LENGTH] = route->features[ROUTE_LENGTH];
    out[JURY_ON_RIM] = route->features[ROUTE_ON_RIM];
    out[JURY_IS_LATTICE] = maze->reader != READER_FREE_FORM;
    out[JURY_IS_DISTANT] = maze->is_distant;
}

void describe_standing(const jury *panel, size_t entry, float features[JURY_FEATURES])
{
    const docket_entry *items = panel->list->items;
    const proposal *maze = &items[entry].maze, *likeliest = maze;
    double total = 0, rivals = 0;
    for (size_t i = 0; i < JURY_FEATURES; i++)
        features[i] = i >= JURY_SUPPORT && i <= JURY_OTHER_ENDS ? bounded(-INFINITY) : 0;
    for (size_t i = 0; i < panel->list->count; i++) {
        if (!is_rival(panel, entry, i)) continue;
        total += weight_of(&items[i].maze), rivals++;
        if (items[i].maze.maze_odds > likeliest->maze_odds) likeliest = &items[i].maze;
    }
    for (size_t i = 0; i < panel->list->count; i++)
        if (is_rival(panel, entry, i))
            hear_rival(panel, entry, i, (float)(weight_of(&items[i].maze) / total), features);
    describe_alone(maze, &panel->verdicts[entry], features);
    features[JURY_RIVALS] = (float)log(rivals);
    features[JURY_OUTSHONE] = bounded(likeliest->maze_odds) - bounded(maze->maze_odds);
    features[JURY_AREA] =
        (float)tanh(log(rect_area(maze->plan.box) / rect_area(likeliest->plan.box)));
    features[JURY_CORRIDOR] =
        (float)fabs(tanh(log((double)maze->plan.corridor / likeliest->plan.corridor)));
}

/* Pixels that were read exactly have no other reading, and a hopeless route needs no hearing. */
static double odds_before_jury(const jury *panel, size_t entry)
{
    const verdict *route = &panel->verdicts[entry];
    float features[JURY_FEATURES];
    if (panel->list->items[entry].maze.reader == READER_EXACT || route->odds <= UNLIKELY_MAZE)
        return route->odds;
    describe_standing(panel, entry, features);
    return log_odds(&jury_network, features);
}

/* A wall right across a maze leaves it in pieces, which the judge takes for a poor maze. Ends that
 * are clearer than the maze is poor show it for what it is. */
static bool is_cut_in_two(const verdict *route)
{
    return route->is_blocked &&
           route->features[ROUTE_PAIR] + route->features[ROUTE_MAZE] >= CLEARLY_CUT;
}

ruling_on_maze choose_reading(const jury *panel)
{
    const docket_entry *items = panel->list->items;
    const verdict *verdicts = panel->verdicts;
    size_t best = SIZE_MAX, likeliest = SIZE_MAX;
    double best_odds = -INFINITY;
    for (size_t i = 0; i < panel->list->count; i++) {
        if (!panel->eligible[i]) continue;
        const double odds = odds_before_jury(panel, i);
        if (best == SIZE_MAX || odds > best_odds) best = i, best_odds = odds;
        if (likeliest == SIZE_MAX || items[i].maze.maze_odds > items[likeliest].maze.maze_odds)
            likeliest = i;
    }
    if (best == SIZE_MAX) return (ruling_on_maze){0};
    const double confidence = probability(best_odds);
    if (confidence >= REFUSED_BELOW || verdicts[best].features[ROUTE_GIVEN] > 0)
        return (ruling_on_maze){&items[best].maze, verdicts[best], confidence};
    if (is_cut_in_two(&verdicts[likeliest]))
        return (ruling_on_maze){&items[likeliest].maze, verdicts[likeliest], confidence};
    return (ruling_on_maze){&items[likeliest].maze, {.has_ends = false}, 0};
}
