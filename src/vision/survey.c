#include "vision/survey.h"

#include "vision/ends.h"
#include "vision/morphology.h"
#include "vision/outline.h"

/* Lengths are in corridors and areas in square corridors. */
static const double LONGEST_FOREIGN_PIECE = 4; /* an arrow or a word */
static const double FOREIGN_SHARE = 0.3;       /* of such a piece lies outside the outline */
static const double LEAST_ROOM = 0.5;          /* a smaller floor is a flaw, not a place to stand */
static const double LEAST_DEPTH = 1.5;         /* a shallower floor is a dent in the outer wall */
static const double LEAST_MARKED_FLOOR = 2; /* a smaller one is a coloured cell that is walled in */
static const double HOLLOW_SHARE = 0.9;     /* of the floor is in three pieces */
static const double LEAST_WALL = 1.5; /* a smaller piece of ink may be a letter */
static const double OPEN_SPACE = 2.3;       /* wider than two corridors with no wall between */
static const double MOST_OPEN_RIM = 0.1; /* of the outline is floor, where there is an outer wall */
static const double WIDEST_GAP = 2.5;    /* a wider one suggests that a wall is missing */
static const double NEAR_ENOUGH = 2;     /* for a given point, such as one on an arrow */
static const double RIVAL_SHARE = 0.5;   /* of the largest floor's size, to be the main one */

/* No puzzle's route is shorter than both of these. */
static const double LONGEST_TRIVIAL_WALK = 12;
static const double TRIVIAL_SHARE = 0.3; /* of the maze's side */

static const double PLAIN_LOOP_RUNS = 2.2;
static const double FRAMED_FACTOR =
    0.6; /* between a frame and the maze lies the way round the outside */
static const double LEAKY_FACTOR = 0.6; /* for a marked maze whose outer wall is full of holes */
static const double OPEN_WEIGHT = 0.9;
static const double LARGE_ISLAND = 0.05; /* of the floor's box */
static const double ENCIRCLED_WEIGHT = 0.8;
static const double ISLAND_WEIGHT = 3; /* each is a loop, and more often a speck or a broken wall */
static const double TWO_FLOORS_FACTOR =
    0.75; /* leaving out a piece of the outer wall looks like this */
static const double SPLIT_GAP_FACTOR = 0.92; /* something that is no wall is taken for one */
static const double ODD_GAP_POWER = 0.1;     /* settles ties for the gaps most like a corridor */

/* The floors inside an outline. Points are those of the survey's window. */
typedef struct {
    const survey_brief *brief;
    regions floors;
    double *sizes;
    bool *kept;
    plane fringe;
    double area; /* within the outline */
} interior;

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
        result->foreign[i] =
            !members[i] && inside[i] <= (1 - FOREIGN_SHARE) * piece->area &&
            max_int(piece->box.width, piece->box.height) <= LONGEST_FOREIGN_PIECE * brief->corridor;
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

