#include "vision/score/agreement.h"

#include "vision/score/network.h"

/* Two routes are the same if their ends are this many corridors apart, and their lengths close.
 * Mended walls are thicker, and the way round them longer. */
static const double SAME_ENDS = 4, SAME_LENGTH = 0.15;
static const double FAR_LARGER = 1.6;                            /* ratio */
static const float THIN_WALL = 0.35F;                            /* corridors */
static const double SUREST = 8, CLEARLY_CUT = 0, CLEAR_ENDS = 3; /* log odds */
static const float MANY_DEAD_ENDS = 20.5F;

static float bounded(double odds)
{
    return (float)fmax(fmin(odds, SUREST), UNLIKELY_MAZE);
}

/* A reading's say among its rivals. */
static double weight_of(const proposal *maze)
{
    return exp((double)bounded(maze->maze_odds));
}

static bool share_ends(const route_score *a, const route_score *b, double within)
{
    for (size_t turn = 0; turn < 2; turn++)
        if (fmax(point_distance(a->ends[0].at, b->ends[turn].at),
                 point_distance(a->ends[1].at, b->ends[!turn].at)) <= within)
            return true;
    return false;
}

/* Positive if the other route is clearly the longer, and negative if it is the shorter. */
static int compare_walks(const route_score *own, const route_score *other, double within)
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

static void compare_with_rival(const rival_set *rivals, size_t entry, size_t rival, float weight,
                               float *out)
{
    const proposal *maze = &rivals->list->items[entry].maze,
                   *other = &rivals->list->items[rival].maze;
    const route_score *own = &rivals->routes[entry], *its = &rivals->routes[rival];
    const double within = SAME_ENDS * min_int(maze->plan.corridor, other->plan.corridor);
    if (has_candidate_near(other, own->ends[0].at, within / 2) &&
        has_candidate_near(other, own->ends[1].at, within / 2))
        out[AGREEMENT_SHARE_SEEING] += weight;
    if (has_floor_near(other, own->ends[0].at) && has_floor_near(other, own->ends[1].at))
        out[AGREEMENT_SHARE_FLOORED] += weight;
    if (!its->has_ends) return;
    size_t view = AGREEMENT_OTHER_ENDS;
    if (share_ends(own, its, within)) {
        const int longer = compare_walks(own, its, within);
        out[longer > 0 ? AGREEMENT_SHARE_LONGER
            : longer   ? AGREEMENT_SHARE_SHORTER
                       : AGREEMENT_SHARE_AGREEING] += weight;
        const bool is_alike =
            other->reader == maze->reader && other->is_distant == maze->is_distant;
        view = longer     ? AGREEMENT_OTHER_WAY
               : is_alike ? AGREEMENT_SUPPORT
                          : AGREEMENT_OTHER_SUPPORT;
    }
    if (rival != entry) out[view] = fmaxf(out[view], bounded(its->odds));
}

static bool is_rival(const rival_set *rivals, size_t entry, size_t other)
{
    return rivals->eligible[other] && are_rivals(rivals->list->items[entry].maze.plan.box,
                                                 rivals->list->items[other].maze.plan.box);
}

static void describe_alone(const proposal *maze, const route_score *route, float *out)
{
    out[AGREEMENT_ROUTE] = bounded(route->odds);
    out[AGREEMENT_MAZE] = bounded(maze->maze_odds);
    out[AGREEMENT_PAIR] = route->features[ROUTE_PAIR];
    out[AGREEMENT_LEAD] = route->features[ROUTE_LEAD];
    out[AGREEMENT_GIVEN] = route->features[ROUTE_GIVEN];
    out[AGREEMENT_BLOCKED] = route->is_blocked;
    out[AGREEMENT_SIZE] = route->features[MAZE_SIZE];
    out[AGREEMENT_LENGTH] = route->features[ROUTE_LENGTH];
    out[AGREEMENT_ON_RIM] = route->features[ROUTE_ON_RIM];
    out[AGREEMENT_IS_LATTICE] = maze->reader != READER_FREE_FORM;
    out[AGREEMENT_IS_CELLS] = maze->reader == READER_CELLS;
    out[AGREEMENT_FAINT_DETOUR] = route->features[ROUTE_FAINT_DETOUR];
    out[AGREEMENT_IS_DISTANT] = maze->is_distant;
}

