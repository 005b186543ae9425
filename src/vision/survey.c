#include "vision/survey.h"

#include "vision/ends.h"
#include "vision/morphology.h"
#include "vision/outline.h"
#include "vision/traits.h"

/* Lengths are in corridors and areas in square corridors. */
static const double LONGEST_FOREIGN_PIECE = 4; /* an arrow or a word */
static const double FOREIGN_SHARE = 0.3;       /* of such a piece lies outside the outline */
static const double LEAST_ROOM = 0.5;          /* a smaller floor is a flaw, not a place to stand */
static const double LEAST_DEPTH = 1.5;         /* a shallower floor is a dent in the outer wall */
static const double LEAST_MARKED_FLOOR = 2; /* a smaller one is a coloured cell that is walled in */
static const double MOST_OPEN_RIM = 0.1; /* of the outline is floor, where there is an outer wall */
static const double NEAR_ENOUGH = 2;     /* for a given point, such as one on an arrow */
static const double RIVAL_SHARE = 0.5;   /* of the largest floor's size, to be the main one */

/* No puzzle's route is shorter than both of these. */
static const double LONGEST_TRIVIAL_WALK = 12;
static const double TRIVIAL_SHARE = 0.3; /* of the maze's side */

static bool mark_foreign(survey *result, const survey_brief *brief, const bool *members)
{
    const regions *pieces = brief->pieces;
    uint32_t *inside = calloc(pieces->count, sizeof *inside);
    result->foreign = calloc(pieces->count, sizeof *result->foreign);
    const bool ok = inside && result->foreign;
    for (size_t i = 0; ok && i < pieces->run_count; i++) {
        const run *each = &pieces->runs[i];
        const point middle = {(each->from + each->to) / 2, each->y};
        if (!members[each->region] && rect_contains(result->window, middle) &&
            !plane_has(&result->outside, point_minus(middle, rect_corner(result->window))))
            inside[each->region] += (uint32_t)(each->to - each->from);
    }
    for (size_t i = 0; ok && i < pieces->count; i++) {
        const region *piece = &pieces->items[i];
        result->foreign[i] = !members[i] && inside[i] <= (1 - FOREIGN_SHARE) * piece->area &&
                             longer_side(piece->box) <= LONGEST_FOREIGN_PIECE * brief->corridor;
    }
    free(inside);
    return ok;
}

static bool measure_floors(interior *inside)
{
    const regions *floors = &inside->floors;
    inside->sizes = calloc(floors->count + 1, sizeof *inside->sizes);
    inside->kept = calloc(floors->count + 1, sizeof *inside->kept);
    if (!inside->sizes || !inside->kept) return false;
    /* A run counts as far as it crosses a corridor, so neither open space nor ragged ink adds much.
     */
    const double unit = inside->brief->unit, weight = sqrt(sqrt(unit)) / unit;
    for (const run *each = floors->runs; each < floors->runs + floors->run_count; each++)
        inside->sizes[each->region] += weight * min_int(each->to - each->from, inside->brief->unit);
    return true;
}

/* Borrows the survey's floor plane for all that is neither outside nor wall. */
static bool find_floors(interior *inside, survey *result)
{
    const regions *pieces = inside->brief->pieces;
    const point corner = rect_corner(result->window);
    plane *bits = &result->floor;
    grow_square(&result->outside, inside->brief->shave);
    if (!plane_copy(bits, &result->outside)) return false;
    for (const run *each = pieces->runs; each < pieces->runs + pieces->run_count; each++)
        if (!result->foreign[each->region])
            plane_fill_span(bits, each->y - corner.y, each->from - corner.x, each->to - corner.x,
                            true);
    plane_invert(bits);
    const bool ok = find_regions(&inside->floors, bits, JOIN_AT_SIDES) && measure_floors(inside) &&
                    grow_by_sides(&inside->fringe, &result->outside);
    if (ok) {
        plane_intersect(bits, &inside->fringe);
        const size_t outside = plane_count(&result->outside);
        const double outline = (double)(plane_count(&inside->fringe) - outside);
        inside->area = (double)bits->width * bits->height - (double)outside;
        result->enclosed = (double)plane_count(bits) <= MOST_OPEN_RIM * outline;
    }
    plane_fill_rect(bits, plane_rect(bits), false);
    return ok;
}

static void keep_floors_of_given_points(interior *inside, survey *result)
{
    const survey_brief *brief = inside->brief;
    const double corridor = brief->corridor;
    uint32_t previous = NO_REGION;
    for (size_t i = 0; i < brief->given->count; i++) {
        const point target = point_minus(brief->given->items[i], rect_corner(result->window));
        point nearest = target;
        const uint32_t which = nearest_region(
            &inside->floors, target, (uint32_t)(LEAST_ROOM * corridor * corridor), &nearest);
        if (which == NO_REGION) return;
        inside->kept[which] = true;
        result->blocked |= i > 0 && which != previous;
        result->nearness /= fmax(1, point_distance(target, nearest) / (NEAR_ENOUGH * corridor));
        previous = which;
    }
}

/* A maze with one gap may be a blocked one, whose other gap leads to the next largest floor. */
static bool look_for_blocked_exit(interior *inside, survey *result)
{
    const uint32_t other = largest_floor(inside, false);
    if (other == NO_REGION) return true;
    const int32_t corridor = inside->brief->corridor;
    gap_list gaps = {0};
    if (!find_gaps(&inside->floors, other, &inside->fringe, corridor, &gaps)) return false;
    if (gaps.count == 1 && gaps.items[0].width <= WIDEST_GAP * corridor &&
        inside->floors.items[other].area >=
            LEAST_DEPTH * corridor * max_int(corridor, gaps.items[0].width)) {
        gap_list_add(&result->gaps, gaps.items[0]);
        inside->kept[other] = result->blocked = true;
    }
    return true;
}

