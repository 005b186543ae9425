#include "vision/contest.h"

#include "vision/morphology.h"
#include "vision/thresholds.h"
#include "vision/verdict.h"

enum {
    SPECK_DIVISOR = 7,      /* a piece of ink under a seventh of a corridor is grain */
    SMALL_PICTURE = 600000, /* pixels: one more reading costs little */
    USUAL_THRESHOLDS = 2,   /* Otsu's and the next paler */
    /* Runs and words: a few seconds' work. It bounds the time spent on noise, and unlike a clock
     * gives the same answer on every machine. */
    EFFORT_LIMIT = 40000000,
};

static const double LIGHT_INK_FACTOR = 0.8; /* walls are dark unless the picture shows otherwise */
static const double SEALED_FACTOR = 0.97;   /* sealing also glues arrows and words to the walls */
static const double EVENED_FACTOR = 0.97;   /* evening out leaves a rim round large dark shapes */
/* For a maze whose only route squeezes through one. */
static const double THROUGH_CRACK_FACTOR = 0.4;

typedef struct {
    mazeimg_context *context;
    const reading_input *input;
    reading_task task;
    ink_recipe recipe; /* of the readings being tried */
    int32_t corridor;  /* as their likeliest threshold has it */
    plane first_ink;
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

/* Reads the ink with its cracks sealed, and again as it is if it has any. With `marked`, a reading
 * counts only if markers give it an end, and `marked` then says whether one did. */
static bool try_walls(contest *state, const plane *walls, corridor_widths widths, bool *marked)
{
    plane sealed;
    bool ok = plane_copy(&sealed, walls);
    if (ok) seal_cracks(&sealed, widest_crack(widths.likeliest) + 1);
    const plane *variants[] = {&sealed, walls};
    const size_t count = ok && plane_equal(&sealed, walls) ? 1 : 2;
    double weight = count == 2 ? SEALED_FACTOR : 1;
    for (size_t i = 0; ok && i < count; i++) {
        reading entry;
        ok = read_walls(&entry, variants[i], widths, &state->task);
        entry.recipe = state->recipe;
        entry.score *= weight * (state->recipe.ink == MAZEIMG_INK_LIGHT ? LIGHT_INK_FACTOR : 1) *
                       (state->recipe.evened ? EVENED_FACTOR : 1);
        if (!ok || (marked && !entry.marked)) entry.score = 0;
        if (marked) *marked |= entry.score > 0;
        weight = entry.blocked && ends_to_find(state->input->asked) ? THROUGH_CRACK_FACTOR : 1;
        enter(state, entry);
    }
    plane_release(&sealed);
    return ok;
}

static bool holds_given_point(const marker *spot, const point_list *given)
{
    for (size_t i = 0; i < given->count; i++)
        if (rect_contains(rect_grown(spot->box, 1), given->items[i])) return true;
    return false;
}

/* A marker that is an end is floor. Any other might be part of a wall, and is left as it reads. */
static bool try_markers_as_floor(contest *state, plane *walls, corridor_widths widths)
{
    const reading_input *input = state->input;
    const marker_list *markers = &input->markers;
    for (const marker *spot = markers->items; spot < markers->items + markers->count; spot++)
        if (holds_given_point(spot, &input->asked->given))
            erase_marker(walls, input->picture, input->paper, spot, state->recipe.ink);
    if (markers->count == 0 || ends_to_find(input->asked) == 0)
        return try_walls(state, walls, widths, NULL);
    plane cleared;
    bool marked = false, ok = plane_copy(&cleared, walls);
    if (ok) erase_markers(&cleared, input->picture, input->paper, markers, state->recipe.ink);
    ok = ok && (plane_equal(&cleared, walls) || try_walls(state, &cleared, widths, &marked)) &&
         (marked || try_walls(state, walls, widths, NULL));
    plane_release(&cleared);
    return ok;
}

static void remove_specks(plane *walls, const regions *pieces, int32_t largest)
{
    for (const run *each = pieces->runs; each < pieces->runs + pieces->run_count; each++) {
        const rect box = pieces->items[each->region].box;
        if (longer_side(box) <= largest)
            plane_fill_span(walls, each->y, each->from, each->to, false);
    }
}

static bool try_threshold(contest *state, const shades *levels, int threshold, bool likeliest)
{
    plane walls;
    regions pieces = {0};
    corridor_widths widths = {0};
    state->recipe.threshold = threshold;
    bool ok = separate_ink(levels, threshold, state->recipe.ink, &walls) &&
              find_regions(&pieces, &walls, JOIN_AT_CORNERS) &&
              measure_maze_corridors(&walls, &pieces, &widths) &&
              (state->first_ink.words || plane_copy(&state->first_ink, &walls));
    if (likeliest) state->corridor = widths.likeliest;
    if (ok && !has_flat_colors(state->input->picture))
        remove_specks(&walls, &pieces, state->corridor / SPECK_DIVISOR);
    regions_release(&pieces);
    ok = ok && try_markers_as_floor(state, &walls, widths);
    /* The commonest width may be that of the insides of hollow walls, which have no gaps. */
    if (ok && likeliest && !state->best[0].marked && state->best[0].plan.gaps.count < 2 &&
        widths.runner_up > widths.likeliest)
        ok = try_markers_as_floor(state, &walls, (corridor_widths){widths.runner_up, 0});
    plane_release(&walls);
    return ok;
}

/* The rarer thresholds are for pictures that the first two cannot read. */
static bool is_worth_going_on(const contest *state, size_t tried)
{
    const reading *best = &state->best[0];
    const bool has_ends =
        best->marked || best->plan.gaps.count >= ends_to_find(state->input->asked);
    return state->task.effort <= EFFORT_LIMIT &&
           !(tried >= USUAL_THRESHOLDS && best->conclusive && has_ends &&
             !has_flat_colors(state->input->picture));
}

static mazeimg_status try_thresholds(contest *state, const shades *levels)
{
    const threshold_list list =
        thresholds_to_try(levels->histogram, state->recipe.ink, state->input->options->threshold);
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < list.count && is_worth_going_on(state, i); i++)
        status = try_threshold(state, levels, list.levels[i], i == 0)
                     ? report_progress(state->context, state->task.effort, 0)
                     : out_of_memory(state->context);
    return status;
}

