/* No one threshold suits every picture, so several readings are tried and compared. */
#include "vision/read.h"

#include "search/plane_search.h"
#include "vision/boxed.h"
#include "vision/morphology.h"
#include "vision/reading.h"
#include "vision/thresholds.h"

enum {
    RAW_THRESHOLD = 128,
    FLAT_DEPTH = 4,    /* bits: a picture of up to 16 colours has no soft edges to weigh up */
    CRACK_DIVISOR = 4, /* an opening under a quarter of a corridor is a flaw */
    MOST_READINGS = 6, /* kept for the final comparison */
    /* Runs and words: a few seconds' work. It bounds the time spent on noise, and unlike a clock
     * gives the same answer on every machine. */
    EFFORT_LIMIT = 60000000,
};

static const double LIGHT_INK_FACTOR = 0.8; /* walls are dark unless the picture shows otherwise */
static const double RIVAL_SHARE = 0.55;     /* of the best score, for a reading to stay in play */
static const double SEALED_FACTOR = 0.97;   /* sealing also glues arrows and words to the walls */

static const double SAME_END = 2; /* corridors */

typedef struct {
    mazeimg_context *context;
    const image *picture;
    const mazeimg_solve_options *options;
    const itinerary *asked;
    rgba paper;
    reading_task task;
    reading best[MOST_READINGS]; /* by falling score */
} contest;

static void enter(contest *state, reading entry)
{
    for (size_t i = 0; i < MOST_READINGS; i++) {
        if (entry.score <= state->best[i].score) continue;
        const reading displaced = state->best[i];
        state->best[i] = entry;
        entry = displaced;
    }
    plan_release(&entry.plan);
}

static bool try_walls(contest *state, const plane *walls, corridor_widths widths, double weight)
{
    reading entry;
    const bool ok = read_walls(&entry, walls, widths, &state->task);
    entry.score = ok ? entry.score * weight : 0;
    enter(state, entry);
    return ok;
}

/* Reads the ink as it is, and again with its cracks sealed if it has any. */
static bool try_threshold(contest *state, const shades *levels, int threshold, mazeimg_ink ink)
{
    plane walls, sealed = {0};
    if (!separate_ink(levels, threshold, ink, &walls)) return false;
    const corridor_widths widths = measure_corridors(&walls);
    const double weight = ink == MAZEIMG_INK_LIGHT ? LIGHT_INK_FACTOR : 1;
#ifdef TRACE
    fprintf(stderr, "  ink %d threshold %d\n", ink, threshold);
#endif
    bool ok = try_walls(state, &walls, widths, weight) && plane_copy(&sealed, &walls);
    if (ok) seal_cracks(&sealed, widths.likeliest / CRACK_DIVISOR + 1);
    if (ok && !plane_equal(&sealed, &walls))
        ok = try_walls(state, &sealed, widths, weight * SEALED_FACTOR);
    plane_release(&sealed);
    plane_release(&walls);
    return ok;
}

static threshold_list thresholds_for(const contest *state, const shades *levels, mazeimg_ink ink)
{
    const int given = state->options->threshold;
    return given == MAZEIMG_AUTO ? choose_thresholds(levels->histogram, ink)
                                 : (threshold_list){{given}, 1};
}

/* A flawless reading with dark ink and two gaps cannot be the negative of a better one. */
static bool is_worth_trying(const contest *state, mazeimg_ink ink)
{
    if (state->task.effort > EFFORT_LIMIT) return false;
    if (state->options->ink != MAZEIMG_INK_AUTO) return ink == state->options->ink;
    return ink == MAZEIMG_INK_DARK || !state->best[0].flawless ||
           state->best[0].plan.gaps.count != 2;
}

static mazeimg_status try_shade(contest *state, shade_kind kind, mazeimg_ink ink)
{
    if (!is_worth_trying(state, ink)) return MAZEIMG_OK;
#ifdef TRACE
    fprintf(stderr, "shade %d\n", kind);
#endif
    shades levels;
    mazeimg_status status = status_of_allocation(
        state->context, shades_create(&levels, state->picture, state->paper, kind));
    const threshold_list list = thresholds_for(state, &levels, ink);
    for (size_t i = 0; status == MAZEIMG_OK && i < list.count && state->task.effort <= EFFORT_LIMIT;
         i++)
        status = try_threshold(state, &levels, list.levels[i], ink)
                     ? report_progress(state->context, state->task.effort, 0)
                     : out_of_memory(state->context);
    shades_release(&levels);
    return status;
}

/* A given threshold is one of luma. */
static mazeimg_status try_all(contest *state)
{
    static const shade_kind kinds[] = {SHADE_LUMA, SHADE_DARKEST_CHANNEL, SHADE_LIGHTEST_CHANNEL};
    const bool by_channel =
        state->options->threshold == MAZEIMG_AUTO && has_color(state->picture, state->paper);
    mazeimg_status status = MAZEIMG_OK;
    for (mazeimg_ink ink = MAZEIMG_INK_DARK; ink <= MAZEIMG_INK_LIGHT; ink++)
        for (size_t i = 0; status == MAZEIMG_OK && i < (by_channel ? COUNT_OF(kinds) : 1); i++)
            status = try_shade(state, kinds[i], ink);
    return status;
}

