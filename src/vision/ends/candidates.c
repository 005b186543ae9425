#include "vision/ends/candidates.h"

/* Corridors of walking, within which two candidates are one. */
static const double SAME_KIND_WITHIN = 1.4, SAME_END_WITHIN = 2.6;
static const float PLAIN_MARK = 0.4F; /* its strength, times how solid and how round it is */

evidence_kind first_evidence(const end_candidate *end)
{
    evidence_kind kind = EVIDENCE_MARK;
    while (kind + 1 < EVIDENCE_KINDS && end->evidence[kind] == 0)
        kind++;
    return kind;
}

static end_candidate *most_needless(candidate_list *list)
{
    size_t counts[EVIDENCE_KINDS] = {0};
    for (size_t i = 0; i < list->count; i++)
        counts[first_evidence(&list->items[i])]++;
    end_candidate *worst = list->items;
    for (end_candidate *each = worst + 1; each < list->items + list->count; each++) {
        const evidence_kind kind = first_evidence(each), its = first_evidence(worst);
        if (kind == its ? each->evidence[kind] <= worst->evidence[kind]
                        : counts[kind] > counts[its])
            worst = each;
    }
    return worst;
}

end_candidate *add_candidate(candidate_list *list, point at, evidence_kind kind, double strength,
                             double size, hue color)
{
    end_candidate *slot =
        list->count < MOST_CANDIDATES ? &list->items[list->count] : most_needless(list);
    if (strength <= 0 || (list->count == MOST_CANDIDATES && slot->evidence[kind] >= strength))
        return NULL;
    list->count = min_size(list->count + 1, MOST_CANDIDATES);
    *slot = (end_candidate){.at = at, .size = (float)size, .color = color};
    slot->evidence[kind] = (float)strength;
    return slot;
}

static int compare_candidates(const void *one, const void *other)
{
    const end_candidate *a = one, *b = other;
    const evidence_kind kind = first_evidence(a);
    if (kind != first_evidence(b)) return kind < first_evidence(b) ? -1 : 1;
    if (a->evidence[kind] != b->evidence[kind])
        return a->evidence[kind] > b->evidence[kind] ? -1 : 1;
    return reads_earlier(b->at, a->at) - reads_earlier(a->at, b->at);
}

static bool absorb(end_candidate *end, const end_candidate *other, double walk, int32_t corridor)
{
    const bool same_kind = end->evidence[first_evidence(other)] > 0;
    if (walk < 0 || walk > (same_kind ? SAME_KIND_WITHIN : SAME_END_WITHIN) * corridor)
        return false;
    for (size_t kind = 0; kind < EVIDENCE_KINDS; kind++)
        end->evidence[kind] = fmaxf(end->evidence[kind], other->evidence[kind]);
    if (first_evidence(end) == EVIDENCE_MARK && end->size > 1.1F &&
        first_evidence(other) == EVIDENCE_GAP)
        end->at = other->at; /* more exact */
    if (end->looks[LOOK_SOLID] == 0) memcpy(end->looks, other->looks, sizeof end->looks);
    if (!end->mark.width) end->mark = other->mark;
    if (!end->heading) end->heading = other->heading;
    if (end->color == HUE_INK) end->color = other->color;
    return true;
}

static float walk_to(const mesh_walk *walk, const mesh *net, point p)
{
    const uint32_t moves = walk->moves[mesh_node_at(net, p)];
    return moves == NO_WALK ? -1 : (float)moves * (float)net->block;
}

/* A designer puts an end in a dead end, or in a room. */
static float elbow_room_of(const mesh_walk *walk, const mesh *net, int32_t corridor)
{
    const double moves = 3.0 * corridor / net->block;
    uint32_t near = 0;
    while (near < walk->reached && walk->moves[walk->order[near]] <= moves)
        near++;
    return (float)(near / (2 * moves * ((double)corridor / net->block + 1)));
}

