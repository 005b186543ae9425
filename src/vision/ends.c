/* The evidence is weighed in this order: a pair of markers, two gaps, a gap and a marker, a gap and
 * a centre, uncoloured markers, and last the places where a gap may have been inked shut. */
#include "vision/ends.h"

#include <stdio.h>

#include "vision/blots.h"
#include "vision/landmarks.h"

enum { MOST_GAPS_TO_CHOOSE_FROM = 4, UNEQUAL_MARKERS = 8 /* times the area */ };

static const double SAME_PLACE = 1.5; /* corridors: an end this close to a gap stands in it */
/* Of the second widest; a narrower third is a flaw in the wall. */
static const double MINOR_GAP = 0.5;
static const double EQUAL_GAPS = 0.75; /* of the widest */

static bool reads_earlier(point a, point b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/* Green and blue start, red ends, and other colours say nothing. */
static int rank_of(const marker *spot)
{
    return spot->tone == HUE_GREEN ? -2 : spot->tone == HUE_BLUE ? -1 : spot->tone == HUE_RED;
}

static const marker *only_one_of_rank(const marker_list *markers, int least, int most)
{
    const marker *found = NULL;
    for (const marker *each = markers->items; each < markers->items + markers->count; each++) {
        if (rank_of(each) < least || rank_of(each) > most) continue;
        if (found) return NULL;
        found = each;
    }
    return found;
}

bool choose_marker_pair(const marker_list *markers, size_t gap_count, const marker *pair[2])
{
    const marker *a = markers->count == 2 ? &markers->items[0] : only_one_of_rank(markers, -2, -1);
    const marker *b = markers->count == 2 ? &markers->items[1] : only_one_of_rank(markers, 1, 1);
    if (!a) a = only_one_of_rank(markers, -2, -2);
    if (!a || !b) return false;
    const bool swap =
        rank_of(a) != rank_of(b) ? rank_of(a) > rank_of(b) : reads_earlier(b->middle, a->middle);
    pair[0] = swap ? b : a;
    pair[1] = swap ? a : b;
    /* Beside two gaps, they must be a matched start and end, and nothing else, to be more than
     * ornaments. */
    return gap_count != 2 ||
           (markers->count == 2 && rank_of(pair[0]) < 0 && rank_of(pair[0]) < rank_of(pair[1]) &&
            a->area <= UNEQUAL_MARKERS * b->area && b->area <= UNEQUAL_MARKERS * a->area);
}

static int compare_gaps(const void *a, const void *b)
{
    const point one = ((const gap *)a)->middle, other = ((const gap *)b)->middle;
    return reads_earlier(other, one) - reads_earlier(one, other);
}

/* Of more than two gaps: the two that arrows point at, or else all but the minor ones. */
static gap_list likely_gaps(const floor_plan *plan)
{
    gap_list gaps = plan->gaps, pointed = {0};
    if (gaps.count <= 2 || gaps.count > MOST_GAPS_TO_CHOOSE_FROM || plan->doubtful) return gaps;
    for (size_t i = 0; i < gaps.count; i++)
        if (gaps.items[i].pointed_at) gap_list_add(&pointed, gaps.items[i]);
    if (pointed.count == 2) return pointed;
    while (gaps.count > 2 && gaps.items[gaps.count - 1].width < MINOR_GAP * gaps.items[1].width)
        gaps.count--;
    return gaps;
}

/* Equal gaps in a cleanly read maze were all drawn on purpose, so any two make a true route. */
static bool may_choose_among(const floor_plan *plan, const gap_list *gaps)
{
    return gaps->count <= MOST_GAPS_TO_CHOOSE_FROM && plan->clean &&
           gaps->items[gaps->count - 1].width >= EQUAL_GAPS * gaps->items[0].width;
}

typedef struct {
    mazeimg_context *context;
    const floor_plan *plan;
    const itinerary *asked;
    gap_list gaps;       /* that no end stands in yet */
    marker_list markers; /* likewise */
    point *ends;
    bool known[2];
    unsigned from_gaps, from_markers;
} deliberation;

static void rule_out_near(deliberation *state, point taken)
{
    const double near = SAME_PLACE * state->plan->corridor;
    gap_list others = {0};
    for (const gap *each = state->gaps.items; each < state->gaps.items + gaps_kept(&state->gaps);
         each++)
        if (point_distance(each->middle, taken) > each->width / 2.0 + near)
            gap_list_add(&others, *each);
    if (state->gaps.count <= MOST_GAPS) state->gaps = others;
    marker_list *markers = &state->markers;
    for (size_t i = markers->count; i-- > 0;)
        if (point_distance(markers->items[i].middle, taken) <=
            sqrt(markers->items[i].area) + near / 2)
            markers->items[i] = markers->items[--markers->count];
}

/* As the end if `is_end` and that is still open, and so on. */
static void settle(deliberation *state, point at, bool is_end)
{
    const size_t which = state->known[is_end] ? !is_end : is_end;
    state->ends[which] = at;
    state->known[which] = true;
    rule_out_near(state, at);
}

static size_t missing(const deliberation *state)
{
    return (size_t)!state->known[0] + !state->known[1];
}

static void use_markers(deliberation *state)
{
    const marker *pair[2];
    const marker_list all = state->markers;
    if (choose_marker_pair(&all, missing(state) == 2 ? state->gaps.count : 0, pair)) {
        for (size_t i = 0; i < 2; i++) {
            if (state->known[i]) continue;
            settle(state, pair[i]->middle, i);
            state->from_markers++;
        }
    } else if (all.count == 1 && (state->gaps.count == 1 || missing(state) == 1) &&
               state->plan->gaps.count != 2) {
        settle(state, all.items[0].middle, rank_of(&all.items[0]) >= 0);
        state->from_markers++;
    }
}

/* From a point inside a maze with both its gaps, the way is on to the exit or back to the entrance.
 */
static void use_gaps(deliberation *state)
{
    gap_list gaps = state->gaps;
    if (gaps.count == 0 || (gaps.count > 2 && !may_choose_among(state->plan, &gaps))) return;
    qsort(gaps.items, gaps.count, sizeof(gap), compare_gaps);
    const size_t wanted = missing(state);
    if (!state->known[0]) state->ends[0] = gaps.items[0].middle;
    if (!state->known[1] && gaps.count >= wanted)
        state->ends[1] = gaps.items[gaps.count - 1].middle;
    state->known[0] = true;
    state->known[1] |= gaps.count >= wanted;
    state->from_gaps += (unsigned)(wanted - missing(state));
    if (state->plan->gaps.count > 2)
        warn(state->context, "many_gaps",
             "the outer wall has %zu gaps; --start and --end choose others, and --explain FILE "
             "shows them",
             state->plan->gaps.count);
}

static void use_centre(deliberation *state)
{
    point centre;
    if (missing(state) == 1 && find_centre(state->plan, &centre) &&
        point_distance(centre, state->ends[state->known[1]]) >
            2 * SAME_PLACE * state->plan->corridor)
        settle(state, centre, true);
}

static void settle_in_reading_order(deliberation *state, const point *found, size_t count)
{
    for (size_t i = 0; i < count; i++)
        settle(state, found[i], count == 2 && reads_earlier(found[1 - i], found[i]));
}

static bool use_blots(deliberation *state)
{
    if (!find_blots(state->plan, &state->markers)) return false;
    for (size_t i = 0; i < 2; i++)
        if (state->known[i]) rule_out_near(state, state->ends[i]);
    const size_t count = state->markers.count;
    if (count != missing(state)) return true;
    settle_in_reading_order(
        state,
        (const point[]){state->markers.items[0].middle, state->markers.items[count - 1].middle},
        count);
    warn(state->context, "uncolored_markers",
         "discs or letters in the walls' own ink were taken for ends");
    state->from_markers += (unsigned)count;
    return true;
}

static bool use_stoppers(deliberation *state)
{
    point found[2];
    size_t count = 0;
    if (!find_stoppers(state->plan, missing(state) == 1 ? &state->ends[state->known[1]] : NULL,
                       found, &count))
        return false;
    if (count != missing(state)) return true;
    settle_in_reading_order(state, found, count);
    warn(state->context, "gap_inked_shut",
         "something drawn on the outer wall seems to close a gap, and was taken for an end");
    state->from_gaps += (unsigned)count;
    return true;
}

static bool use_landmarks(deliberation *state)
{
    if (state->gaps.count > 2 || !state->plan->inside.words || state->plan->doubtful) return true;
    use_centre(state);
    return (!missing(state) || use_blots(state)) && (!missing(state) || use_stoppers(state));
}

static mazeimg_status refuse(const deliberation *state)
{
    point spots[MOST_GAPS + MOST_MARKERS];
    size_t count = 0;
    const floor_plan *plan = state->plan;
    for (size_t i = 0; i < plan->markers.count; i++)
        spots[count++] = point_plus(plan->markers.items[i].middle, state->asked->origin);
    gap_list gaps = plan->gaps;
    qsort(gaps.items, gaps_kept(&gaps), sizeof(gap), compare_gaps);
    for (size_t i = 0; i < gaps_kept(&gaps); i++)
        spots[count++] = point_plus(gaps.items[i].middle, state->asked->origin);
    char advice[MESSAGE_CAPACITY / 2] = "pass --start X,Y and --end X,Y";
    if (count == 1)
        snprintf(advice, sizeof advice, "pass --start %d,%d and the goal as --end X,Y", spots[0].x,
                 spots[0].y);
    size_t used = count < 2
                      ? 0
                      : (size_t)snprintf(advice, sizeof advice, "try --start %d,%d --end %d,%d",
                                         spots[0].x, spots[0].y, spots[1].x, spots[1].y);
    for (size_t i = 2; i < min_size(count, MOST_GAPS); i++)
        used += (size_t)snprintf(advice + used, sizeof advice - used, " or --end %d,%d", spots[i].x,
                                 spots[i].y);
    return FAIL(
        state->context, MAZEIMG_NO_ENDS,
        "the ends are unclear: the maze has %zu gap%s in its outer wall and %zu marker%s; %s "
        "(--explain FILE shows what was seen)",
        plan->gaps.count, plan->gaps.count == 1 ? "" : "s", plan->markers.count,
        plan->markers.count == 1 ? "" : "s", advice);
}

mazeimg_status find_ends(mazeimg_context *context, const floor_plan *plan, const itinerary *asked,
                         point ends[2], mazeimg_ends *origin)
{
    deliberation state = {context,
                          plan,
                          asked,
                          likely_gaps(plan),
                          plan->markers,
                          ends,
                          {asked->has_start, asked->has_end},
                          0,
                          0};
    for (size_t i = 0; i < 2; i++)
        if (state.known[i]) rule_out_near(&state, ends[i]);
    if (missing(&state)) use_markers(&state);
    if (missing(&state)) use_gaps(&state);
    if (missing(&state) && !use_landmarks(&state)) return out_of_memory(context);
    if (missing(&state)) return refuse(&state);
    *origin = ends_to_find(asked) == 0  ? MAZEIMG_ENDS_GIVEN
              : state.from_gaps == 2    ? MAZEIMG_ENDS_GAPS
              : state.from_markers == 2 ? MAZEIMG_ENDS_MARKERS
                                        : MAZEIMG_ENDS_MIXED;
    return MAZEIMG_OK;
}
