#include "vision/score/pairs.h"

#include "vision/score/network.h"

static const double SAME_ROUTE_WITHIN = 4; /* corridors of walking between two ends */
static const double LEAST_RINGED = 0.6;
static const double CLEAREST_LEAD = 8; /* log odds */

static bool is_start_color(const end_candidate *end)
{
    return end->color == HUE_GREEN || end->color == HUE_BLUE;
}

/* From 0 at a side of the box to 1 in its middle. */
static position depth_in(rect box, point p)
{
    return (position){1 - fabs(2.0 * (p.x - box.x + 0.5) / box.width - 1),
                      1 - fabs(2.0 * (p.y - box.y + 0.5) / box.height - 1)};
}

static bool are_outermost_gaps(const candidate_list *ends, const end_candidate *a,
                               const end_candidate *b)
{
    for (const end_candidate *each = ends->items; each < ends->items + ends->count; each++)
        if (each != a && each != b && each->evidence[EVIDENCE_GAP] > 0 &&
            reads_earlier(each->at, a->at) == reads_earlier(each->at, b->at))
            return false;
    return a->evidence[EVIDENCE_GAP] > 0 && b->evidence[EVIDENCE_GAP] > 0;
}

static void describe_evidence(const candidate_list *ends, const end_candidate *a,
                              const end_candidate *b, float *out)
{
    for (size_t kind = 0; kind < EVIDENCE_KINDS; kind++) {
        float rest = 0;
        for (const end_candidate *each = ends->items; each < ends->items + ends->count; each++)
            rest += each == a || each == b ? 0 : each->evidence[kind];
        out[PAIR_EVIDENCE + 3 * kind] = fmaxf(a->evidence[kind], b->evidence[kind]);
        out[PAIR_EVIDENCE + 3 * kind + 1] = fminf(a->evidence[kind], b->evidence[kind]);
        out[PAIR_EVIDENCE + 3 * kind + 2] = log1pf(fminf(rest, 6));
    }
    out[PAIR_START_COLOR] = is_start_color(a) || is_start_color(b);
    out[PAIR_END_COLOR] = a->color == HUE_RED || b->color == HUE_RED;
    out[PAIR_SMALLER] = logf(fminf(fminf(a->size, b->size), 4) + 0.05F);
    out[PAIR_LARGER] = logf(fminf(fmaxf(a->size, b->size), 4) + 0.05F);
}

static float evidence_of(const end_candidate *end)
{
    float sum = -end->evidence[EVIDENCE_CENTRE];
    for (size_t kind = 0; kind < EVIDENCE_KINDS; kind++)
        sum += end->evidence[kind];
    return sum;
}

static void describe_looks(const candidate_list *ends, const end_candidate *a,
                           const end_candidate *b, float *out)
{
    float unlike = 0, outdone = 0;
    for (size_t i = 0; i < LOOKS; i++) {
        out[PAIR_LOOKS + 2 * i] = fmaxf(a->looks[i], b->looks[i]);
        out[PAIR_LOOKS + 2 * i + 1] = fminf(a->looks[i], b->looks[i]);
        unlike += fabsf(a->looks[i] - b->looks[i]);
    }
    out[PAIR_WEAKEST] = fminf(evidence_of(a), evidence_of(b));
    for (const end_candidate *each = ends->items; each < ends->items + ends->count; each++)
        outdone += each != a && each != b && evidence_of(each) > 0.9F * out[PAIR_WEAKEST];
    out[PAIR_TIGHTER] = fminf(fminf(a->elbow_room, b->elbow_room), 3);
    out[PAIR_ROOMIER] = fminf(fmaxf(a->elbow_room, b->elbow_room), 3);
    out[PAIR_UNLIKE] = unlike;
    out[PAIR_SAME_HUE] = a->color == b->color && a->color != HUE_INK;
    out[PAIR_OUTDONE] = log1pf(outdone);
    out[PAIR_IN_AND_OUT] = a->heading * b->heading < 0;
    out[PAIR_MARKED_TIP] =
        out[PAIR_EVIDENCE + 3 * EVIDENCE_MARK + 1] * out[PAIR_EVIDENCE + 3 * EVIDENCE_TIP];
}

static float pointedness_of(const end_candidate *end)
{
    const float *of = end->evidence;
    return fmaxf(of[EVIDENCE_GAP], of[EVIDENCE_STUB]) *
           fmaxf(fmaxf(of[EVIDENCE_POINTER], of[EVIDENCE_TIP]),
                 fmaxf(of[EVIDENCE_MARK], of[EVIDENCE_INK]));
}