void describe_agreement(const rival_set *rivals, size_t entry, float features[AGREEMENT_FEATURES])
{
    const scored_proposal *items = rivals->list->items;
    const proposal *maze = &items[entry].maze, *likeliest = maze;
    double total = 0, count = 0;
    for (size_t i = 0; i < AGREEMENT_FEATURES; i++)
        features[i] = i >= AGREEMENT_SUPPORT && i <= AGREEMENT_OTHER_ENDS ? bounded(-INFINITY) : 0;
    for (size_t i = 0; i < rivals->list->count; i++) {
        if (!is_rival(rivals, entry, i)) continue;
        total += weight_of(&items[i].maze), count++;
        if (items[i].maze.maze_odds > likeliest->maze_odds) likeliest = &items[i].maze;
    }
    for (size_t i = 0; i < rivals->list->count; i++)
        if (is_rival(rivals, entry, i))
            compare_with_rival(rivals, entry, i, (float)(weight_of(&items[i].maze) / total),
                               features);
    describe_alone(maze, &rivals->routes[entry], features);
    features[AGREEMENT_RIVALS] = (float)log(count);
    features[AGREEMENT_OUTSHONE] = bounded(likeliest->maze_odds) - bounded(maze->maze_odds);
    features[AGREEMENT_AREA] =
        (float)tanh(log(rect_area(maze->plan.box) / rect_area(likeliest->plan.box)));
    features[AGREEMENT_CORRIDOR] =
        (float)fabs(tanh(log((double)maze->plan.corridor / likeliest->plan.corridor)));
}

/* A part of a maze is a fair maze itself, with gaps where it joins the rest. But one with just two
 * gaps is whole, if the larger has no ends: that one has taken in the paper round it. */
static bool is_part_of_rival(const rival_set *rivals, size_t entry)
{
    const proposal *maze = &rivals->list->items[entry].maze;
    for (size_t i = 0; i < rivals->list->count; i++) {
        const proposal *other = &rivals->list->items[i].maze;
        if (is_rival(rivals, entry, i) && other->maze_odds > fmax(maze->maze_odds - 2, 1) &&
            (maze->ends.gap_count != 2 ||
             rivals->routes[i].odds > rivals->routes[entry].odds - 1) &&
            !other->island.width && !other->plan.is_board && other->plan.main.words &&
            maze->plan.main.words &&
            (double)plane_count(&other->plan.main) >
                FAR_LARGER * (double)plane_count(&maze->plan.main) &&
            rect_area(other->plan.box) > FAR_LARGER * rect_area(maze->plan.box))
            return true;
    }
    return false;
}

/* A reading that has lost a piece of the outer wall, and the cells behind it, is full of gaps. */
static bool has_lost_a_side(const rival_set *rivals, size_t entry)
{
    const proposal *maze = &rivals->list->items[entry].maze;
    for (size_t i = 0; maze->ends.gap_count > MOST_PLAIN_GAPS && i < rivals->list->count; i++) {
        const proposal *other = &rivals->list->items[i].maze;
        if (is_rival(rivals, entry, i) && other->ends.gap_count <= 2 &&
            other->maze_odds > maze->maze_odds + 1 &&
            rivals->routes[i].odds > fmax(rivals->routes[entry].odds + 1, 0) &&
            rect_area(other->plan.box) > rect_area(maze->plan.box))
            return true;
    }
    return false;
}

