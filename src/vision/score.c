#include "vision/score.h"

/* Between a frame and the maze lies the way round the outside. */
static const double FRAMED_FACTOR = 0.6;
static const double OPEN_WEIGHT = 0.9; /* a maze that has rooms must keep some score */
static const double ENCIRCLED_WEIGHT = 0.8;
static const double ISLAND_WEIGHT = 3; /* each is a loop, and more often a speck or a broken wall */
static const double LEAKY_FACTOR = 0.6; /* for a marked maze whose outer wall is full of holes */
/* Leaving out a piece of the outer wall looks like this. */
static const double TWO_FLOORS_FACTOR = 0.75;
static const double SPLIT_GAP_FACTOR = 0.92; /* something that is no wall is taken for one */
static const double ODD_GAP_POWER = 0.1;     /* settles ties for the gaps most like a corridor */
static const double HOLLOW_COVERAGE = 0.9; /* the insides of its walls are no floor that it lacks */

static const double DOUBTFUL_COVERAGE = 0.75;
static const double SOUND_COVERAGE = 0.9, SOUND_OPENNESS = 0.1, SOUND_ISLANDS = 0.3;
static const double SOUND_FILL = 0.3; /* with less, it may be thin walls that are taken for floor */

/* Below any of these it is no maze. */
static const double LEAST_SHARE = 0.1, LEAST_CELLS = 6;
static const double LEAST_COVERAGE = 0.55; /* noise has floors with two gaps, but none with more */
/* With given or marked ends, or two gaps in a whole outer wall. */
static const double LEAST_VOUCHED_COVERAGE = 0.2;

/* And above these. */
static const double MOST_OPENNESS = 0.6, MOST_ISLANDS = 0.7;
static const double PAGE_ENCIRCLED = 0.5, PAGE_OPENNESS = 0.15; /* both at once */
static const double PAGE_CELLS = 30; /* with fewer, its margins were taken for the corridors */

/* More often a second gap was missed than there is none. */
static const double ONE_GAP_FACTOR = 0.7;
static const double GAP_AND_MARKER_FACTOR = 0.9;
/* But with a centre to reach, a second is more often a break. */
static const double CENTRE_FACTOR = 1.05;
static const double MARKED_FACTOR = 1.5; /* markers outrank gaps, also those of other readings */
/* People seldom bring mazes that have no route, and less so when they have pointed out its ends. */
static const double BLOCKED_FACTOR = 0.85, GIVEN_BLOCKED_FACTOR = 0.55;

double survey_substance(const survey *result)
{
    const double coverage = result->hollow && result->gaps.count == 2
                                ? fmax(result->coverage, HOLLOW_COVERAGE)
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

bool has_lone_gap(const survey *seen, size_t missing)
{
    return missing == 2 && seen->gaps.count == 1 && seen->markers.count != 1 && !seen->marked;
}

bool is_sound(const survey *seen)
{
    return (seen->marked || seen->gaps.count <= 2) && !seen->blocked && !seen->framed &&
           seen->coverage >= SOUND_COVERAGE && seen->openness < SOUND_OPENNESS &&
           seen->islands < SOUND_ISLANDS && seen->fill >= SOUND_FILL && seen->nearness == 1;
}

/* Grain, or the page round a maze: nothing that has ends to be found. */
static bool is_clutter(const survey *seen)
{
    return seen->islands > MOST_ISLANDS ||
           (seen->encircled > PAGE_ENCIRCLED &&
            (seen->openness > PAGE_OPENNESS || seen->cells < PAGE_CELLS)) ||
           (!seen->marked && seen->openness > MOST_OPENNESS);
}

static bool is_credible(const survey *seen, size_t missing)
{
    const bool finding = missing > 0;
    const bool vouched_for = !finding || seen->marked || (seen->enclosed && seen->gaps.count == 2);
    return seen->coverage >= (vouched_for ? LEAST_VOUCHED_COVERAGE : LEAST_COVERAGE) &&
           seen->share >= LEAST_SHARE && seen->cells >= LEAST_CELLS &&
           !(finding && is_clutter(seen));
}

static double factor_for_ends(const survey *seen, size_t missing)
{
    if (seen->marked) return MARKED_FACTOR;
    if (has_lone_gap(seen, missing)) return ONE_GAP_FACTOR;
    return seen->gaps.count == 1 ? GAP_AND_MARKER_FACTOR : 1;
}

/* With both ends given, a maze is none the worse for fewer than two gaps, and little for more. */
double reading_score(const survey *seen, int32_t corridor, size_t missing)
{
    if (!is_credible(seen, missing)) return 0;
    const double whole = survey_score(seen, corridor), substance = survey_substance(seen);
    if (missing)
        return whole * factor_for_ends(seen, missing) * (seen->blocked ? BLOCKED_FACTOR : 1);
    return (seen->gaps.count > 2 ? sqrt(whole * substance) : substance) *
           (seen->blocked ? GIVEN_BLOCKED_FACTOR : 1);
}

double score_with_centre(double score)
{
    return score * CENTRE_FACTOR / ONE_GAP_FACTOR;
}

bool is_doubtful(const survey *seen)
{
    return (seen->coverage < DOUBTFUL_COVERAGE && !seen->hollow) ||
           seen->islands > MOST_ISLANDS / 2;
}
