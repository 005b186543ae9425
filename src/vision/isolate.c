/* A maze with two gaps is at least two pieces of ink, so the largest piece is not enough, and all
 * the ink is too much. The pieces that interlock are tried, then all pieces from the large to the
 * small, and then each piece that shapes the outline is left out in turn. A piece stays only if the
 * maze is worse without it. */
#include "vision/isolate.h"

#include <string.h>

#include "vision/score.h"

enum {
    SIZE_STEP = 4,     /* each round admits pieces this many times smaller */
    ROUNDS = 5,        /* the last admits all */
    MOST_LEFT_OUT = 8, /* trials */
};

/* A piece must raise the score by this much to earn its place. */
static const double CLEAR_GAIN = 1.03;

static const double INTERLOCKED = 0.2; /* of the smaller box lies in the other */
static const double SECOND_MAZE = 0.5; /* of the size of the first */
static const double SIMILAR_DENSITY = 0.35;

typedef struct {
    const survey_brief *brief;
    survey *best;
    bool *members, *trial;
    bool *exposed; /* pieces that reach the best outline or lie beyond it */
    uint64_t effort;
    point rival; /* the largest floor that any trial saw apart from its own */
    double rival_size;
} selection;

static bool is_outside(const survey *result, point p)
{
    return !rect_contains(result->window, p) ||
           plane_has(&result->outside, point_minus(p, rect_corner(result->window)));
}

static void find_exposed(selection *state)
{
    const regions *pieces = state->brief->pieces;
    memset(state->exposed, 0, pieces->count * sizeof *state->exposed);
    for (const run *each = pieces->runs; each < pieces->runs + pieces->run_count; each++) {
        const int32_t middle = (each->from + each->to) / 2;
        if (!state->exposed[each->region])
            state->exposed[each->region] =
                is_outside(state->best, (point){each->from - 1, each->y}) ||
                is_outside(state->best, (point){each->to, each->y}) ||
                is_outside(state->best, (point){middle, each->y - 1}) ||
                is_outside(state->best, (point){middle, each->y + 1});
    }
}

/* Adopts the trial set if it scores at least `gain` times the best so far. */
static bool try_members(selection *state, double gain)
{
    const survey_brief *brief = state->brief;
    survey trial;
    const bool ok = run_survey(&trial, brief, state->trial);
    state->effort += brief->pieces->run_count + plane_word_count(&trial.outside);
    if (trial.rival_size > state->rival_size) {
        state->rival = trial.rival;
        state->rival_size = trial.rival_size;
    }
    /* Leaving out a stretch of the outer wall also makes two gaps into one, but costs floor. */
    if (ok &&
        survey_score(&trial, brief->corridor) >=
            gain * survey_score(state->best, brief->corridor) &&
        survey_substance(&trial) * CLEAR_GAIN >= survey_substance(state->best)) {
        survey_release(state->best);
        *state->best = trial;
        memcpy(state->members, state->trial, brief->pieces->count * sizeof *state->trial);
        find_exposed(state);
    } else {
        survey_release(&trial);
    }
    return ok;
}

static double area_of(rect box)
{
    return (double)box.width * box.height;
}

/* Corridors' worth of wall for each corridor's worth of its box: about 1 for a part of a maze, and
 * far less for a frame or the edge of the paper. */
static double density_of(const region *piece, int32_t corridor)
{
    return outline_length(piece) * corridor / area_of(rect_grown(piece->box, corridor / 2));
}

static bool belongs_with(rect group, const region *seed, const region *piece, int32_t corridor)
{
    const double shared = area_of(rect_overlap(group, piece->box));
    return outline_length(piece) * SIZE_STEP * SIZE_STEP >= outline_length(seed) &&
           shared >= INTERLOCKED * fmin(area_of(group), area_of(piece->box)) &&
           (area_of(piece->box) <= area_of(group) ||
            density_of(piece, corridor) >= SIMILAR_DENSITY * density_of(seed, corridor));
}

/* The most maze-like piece and those that interlock with it, however large the clutter round them.
 */
static bool try_interlocking_pieces(selection *state)
{
    const regions *pieces = state->brief->pieces;
    const int32_t corridor = state->brief->corridor;
    const region *seed = pieces->items;
    for (const region *each = seed; each < pieces->items + pieces->count; each++)
        if (outline_length(each) * fmin(density_of(each, corridor), 1) >
            outline_length(seed) * fmin(density_of(seed, corridor), 1))
            seed = each;
    rect group = seed->box;
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < pieces->count; i++) {
            state->trial[i] |= belongs_with(group, seed, &pieces->items[i], corridor);
            if (state->trial[i]) group = rect_union(group, pieces->items[i].box);
        }
    }
    const bool ok = try_members(state, CLEAR_GAIN);
    memset(state->trial, 0, pieces->count * sizeof *state->trial);
    return ok;
}

/* Pieces that lie within the best outline cannot change it, so they alone need no survey. */
static bool admit_by_size(selection *state)
{
    const regions *pieces = state->brief->pieces;
    double least = 0;
    for (size_t i = 0; i < pieces->count; i++)
        least = fmax(least, outline_length(&pieces->items[i]));
    for (int round = 1; round <= ROUNDS; round++) {
        least = round < ROUNDS ? least / SIZE_STEP : 0;
        bool worth_a_survey = false;
        for (size_t i = 0; i < pieces->count; i++) {
            if (state->trial[i] || outline_length(&pieces->items[i]) < least) continue;
            state->trial[i] = true;
            worth_a_survey |= state->exposed[i] && !state->members[i];
        }
        if (worth_a_survey && !try_members(state, CLEAR_GAIN)) return false;
    }
    return true;
}

static uint32_t largest_untried(const selection *state, const bool *tried, size_t *member_count)
{
    const regions *pieces = state->brief->pieces;
    uint32_t largest = NO_REGION;
    *member_count = 0;
    for (uint32_t i = 0; i < pieces->count; i++) {
        *member_count += state->members[i];
        if (state->members[i] && state->exposed[i] && !tried[i] &&
            (largest == NO_REGION ||
             outline_length(&pieces->items[i]) > outline_length(&pieces->items[largest])))
            largest = i;
    }
    return largest;
}

static bool leave_out_in_turn(selection *state)
{
    const size_t count = state->brief->pieces->count;
    bool *tried = calloc(count, sizeof *tried);
    bool ok = tried != NULL;
    for (int trials = 0; ok && trials < MOST_LEFT_OUT; trials++) {
        size_t member_count;
        const uint32_t piece = largest_untried(state, tried, &member_count);
        if (piece == NO_REGION || member_count < 2) break;
        tried[piece] = true;
        memcpy(state->trial, state->members, count * sizeof *state->trial);
        state->trial[piece] = false;
        ok = try_members(state, 1 / CLEAR_GAIN);
    }
    free(tried);
    return ok;
}

bool isolate_maze(survey *best, const survey_brief *brief, uint64_t *effort)
{
    const size_t count = brief->pieces->count;
    *best = (survey){0};
    bool *flags = calloc(3 * count, sizeof *flags);
    if (!flags) return false;
    selection state = {brief, best, flags, flags + count, flags + 2 * count, .effort = 0};
    const bool ok =
        try_interlocking_pieces(&state) && admit_by_size(&state) && leave_out_in_turn(&state);
    *effort += state.effort;
    best->other_maze =
        ok && state.rival_size >= SECOND_MAZE * best->size && is_outside(best, state.rival);
    free(flags);
    return ok;
}