/* Sets `length` to 0 if the reading has no route. */
static bool measure_route(const contest *state, reading *entry, point ends[2], size_t *length)
{
    point_list stops = {0};
    search_result found = {0};
    const mazeimg_status status = place_stops(NULL, &entry->plan, state->asked, &stops);
    bool ok = status != MAZEIMG_NO_MEMORY;
    if (status == MAZEIMG_OK) {
        ends[0] = stops.items[0];
        ends[1] = stops.items[stops.count - 1];
        ok = plane_bfs(&entry->plan.floor, ends[0], ends[1], &found);
    }
    *length = found.path.count;
    free(found.path.items);
    free(stops.items);
    return ok;
}

/* With as many pieces of ink as the best, a reading has no wall that the best lacks. */
static bool is_rival(const reading *entry, const reading *best)
{
    return entry->solvable && entry->score >= RIVAL_SHARE * best->score &&
           entry->pieces != best->pieces;
}

/* A reading that misses a faint wall scores well and takes a short cut through it. So of the good
 * readings that agree on the ends, the one with the longest route wins. */
static bool choose_most_careful(contest *state, reading **winner)
{
    reading *best = *winner = &state->best[0];
    const double near = SAME_END * best->plan.corridor;
    point ends[2] = {0}, theirs[2] = {0};
    size_t longest = 0, length = 0;
    for (reading *rival = best + 1; best->solvable && rival < best + MOST_READINGS; rival++) {
        if (!is_rival(rival, best)) continue;
        if (!longest && !measure_route(state, best, ends, &longest)) return false;
        if (!longest) break;
        if (!measure_route(state, rival, theirs, &length)) return false;
#ifdef TRACE
        fprintf(stderr, "rival %.0f (%zu) of %.0f (%zu)\n", rival->score, length, best->score,
                longest);
#endif
        const double moved[2] = {point_distance(ends[0], theirs[0]),
                                 point_distance(ends[1], theirs[1])};
        /* It must be longer by more than its ends' places account for. */
        if (fmax(moved[0], moved[1]) <= near &&
            (double)length > (double)longest + 4 * (moved[0] + moved[1])) {
            longest = length;
            *winner = rival;
        }
    }
    return true;
}

static mazeimg_status hold_contest(contest *state, floor_plan *plan)
{
    reading *winner = NULL;
    mazeimg_status status = try_all(state);
    if (status == MAZEIMG_OK && state->best[0].score == 0)
        status = FAIL(state->context, MAZEIMG_NO_MAZE,
                      "no maze was found; if there is one, narrow it down with --crop X,Y,W,H, "
                      "--threshold N or --ink dark|light, or use --raw with --start and --end");
    if (status == MAZEIMG_OK && !choose_most_careful(state, &winner))
        status = out_of_memory(state->context);
    if (status == MAZEIMG_OK) {
        *plan = winner->plan;
        winner->plan = (floor_plan){0};
    }
    for (size_t i = 0; i < MOST_READINGS; i++)
        plan_release(&state->best[i].plan);
    return status;
}

/* All that is not ink is floor, and the gaps are where it meets the picture's edge. */
static bool read_raw(const contest *state, const shades *levels, floor_plan *plan)
{
    const int given = state->options->threshold;
    if (!separate_ink(levels, given == MAZEIMG_AUTO ? RAW_THRESHOLD : given, state->options->ink,
                      &plan->walls) ||
        !plane_copy(&plan->floor, &plan->walls))
        return false;
    plane_invert(&plan->floor);
    plan->corridor = max_int(measure_corridors(&plan->walls).likeliest, 1);
    plan->gaps = gaps_at_edges(&plan->walls);
    return true;
}

/* Leaves the plan empty for a picture that needs the contest. */
static bool read_at_once(const contest *state, floor_plan *plan)
{
    if (!state->options->raw && state->picture->depth > FLAT_DEPTH) return true;
    shades levels;
    bool ok = shades_create(&levels, state->picture, state->paper, SHADE_LUMA);
    const threshold_list list = thresholds_for(state, &levels, MAZEIMG_INK_DARK);
    if (ok && state->options->raw)
        ok = read_raw(state, &levels, plan);
    else if (ok && list.count == 1)
        ok = read_boxed_maze(&levels, list.levels[0], state->options->ink, state->task.given, plan);
    shades_release(&levels);
    return ok;
}

mazeimg_status read_floor_plan(mazeimg_context *context, const image *picture,
                               const mazeimg_solve_options *options, const itinerary *asked,
                               floor_plan *plan)
{
    contest state = {.context = context,
                     .picture = picture,
                     .options = options,
                     .asked = asked,
                     .paper = image_paper(picture),
                     .task = {&asked->given, (size_t)!asked->has_start + !asked->has_end, 0}};
    if (!read_at_once(&state, plan)) return out_of_memory(context);
    return plan->floor.words ? MAZEIMG_OK : hold_contest(&state, plan);
}
