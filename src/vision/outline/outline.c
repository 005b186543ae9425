/* Each maze is grown from a seed, the most maze-like piece of wall that no outline holds yet. Other
 * ways to draw its outline are tried only while the judge is not content. */
#include "vision/outline/outline.h"

#include "vision/outline/members.h"
#include "vision/shapes/widths.h"

enum { MOST_SEEDS = 64, MOST_BAD_SEEDS = 2, MOST_OUTER_PIECES = 3 };
enum { MOST_PIECES = 1 << 15 }; /* more are a texture */

static const double SMALLEST_SEED = 0.08; /* of the first one's length */
static const double OTHER_WIDTH = 1.45;   /* ratio */

typedef struct {
    const sketch *seen;
    plan_taker taker;
    regions pieces;
    double hopeless;
    plane taken; /* by the outlines so far */
} search;

/* A maze's walls are long and also closely packed; a frame is only long, and a word only packed.
 * What reaches the picture's edge is more often the table. */
static double maziness_of(const region *piece, rect whole)
{
    const rect inner = rect_overlap(piece->box, rect_grown(whole, -1));
    const double length = outline_length(piece), packing = length / sqrt(rect_area(piece->box));
    return length * packing * sqrt(packing) * (rect_area(inner) < rect_area(piece->box) ? 0.3 : 1);
}

static point first_pixel(const regions *pieces, const region *piece)
{
    return (point){pieces->runs[piece->first_run].from, pieces->runs[piece->first_run].y};
}

static const region *next_seed(const search *state, double shortest)
{
    const region *best = NULL;
    double most = 0;
    for (size_t i = 0; i < state->pieces.count; i++) {
        const region *piece = &state->pieces.items[i];
        if (outline_length(piece) < shortest ||
            plane_has(&state->taken, first_pixel(&state->pieces, piece)))
            continue;
        const double maziness = maziness_of(piece, plane_rect(&state->taken));
        if (maziness > most) most = maziness, best = piece;
    }
    return best;
}

static bool offer_group(search *state, const tidy_walls *tidy, const wall_group *group,
                        plan_report *report)
{
    plane inside = {0};
    const double before = report->promise;
    const bool ok = outline_group(&inside, group, tidy) &&
                    offer_floors(tidy, &inside, false, state->taker, report);
    if (ok && report->promise > fmax(before, 0)) plane_add(&state->taken, &inside);
    if (ok) paint_regions(&state->taken, (point){0, 0}, &tidy->pieces, group->has);
    plane_release(&inside);
    return ok;
}

/* Rings that nothing joins come one at a time, and only the last few can be the outer wall. */
static bool offer_groups(search *state, const tidy_walls *tidy, uint32_t seed, plan_report *report)
{
    wall_group group;
    bool ok = gather_group(&group, tidy, seed) && offer_group(state, tidy, &group, report),
         added = true;
    for (int tries = 0; ok && added && tries < MOST_OUTER_PIECES && report->promise < CLEAR_MAZE;) {
        if (tries > 0 && report->promise < state->hopeless) break;
        const double before = report->promise;
        ok = add_outer_piece(&group, tidy, &added) &&
             (!added || offer_group(state, tidy, &group, report));
        tries += report->promise <= fmax(before, state->hopeless);
    }
    free(group.has);
    return ok;
}

static bool try_seed(search *state, const region *seed, int32_t corridor, bool seal,
                     plan_report *report, bool *sealed)
{
    tidy_walls tidy;
    bool ok = tidy_sketch(&tidy, state->seen, &state->pieces, corridor,
                          usual_wall(&state->seen->walls, seed->box), seal);
    const uint32_t piece =
        ok ? region_at(&tidy.pieces, first_pixel(&state->pieces, seed)) : NO_REGION;
    ok = ok && (piece == NO_REGION || offer_groups(state, &tidy, piece, report));
    *sealed = tidy.is_sealed;
    tidy_release(&tidy);
    return ok;
}

/* Tries again if the floor shows the corridors to be of another width, or if what was sealed as a
 * crack may have been a narrow way. */