static float weigh_other_marks(const candidate_list *ends, const end_candidate *a,
                               const end_candidate *b)
{
    float best = 0;
    for (const end_candidate *one = ends->items; one < ends->items + ends->count; one++)
        for (const end_candidate *other = ends->items;
             other < one && one != a && one != b && one->evidence[EVIDENCE_MARK] > 0; other++)
            if (other != a && other != b && other->color != one->color)
                best = fmaxf(best, one->evidence[EVIDENCE_MARK] * other->evidence[EVIDENCE_MARK] *
                                       fminf(2 * fminf(one->size, other->size), 1));
    return best;
}

void describe_pair(const proposal *maze, const candidate_list *ends, size_t a, size_t b,
                   float features[PAIR_FEATURES])
{
    const end_candidate *one = &ends->items[a], *other = &ends->items[b];
    const rect box = maze->plan.box;
    const position depths[] = {depth_in(box, one->at), depth_in(box, other->at)};
    const double corners[] = {fmax(depths[0].x, depths[0].y), fmax(depths[1].x, depths[1].y)};
    const float walk = ends->walks[a][b];
    describe_evidence(ends, one, other, features);
    describe_looks(ends, one, other, features);
    features[PAIR_CORNER] = (float)fmin(corners[0], corners[1]);
    features[PAIR_INNER] = (float)fmax(corners[0], corners[1]);
    features[PAIR_DEPTH] =
        (float)fmax(fmin(depths[0].x, depths[0].y), fmin(depths[1].x, depths[1].y));
    features[PAIR_APART] = (float)(point_distance(one->at, other->at) /
                                   point_distance((point){0, 0}, (point){box.width, box.height}));
    features[PAIR_WALK] = walk > 0 ? (float)fmin(walk / maze->longest_walk, 1) : 0.5F;
    features[PAIR_SHORT] = walk > 0 ? fminf(3 * (float)maze->plan.corridor / walk, 1) : 0;
    features[PAIR_POINTED] = fminf(pointedness_of(one), pointedness_of(other));
    features[PAIR_OTHER_MARKS] = weigh_other_marks(ends, one, other);
    features[PAIR_BLOCKED] = walk < 0;
    features[PAIR_UNWALKED] = maze->net.count == 0;
    features[PAIR_FIRST_AND_LAST] = are_outermost_gaps(ends, one, other);
    features[PAIR_RINGED] = features[PAIR_EVIDENCE + 3 * EVIDENCE_CENTRE] * (ends->ringed - 0.5F);
}

/* A closed maze of rings with one thing in it is a toy, whose ball must reach the centre. */
static bool is_ball_and_centre(const candidate_list *ends, const float *features)
{
    const float *mark = &features[PAIR_EVIDENCE + 3 * EVIDENCE_MARK],
                *ink = &features[PAIR_EVIDENCE + 3 * EVIDENCE_INK];
    return ends->gap_count == 0 && !ends->is_solved && features[PAIR_RINGED] > 0.25F &&
           fmaxf(mark[0], ink[0]) > 0.9F && mark[2] + ink[2] == 0 &&
           features[PAIR_LOOKS + 2 * LOOK_ROUND] > 0.8F && features[PAIR_DEPTH] > 0.8F &&
           features[PAIR_SHORT] < 0.5F;
}

static double odds_of_pair(const proposal *maze, const candidate_list *ends, size_t a, size_t b)
{
    float features[PAIR_FEATURES];
    describe_pair(maze, ends, a, b, features);
    /* Two solid marks were put there on purpose, and outrank gaps that nothing points at. */
    const bool is_outranked = features[PAIR_OTHER_MARKS] > 0.9F && features[PAIR_POINTED] == 0 &&
                              features[PAIR_EVIDENCE + 3 * EVIDENCE_MARK] == 0 &&
                              features[PAIR_EVIDENCE + 3 * EVIDENCE_MARK + 2] < log1pf(2.5F);
    if (ends->is_typed && ends->count == 2) return CLEAREST_LEAD;
    /* And a drawn route shows the ends if nothing else does, as do two marks among exact pixels. */
    const bool are_only_tips = ends->is_solved && ends->gap_count == 0 &&
                               features[PAIR_EVIDENCE + 3 * EVIDENCE_TIP + 1] > 0.9F &&
                               features[PAIR_EVIDENCE + 3 * EVIDENCE_MARK + 2] == 0;
    const bool are_only_marks = maze->reader == READER_EXACT &&
                                features[PAIR_EVIDENCE + 3 * EVIDENCE_MARK + 1] > 0.9F &&
                                features[PAIR_EVIDENCE + 3 * EVIDENCE_MARK + 2] == 0;
    const bool is_plain = are_only_tips || are_only_marks || is_ball_and_centre(ends, features);
    if (is_outranked) return -INFINITY;
    return fmax(log_odds(&pair_network, features), is_plain ? CLEAREST_LEAD / 2 : -INFINITY);
}