/* A marker on another floor counts only as half of a clear pair, which is then a blocked one. */
static void place_markers(interior *inside, uint32_t main_floor, survey *result)
{
    const survey_brief *brief = inside->brief;
    const point corner = rect_corner(result->window);
    const double cell = (double)brief->corridor * brief->corridor;
    marker_list all = {.count = 0};
    uint32_t other = NO_REGION;
    for (size_t i = 0; i < brief->markers->count; i++) {
        marker spot = brief->markers->items[i];
        const point middle = point_minus(spot.middle, corner);
        point nearest = middle;
        if (!rect_contains(result->window, spot.middle) || plane_has(&result->outside, middle))
            continue;
        const uint32_t which =
            nearest_region(&inside->floors, middle, (uint32_t)(LEAST_ROOM * cell), &nearest);
        if (which == NO_REGION || point_distance(nearest, middle) > sqrt(spot.area) / 2) continue;
        spot.middle = point_plus(nearest, corner);
        if (which == main_floor)
            result->markers.items[result->markers.count++] = spot;
        else if (inside->floors.items[which].area >= LEAST_MARKED_FLOOR * (cell + spot.area))
            other = which;
        else
            continue;
        all.items[all.count++] = spot;
    }
    const marker *pair[2];
    if (result->markers.count == 1 && other != NO_REGION && choose_marker_pair(&all, 2, pair)) {
        result->markers = all;
        inside->kept[other] = result->blocked = true;
    }
    result->marked = choose_marker_pair(&result->markers, result->gaps.count, pair);
}

static bool find_main_gaps(const interior *inside, uint32_t main_floor, survey *result)
{
    const int32_t corridor = inside->brief->corridor;
    const rect box = inside->floors.items[main_floor].box;
    const double trivial =
        fmin(LONGEST_TRIVIAL_WALK * corridor, TRIVIAL_SHARE * sqrt((double)box.width * box.height));
    paint_region(&result->floor, (point){0, 0}, &inside->floors, main_floor);
    if (!find_gaps(&inside->floors, main_floor, &inside->fringe, corridor, &result->gaps))
        return false;
    const size_t found = result->gaps.count;
    const bool ok = merge_split_gaps(&result->floor, (int32_t)trivial, &result->gaps);
    result->split_gaps = found - result->gaps.count;
    return ok;
}

/* The inside of a hollow wall may be larger than the floor beside it, but has no gaps. */
static bool choose_main_floor(interior *inside, uint32_t *main_floor)
{
    *main_floor = largest_floor(inside, true);
    if (*main_floor != NO_REGION || (*main_floor = largest_floor(inside, false)) == NO_REGION)
        return true;
    inside->kept[*main_floor] = true;
    const uint32_t second = largest_floor(inside, false);
    inside->kept[*main_floor] = false;
    if (second == NO_REGION || inside->sizes[second] < RIVAL_SHARE * inside->sizes[*main_floor])
        return true;
    gap_list gaps[2] = {{.count = 0}, {.count = 0}};
    const bool ok =
        find_gaps(&inside->floors, *main_floor, &inside->fringe, inside->brief->corridor,
                  &gaps[0]) &&
        find_gaps(&inside->floors, second, &inside->fringe, inside->brief->corridor, &gaps[1]);
    if (gaps[0].count == 0 && gaps[1].count == 2) *main_floor = second;
    return ok;
}

static bool judge_floors(interior *inside, survey *result)
{
    keep_floors_of_given_points(inside, result);
    uint32_t main_floor;
    if (!choose_main_floor(inside, &main_floor)) return false;
    if (main_floor == NO_REGION) return true;
    inside->kept[main_floor] = true;
    if (!find_main_gaps(inside, main_floor, result)) return false;
    place_markers(inside, main_floor, result);
    if (result->gaps.count == 1 && !result->markers.count && inside->brief->given->count < 2 &&
        !look_for_blocked_exit(inside, result))
        return false;
    for (size_t i = 0; i < gaps_kept(&result->gaps); i++)
        result->gaps.items[i].middle =
            point_plus(result->gaps.items[i].middle, rect_corner(result->window));
    weigh_floors(inside, result);
    /* An empty frame is no maze, nor is the line that draws one. */
    if (!inside->brief->given->count && !result->marked &&
        (!result->gaps.count || inside->brief->shave) &&
        is_plain_loop(&inside->floors.items[main_floor]))
        result->size = 0;
    inside->kept[main_floor] = false; /* already painted */
    paint_regions(&result->floor, (point){0, 0}, &inside->floors, inside->kept);
    return measure_openness(inside, result);
}

bool run_survey(survey *result, const survey_brief *brief, const bool *members)
{
    *result = (survey){.nearness = 1};
    interior inside = {.brief = brief};
    const bool ok =
        find_outside(brief->pieces, members, brief->radius, &result->window, &result->outside) &&
        mark_foreign(result, brief, members) && find_floors(&inside, result) &&
        judge_floors(&inside, result);
    result->framed = result->gaps.count == 0 && is_framed(brief->pieces, members);
    regions_release(&inside.floors);
    free(inside.sizes);
    free(inside.kept);
    plane_release(&inside.fringe);
    return ok;
}

void survey_release(survey *result)
{
    plane_release(&result->outside);
    plane_release(&result->floor);
    free(result->foreign);
    *result = (survey){0};
}
