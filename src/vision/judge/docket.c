#include "vision/judge/docket.h"

#include "vision/judge/network.h"

enum { MOST_RIVALS = 8 };

static const double SAME_MAZE = 0.3; /* of the smaller box lies in the other */
/* Two routes are the same if their ends are this many corridors apart, and their lengths close.
 * Mended walls are thicker, and the way round them longer. */
static const double SAME_ENDS = 4, SAME_LENGTH = 0.15;
static const double SUREST = 30, FAR_BETTER = 2.5; /* log odds */

bool are_rivals(rect a, rect b)
{
    return rect_area(rect_overlap(a, b)) > SAME_MAZE * fmin(rect_area(a), rect_area(b));
}

bool docket_add(docket *list, docket_entry *entry)
{
    docket_entry *items =
        array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) return false;
    list->items = items;
    docket_entry *worst = &items[list->count++];
    *worst = *entry;
    entry->maze = (proposal){0};
    const rect box = worst->maze.plan.box;
    size_t rivals = 0;
    for (docket_entry *each = items; each < items + list->count; each++) {
        if (!are_rivals(each->maze.plan.box, box)) continue;
        rivals++;
        if (each->merit < worst->merit) worst = each;
    }
    if (rivals > MOST_RIVALS) {
        proposal_release(&worst->maze);
        *worst = items[--list->count];
    }
    return true;
}

void docket_release(docket *list)
{
    for (size_t i = 0; i < list->count; i++)
        proposal_release(&list->items[i].maze);
    free(list->items);
    *list = (docket){0};
}

static bool agree(const verdict *a, const verdict *b, int32_t corridor)
{
    double apart[2];
    for (size_t turn = 0; turn < 2; turn++)
        apart[turn] = fmax(point_distance(a->ends[0].at, b->ends[turn].at),
                           point_distance(a->ends[1].at, b->ends[!turn].at));
    return a->is_blocked == b->is_blocked && fmin(apart[0], apart[1]) <= SAME_ENDS * corridor &&
           fabs(a->walk - b->walk) <=
               SAME_LENGTH * (1 + a->features[MAZE_IS_MENDED] + b->features[MAZE_IS_MENDED]) *
                       a->walk +
                   SAME_ENDS * corridor;
}

/* At most one of two different routes is right, so the odds of the best dissenter count against the
 * winner: by half, since the two share most of their evidence. Those of another reader that agrees
 * count for it. */
static double confidence_in(const docket *list, const verdict *verdicts, size_t winner)
{
    const proposal *maze = &list->items[winner].maze;
    double support = 0, dissent = 0, outshone = 0;
    for (size_t i = 0; i < list->count; i++) {
        const proposal *other = &list->items[i].maze;
        if (!are_rivals(other->plan.box, maze->plan.box)) continue;
        /* A far better reading of the same maze may find no such route in it. */
        if (verdicts[i].odds < 0 &&
            5 * rect_area(other->plan.box) > 4 * rect_area(maze->plan.box) &&
            !(verdicts[i].has_ends && agree(&verdicts[winner], &verdicts[i], maze->plan.corridor)))
            outshone =
                fmax(outshone, exp(fmin(other->maze_odds - maze->maze_odds - FAR_BETTER, SUREST)));
        if (!verdicts[i].has_ends) continue;
        const double odds = exp(fmin(verdicts[i].odds, SUREST));
        if (!agree(&verdicts[winner], &verdicts[i], maze->plan.corridor))
            dissent = fmax(dissent, odds);
        else if (other->reader != maze->reader)
            support = fmax(support, odds);
    }
    support += exp(fmin(verdicts[winner].odds, SUREST));
    return support / (1 + support + dissent / 2 + outshone);
}

/* A wall right across a maze leaves it in pieces, which the judge takes for a poor maze. Ends that
 * are clearer than the maze is poor show it for what it is. */
static bool is_cut_in_two(const verdict *route)
{
    return route->is_blocked &&
           route->features[ROUTE_PAIR] + route->features[ROUTE_MAZE] >= FAR_BETTER;
}

ruling_on_maze choose_reading(const docket *list, const verdict *verdicts, const bool *eligible)
{
    size_t best = SIZE_MAX, likeliest = SIZE_MAX;
    for (size_t i = 0; i < list->count; i++) {
        if (!eligible[i]) continue;
        if (best == SIZE_MAX || verdicts[i].odds > verdicts[best].odds) best = i;
        if (likeliest == SIZE_MAX ||
            list->items[i].maze.maze_odds > list->items[likeliest].maze.maze_odds)
            likeliest = i;
    }
    if (best == SIZE_MAX) return (ruling_on_maze){0};
    const double confidence = verdicts[best].has_ends ? confidence_in(list, verdicts, best) : 0;
    if (confidence >= REFUSED_BELOW || verdicts[best].features[ROUTE_GIVEN] > 0)
        return (ruling_on_maze){&list->items[best].maze, verdicts[best], confidence};
    if (is_cut_in_two(&verdicts[likeliest]))
        return (ruling_on_maze){&list->items[likeliest].maze, verdicts[likeliest], confidence};
    return (ruling_on_maze){&list->items[likeliest].maze, {.has_ends = false}, 0};
}