/* Every maze has a centre, but only one of rings leads to it with nothing there, and on a board
 * open floor is no chamber. Among many gaps that nothing tells apart, any choice would be a guess.
 */
static bool may_be_end(const floor_plan *plan, const candidate_list *ends, const end_candidate *end)
{
    const evidence_kind kind = first_evidence(end);
    if (kind == EVIDENCE_CENTRE)
        return ends->ringed >= LEAST_RINGED ||
               (end->evidence[EVIDENCE_ROOM] > 0 && !plan->is_board);
    return kind != EVIDENCE_GAP || ends->gap_count <= MOST_PLAIN_GAPS || pointedness_of(end) > 0;
}

static bool are_close(const proposal *maze, const candidate_list *ends, size_t a, size_t b)
{
    const float walk = ends->walks[a][b];
    return a == b || (walk > 0 && walk <= SAME_ROUTE_WITHIN * maze->plan.corridor);
}

/* Arrows go first. Then green and blue start, and red ends. Otherwise a way in starts, and a goal
 * within ends. */
static int rank_of(const end_candidate *end)
{
    if (end->heading) return -3 * end->heading;
    if (is_start_color(end)) return end->color == HUE_GREEN ? -2 : -1;
    if (end->color == HUE_RED && end->evidence[EVIDENCE_TIP] == 0) return 2;
    const evidence_kind kind = first_evidence(end);
    return kind == EVIDENCE_CENTRE || kind == EVIDENCE_ROOM ||
           (end->evidence[EVIDENCE_GAP] == 0 && (kind == EVIDENCE_MARK || kind == EVIDENCE_INK));
}

static bool starts_before(const end_candidate *a, const end_candidate *b)
{
    return rank_of(a) != rank_of(b) ? rank_of(a) < rank_of(b) : reads_earlier(a->at, b->at);
}

end_pair choose_pair(const proposal *maze, const candidate_list *ends, size_t fixed)
{
    double odds[MOST_CANDIDATES][MOST_CANDIDATES];
    end_pair best = {.odds = -INFINITY, .lead = CLEAREST_LEAD};
    for (size_t a = 0; a < ends->count; a++) {
        for (size_t b = 0; b < a; b++) {
            const bool allowed = (fixed == ANY_CANDIDATE || fixed == a || fixed == b) &&
                                 (fixed == a || may_be_end(&maze->plan, ends, &ends->items[a])) &&
                                 (fixed == b || may_be_end(&maze->plan, ends, &ends->items[b]));
            odds[a][b] = allowed ? odds_of_pair(maze, ends, a, b) : -INFINITY;
            if (odds[a][b] > best.odds) best = (end_pair){true, {a, b}, odds[a][b], CLEAREST_LEAD};
        }
    }
    const size_t one = best.which[0], other = best.which[1];
    for (size_t a = 0; a < ends->count && best.found; a++)
        for (size_t b = 0; b < a; b++)
            if (!(are_close(maze, ends, a, one) && are_close(maze, ends, b, other)) &&
                !(are_close(maze, ends, b, one) && are_close(maze, ends, a, other)))
                best.lead = fmin(best.lead, best.odds - odds[a][b]);
    if (best.found && starts_before(&ends->items[other], &ends->items[one]))
        best.which[0] = other, best.which[1] = one;
    return best;
}

/* By the best pair that each is in; a way in goes before a goal that is in the same pair. */
size_t rank_candidates(const proposal *maze, point ranked[MOST_CANDIDATES])
{
    const candidate_list *ends = &maze->ends;
    double merits[MOST_CANDIDATES];
    for (size_t i = 0; i < ends->count; i++) {
        double merit = -INFINITY;
        for (size_t j = 0; j < ends->count; j++)
            if (j != i)
                merit =
                    fmax(merit, odds_of_pair(maze, ends, max_size(i, j), min_size(i, j)) +
                                    (starts_before(&ends->items[i], &ends->items[j]) ? 1e-6 : 0));
        size_t at = i;
        for (; at > 0 && merits[at - 1] < merit; at--)
            merits[at] = merits[at - 1], ranked[at] = ranked[at - 1];
        merits[at] = merit, ranked[at] = ends->items[i].at;
    }
    return ends->count;
}