static bool grow_seed(search *state, const region *seed, plan_report *report)
{
    int32_t corridor = state->seen->corridor;
    bool sealed = false;
    if (!corridor) corridor = usual_corridor(&state->seen->walls, seed->box);
    plane_set(&state->taken, first_pixel(&state->pieces, seed).x,
              first_pixel(&state->pieces, seed).y);
    bool ok = !corridor || try_seed(state, seed, corridor, true, report, &sealed);
    if (ok && report->promise > state->hopeless && report->promise < CLEAR_MAZE &&
        !state->seen->corridor &&
        max_int(corridor, report->corridor) > OTHER_WIDTH * min_int(corridor, report->corridor))
        ok = try_seed(state, seed, corridor = report->corridor, true, report, &sealed);
    if (ok && sealed && report->is_split && report->promise > state->hopeless)
        ok = try_seed(state, seed, corridor, false, report, &sealed);
    return ok;
}

/* A game's board or a cropped maze has no outer wall, and ends where its walls do. */
static bool try_board(const search *state, rect area, plan_report *report)
{
    const plane *walls = &state->seen->walls;
    plane inside;
    tidy_walls tidy = {0};
    if (!plane_create(&inside, walls->width, walls->height)) return false;
    plane_fill_rect(&inside, area, true);
    plane_intersect(&inside, walls);
    rect box = plane_bounds(&inside);
    const int32_t wall = usual_wall(walls, box),
                  corridor = state->seen->corridor
                                 ? state->seen->corridor
                                 : corridor_of_board(usual_corridor(walls, box), wall);
    box = rect_union(box, rect_overlap(plane_bounds(&state->seen->objects->spots),
                                       rect_grown(box, 2 * corridor)));
    plane_fill_rect(&inside, box, true);
    const bool ok =
        !corridor || (tidy_sketch(&tidy, state->seen, &state->pieces, corridor, wall, true) &&
                      offer_floors(&tidy, &inside, true, state->taker, report));
    tidy_release(&tidy);
    plane_release(&inside);
    return ok;
}

/* Noise and checkerboards are full of pixels that touch only at a corner, and walls are not. */
static bool is_all_pinches(const plane *walls)
{
    enum { ONE_IN = 16, SKIPPED_ROWS = 7 };
    size_t pinches = 0;
    for (int32_t y = 1; y < walls->height; y += SKIPPED_ROWS) {
        const uint64_t *row = plane_row(walls, y), *above = plane_row(walls, y - 1);
        for (size_t i = 0; i < walls->stride; i++)
            pinches += (size_t)__builtin_popcountll(
                (row[i] ^ row[i] >> 1) & (above[i] ^ above[i] >> 1) & (row[i] ^ above[i]));
    }
    return (double)(pinches * SKIPPED_ROWS * ONE_IN) > fmax(rect_area(plane_rect(walls)), 1 << 18);
}

bool offer_plans(const sketch *seen, rect area, double hopeless, plan_taker taker,
                 plan_report *result)
{
    *result = (plan_report){.promise = -INFINITY};
    if (is_all_pinches(&seen->walls)) return true;
    search state = {.seen = seen, .taker = taker, .hopeless = hopeless};
    bool ok = find_regions(&state.pieces, &seen->walls, JOIN_AT_CORNERS) &&
              plane_create(&state.taken, seen->walls.width, seen->walls.height);
    plan_report best = {.promise = -INFINITY};
    double shortest = 0;
    const bool is_texture = state.pieces.count > MOST_PIECES;
    for (size_t seeds = 0, bad = 0; ok && !is_texture && seeds < MOST_SEEDS && bad < MOST_BAD_SEEDS;
         seeds++) {
        const region *seed = next_seed(&state, shortest);
        if (!seed) break;
        if (seeds == 0) shortest = SMALLEST_SEED * outline_length(seed);
        plan_report report = {.promise = -INFINITY};
        ok = grow_seed(&state, seed, &report);
        bad +=
            report.promise < hopeless && hopeless > -INFINITY ? MOST_BAD_SEEDS : report.promise < 0;
        if (report.promise > best.promise) best = report;
    }
    if (ok && !is_texture && best.promise < CLEAR_MAZE && best.promise >= hopeless)
        ok = try_board(&state, area, &best);
    *result = best;
    regions_release(&state.pieces);
    plane_release(&state.taken);
    return ok;
}