static uint32_t largest_floor(const interior *inside, bool kept)
{
    uint32_t largest = NO_REGION;
    for (uint32_t i = 0; i < inside->floors.count; i++)
        if (inside->kept[i] == kept &&
            (largest == NO_REGION || inside->sizes[i] > inside->sizes[largest]))
            largest = i;
    return largest;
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

/* `box` is the floor's. A large piece of ink with floor all round it is the maze, and that floor
 * the page. */
static void weigh_islands(const survey_brief *brief, rect box, survey *result)
{
    const rect core = rect_grown(box, -brief->corridor / 3);
    const double area = result->cells * brief->corridor * brief->corridor;
    double count = 0, all = 1, encircled = 0;
    for (size_t i = 0; i < brief->pieces->count; i++) {
        const region *piece = &brief->pieces->items[i];
        if (result->foreign[i] || !rect_overlap(box, piece->box).width) continue;
        const rect within = rect_overlap(core, piece->box);
        const bool afloat = within.width == piece->box.width && within.height == piece->box.height;
        count++;
        result->piece_count += max_int(piece->box.width, piece->box.height) > LEAST_WALL * brief->corridor;
        all += piece->runs;
        if (afloat && (double)within.width * within.height >= LARGE_ISLAND * box.width * box.height)
            encircled += piece->runs;
    }
    result->islands = count * brief->unit * brief->unit / area;
    result->encircled = encircled / all;
}

static void note_rival(survey *result, rect box, double size)
{
    result->rival = (point){result->window.x + box.x + box.width / 2,
                            result->window.y + box.y + box.height / 2};
    result->rival_size = size;
}

static void weigh_floors(const interior *inside, survey *result)
{
    const regions *floors = &inside->floors;
    const double corridor = inside->brief->corridor;
    rect box = {0};
    for (size_t i = 0; i < floors->count; i++) {
        if (!inside->kept[i]) continue;
        box = rect_union(box, floors->items[i].box);
        result->size += inside->sizes[i];
        result->cells += floors->items[i].area / (corridor * corridor);
    }
    double around = 0, all = 0, largest_others[2] = {0};
    for (size_t i = 0; i < floors->count; i++) {
        all += inside->sizes[i];
        double *lesser = &largest_others[largest_others[1] < largest_others[0]];
        if (!inside->kept[i]) *lesser = fmax(*lesser, inside->sizes[i]);
        if (rect_overlap(box, floors->items[i].box).width)
            around += inside->sizes[i];
        else if (inside->sizes[i] > result->rival_size)
            note_rival(result, floors->items[i].box, inside->sizes[i]);
    }
    weigh_islands(inside->brief,
                  (rect){box.x + result->window.x, box.y + result->window.y, box.width, box.height},
                  result);
    result->fill = result->cells * corridor * corridor / inside->area;
    result->cut_off = 1 - inside->sizes[largest_floor(inside, true)] / result->size;
    result->coverage = result->size / around;
    result->hollow = result->size + largest_others[0] + largest_others[1] >= HOLLOW_SHARE * all;
    result->share = result->size / all;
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

/* A plain closed line has two runs to a row. A maze's own wall has more, where others join it. */
static bool is_plain_loop(const region *shape)
{
    return shape->runs <= PLAIN_LOOP_RUNS * shape->box.height;
}

static bool is_framed(const regions *pieces, const bool *members)
{
    const region *widest = NULL;
    for (size_t i = 0; i < pieces->count; i++)
        if (members[i] && (!widest || pieces->items[i].box.width > widest->box.width))
            widest = &pieces->items[i];
    return widest && is_plain_loop(widest);
}

/* The page round a maze is open space, and a maze has little. */
static bool measure_openness(const interior *inside, survey *result)
{
    plane narrow;
    if (!plane_copy(&narrow, &result->floor)) return false;
    plane_invert(&narrow);
    seal_cracks(&narrow, (int32_t)(OPEN_SPACE * inside->brief->unit) + 2);
    const double area = (double)narrow.width * narrow.height;
    result->openness = (area - (double)plane_count(&narrow)) / (double)plane_count(&result->floor);
    plane_release(&narrow);
    return true;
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

double survey_substance(const survey *result)
{
    const double coverage = result->hollow && result->gaps.count == 2
                                ? fmax(result->coverage, HOLLOW_SHARE)
                                : result->coverage;
    const double page_free = (1 - OPEN_WEIGHT * result->openness) *
                             (1 - ENCIRCLED_WEIGHT * result->encircled) *
                             (result->framed ? FRAMED_FACTOR : 1);
    return result->size * coverage * result->nearness * page_free /
           (1 + ISLAND_WEIGHT * result->islands);
}

/* One or two gaps is what a maze has; if two were worth more, a title beside the one would pay.
 * None is also what a frame round it has, so that must lose to the maze inside although the frame
 * holds more floor. */
static double gap_count_factor(size_t count)
{
    static const double few[] = {0.45, 1, 1};
    return count < COUNT_OF(few) ? few[count] : 0.75 * sqrt(3.0 / (double)count);
}

double survey_score(const survey *result, int32_t corridor)
{
    if (result->marked)
        return survey_substance(result) * (result->gaps.count > 2 ? LEAKY_FACTOR : 1);
    double score = survey_substance(result) * gap_count_factor(result->gaps.count) *
                   pow(SPLIT_GAP_FACTOR, (double)result->split_gaps) *
                   (result->cut_off > 0 && result->gaps.count == 2 ? TWO_FLOORS_FACTOR : 1);
    for (size_t i = 0; i < min_size(result->gaps.count, 2); i++) {
        const double width = (double)result->gaps.items[i].width / corridor;
        score *= pow(fmin(width, 1 / width), ODD_GAP_POWER) / sqrt(fmax(1, width / WIDEST_GAP));
    }
    return score;
}