/* With `evened`, only if the light needs evening out. */
static mazeimg_status try_shade(contest *state, shade_kind kind, bool evened)
{
    shades levels;
    bool differs;
    state->recipe.kind = kind;
    state->recipe.evened = evened;
    const bool ok = make_shades(state->input, state->recipe, &levels, &differs);
    const mazeimg_status status = !ok       ? out_of_memory(state->context)
                                  : differs ? try_thresholds(state, &levels)
                                            : MAZEIMG_OK;
    shades_release(&levels);
    return status;
}

/* A given threshold is one of plain luma. The channel in which colours are ink is always tried,
 * since luma misses pale walls and no score shows that. */
static mazeimg_status try_ink(contest *state, mazeimg_ink ink)
{
    const reading_input *input = state->input;
    const bool free_hand = input->options->threshold == MAZEIMG_AUTO,
               light = ink == MAZEIMG_INK_LIGHT;
    const bool colored = free_hand && has_color(input->picture, input->paper);
    state->recipe.ink = ink;
    mazeimg_status status = free_hand && !has_flat_colors(input->picture)
                                ? try_shade(state, SHADE_LUMA, true)
                                : MAZEIMG_OK;
    const bool evened = state->best[0].recipe.evened && state->best[0].recipe.ink == ink &&
                        state->best[0].conclusive;
    const bool small = (int64_t)input->picture->width * input->picture->height < SMALL_PICTURE;
    if (status == MAZEIMG_OK && (!evened || small)) status = try_shade(state, SHADE_LUMA, false);
    if (status == MAZEIMG_OK && colored)
        status = try_shade(state, light ? SHADE_LIGHTEST_CHANNEL : SHADE_DARKEST_CHANNEL, evened);
    if (status == MAZEIMG_OK && colored && !evened)
        status = try_shade(state, light ? SHADE_DARKEST_CHANNEL : SHADE_LIGHTEST_CHANNEL, false);
    return status;
}

static mazeimg_status try_all(contest *state)
{
    const mazeimg_ink given = state->input->options->ink;
    const mazeimg_status status =
        given == MAZEIMG_INK_LIGHT ? MAZEIMG_OK : try_ink(state, MAZEIMG_INK_DARK);
    const bool settled = given == MAZEIMG_INK_DARK || state->best[0].conclusive;
    return status != MAZEIMG_OK || settled ? status : try_ink(state, MAZEIMG_INK_LIGHT);
}

mazeimg_status hold_contest(mazeimg_context *context, const reading_input *input, floor_plan *plan)
{
    contest state = {context, input, .task = {input->asked, &input->markers, 0}};
    reading *winner = NULL;
    mazeimg_status status = try_all(&state);
    if (status == MAZEIMG_OK && state.best[0].score == 0)
        status = FAIL(context, MAZEIMG_NO_MAZE,
                      "no maze was found; if there is one, pass its ends as --start and --end, or "
                      "narrow it down with --crop X,Y,W,H, --threshold N or --ink dark|light "
                      "(--explain FILE shows what was seen)");
    if (status == MAZEIMG_OK && !reach_verdict(input, state.best, &winner))
        status = out_of_memory(context);
    if (status == MAZEIMG_OK) {
        *plan = winner->plan;
        winner->plan = (floor_plan){0};
        plane_release(&state.first_ink);
    } else {
        plan->walls = state.first_ink;
    }
    for (size_t i = 0; i < MOST_READINGS; i++)
        plan_release(&state.best[i].plan);
    return status;
}