static bool merge_candidates(const end_search *maze, candidate_list *list)
{
    mesh_walk walk = {0};
    bool ok = true;
    qsort(list->items, list->count, sizeof *list->items, compare_candidates);
    for (size_t i = 0; ok && i < list->count; i++) {
        const uint32_t node = mesh_node_at(maze->net, list->items[i].at);
        ok = walk_from(&walk, maze->net, &node, 1);
        if (ok) list->items[i].elbow_room = elbow_room_of(&walk, maze->net, maze->plan->corridor);
        size_t kept = i + 1;
        for (size_t j = 0; ok && j < list->count; j++) {
            const float apart = walk_to(&walk, maze->net, list->items[j].at);
            if (j <= i)
                list->walks[i][j] = list->walks[j][i] = apart;
            else if (!absorb(&list->items[i], &list->items[j], apart, maze->plan->corridor))
                list->items[kept++] = list->items[j];
        }
        list->count = kept;
    }
    walk_release(&walk);
    return ok;
}

static void remove_candidate(candidate_list *list, size_t which)
{
    const size_t later = --list->count - which;
    memmove(&list->items[which], &list->items[which + 1], later * sizeof *list->items);
    memmove(list->walks[which], list->walks[which + 1], later * sizeof *list->walks);
    for (size_t i = 0; i < list->count; i++)
        memmove(&list->walks[i][which], &list->walks[i][which + 1], later * sizeof **list->walks);
}

/* A thin route breaks into pieces where it is faint. They lie on the way between its tips, and are
 * no plain discs or squares. */
static bool is_piece_of_route(const candidate_list *list, size_t which, int32_t corridor)
{
    const end_candidate *end = &list->items[which];
    const float *walks = list->walks[which];
    if (first_evidence(end) != EVIDENCE_MARK || end->evidence[EVIDENCE_TIP] > 0 ||
        end->evidence[EVIDENCE_MARK] * end->looks[LOOK_SOLID] * end->looks[LOOK_ROUND] > PLAIN_MARK)
        return false;
    for (size_t a = 0; a < list->count; a++)
        for (size_t b = 0; b < a; b++)
            if (fminf(list->items[a].evidence[EVIDENCE_TIP],
                      list->items[b].evidence[EVIDENCE_TIP]) > 0.9F &&
                fminf(walks[a], walks[b]) > 0 &&
                walks[a] + walks[b] < list->walks[a][b] + SAME_END_WITHIN * corridor)
                return true;
    return false;
}

/* The last two tasks need no earlier candidates, so each has a list of its own. */
enum { BY_WAYS_AND_MARKS, BY_ROUTE, BY_SHAPE, DETECTING_TASKS };

typedef struct {
    const end_search *maze;
    candidate_list *lists[DETECTING_TASKS];
} detection;

static bool detect(void *shared, size_t task)
{
    /* Marks come after the ways out, since they also say which of those are pointed at. */
    static end_detector *const detectors[DETECTING_TASKS][5] = {
        {find_gaps, find_stubs, find_plugs, find_marks}, {find_tips}, {find_centre, find_rooms}};
    const detection *work = shared;
    for (end_detector *const *each = detectors[task]; *each; each++)
        if (!(*each)(work->maze, work->lists[task])) return false;
    return true;
}

bool find_candidates(const end_search *maze, candidate_list *list)
{
    candidate_list tips = {.count = 0}, goals = {.count = 0};
    detection work = {maze, {list, &tips, &goals}};
    if (!run_tasks(maze->threads, detect, &work, DETECTING_TASKS)) return false;
    list->is_solved = tips.is_solved, list->ringed = goals.ringed;
    for (size_t task = BY_ROUTE; task < DETECTING_TASKS; task++) {
        for (size_t i = 0; i < work.lists[task]->count; i++) {
            const end_candidate *end = &work.lists[task]->items[i];
            const evidence_kind kind = first_evidence(end);
            add_candidate(list, end->at, kind, end->evidence[kind], end->size, end->color);
        }
    }
    if (!merge_candidates(maze, list)) return false;
    for (size_t i = list->count; list->is_solved && i-- > 0;)
        if (is_piece_of_route(list, i, maze->plan->corridor)) remove_candidate(list, i);
    return true;
}