/* Thin lines that make a likely maze just as they are drawn. */
static bool is_plain_drawing(const proposal *maze)
{
    return maze->reader == READER_FREE_FORM && !maze->plan.is_board && maze->maze_odds > 0 &&
           maze->ends.gap_count <= MOST_PLAIN_GAPS && maze->features[MAZE_RETOUCHED] == 0 &&
           maze->features[MAZE_WALL] < logf(THIN_WALL);
}

/* Cells and boards are ways to read what is no plain drawing. Forced on one, cells move its walls,
 * and a board adds a way round the outside, unless it alone shows a route that is drawn. */
static bool is_forced(const rival_set *rivals, size_t entry)
{
    const proposal *maze = &rivals->list->items[entry].maze;
    for (size_t i = 0; i < rivals->list->count; i++) {
        const proposal *other = &rivals->list->items[i].maze;
        if ((maze->reader == READER_CELLS || maze->plan.is_board) && is_rival(rivals, entry, i) &&
            is_plain_drawing(other) && other->maze_odds > maze->maze_odds &&
            (other->ends.is_solved || !maze->ends.is_solved || maze->reader == READER_CELLS))
            return true;
    }
    return false;
}

void rule_out_readings(const rival_set *rivals)
{
    for (size_t i = 0; i < rivals->list->count; i++)
        rivals->eligible[i] = rivals->eligible[i] && !is_part_of_rival(rivals, i) &&
                              !has_lost_a_side(rivals, i) && !is_forced(rivals, i);
}

/* Pixels that were read exactly have no other reading, and a hopeless route needs no comparing. */
static double odds_among_rivals(const rival_set *rivals, size_t entry)
{
    const route_score *route = &rivals->routes[entry];
    float features[AGREEMENT_FEATURES];
    if (rivals->list->items[entry].maze.reader == READER_EXACT || route->odds <= UNLIKELY_MAZE)
        return route->odds;
    describe_agreement(rivals, entry, features);
    return log_odds(&agreement_network, features);
}

/* A wall right across a maze leaves it in pieces, which scores as a poor maze. Ends that
 * are clearer than the maze is poor show it for what it is, and so do clear ends with many dead
 * ends between them. */
static bool is_cut_in_two(const route_score *route)
{
    const float *of = route->features;
    return route->is_blocked &&
           (of[ROUTE_GIVEN] > 0 || of[ROUTE_PAIR] + of[ROUTE_MAZE] >= CLEARLY_CUT ||
            (of[ROUTE_PAIR] > CLEAR_ENDS && of[MAZE_DEAD_ENDS] > log1pf(MANY_DEAD_ENDS)));
}

chosen_reading choose_reading(const rival_set *rivals)
{
    const scored_proposal *items = rivals->list->items;
    const route_score *routes = rivals->routes;
    size_t best = SIZE_MAX, likeliest = SIZE_MAX, cut = SIZE_MAX;
    double best_odds = -INFINITY;
    for (size_t i = 0; i < rivals->list->count; i++) {
        if (!rivals->eligible[i]) continue;
        const double odds = odds_among_rivals(rivals, i);
        if (best == SIZE_MAX || odds > best_odds) best = i, best_odds = odds;
        if (likeliest == SIZE_MAX || items[i].maze.maze_odds > items[likeliest].maze.maze_odds)
            likeliest = i;
        if (is_cut_in_two(&routes[i]) &&
            (cut == SIZE_MAX || items[i].maze.maze_odds > items[cut].maze.maze_odds))
            cut = i;
    }
    if (best == SIZE_MAX) return (chosen_reading){0};
    const double confidence = probability(best_odds);
    if (confidence >= REFUSED_BELOW)
        return (chosen_reading){&items[best].maze, routes[best], confidence};
    const double rival = items[likeliest].maze.maze_odds,
                 least = fmin(rival - 1, rival < 0 ? UNLIKELY_MAZE : 2);
    if (cut != SIZE_MAX && items[cut].maze.maze_odds > least)
        return (chosen_reading){&items[cut].maze, routes[cut], confidence};
    return (chosen_reading){&items[likeliest].maze, {.has_ends = false}, 0};
}
