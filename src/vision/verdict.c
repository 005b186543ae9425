#include "vision/verdict.h"

#include "search/plane_search.h"
#include "vision/stops.h"
#include "vision/thresholds.h"
#include "vision/tighten.h"

enum { LOST_WALLS = 3 };

static const double RIVAL_SHARE = 0.55;  /* of the best score, for a reading to stay in play */
static const double DISPUTE_SHARE = 0.9; /* and for its other ends to cast doubt on the best's */
static const double SAME_END = 2, OTHER_END = 6; /* corridors */

typedef struct {
    point ends[2];
    size_t length; /* 0 if there is no route */
} trial_route;

static bool measure_route(const reading_input *input, reading *entry, trial_route *route)
{
    stop_list stops = {0};
    search_result found = {0};
    const mazeimg_status status = place_stops(NULL, &entry->plan, input->asked, &stops);
    bool ok = status != MAZEIMG_NO_MEMORY;
    if (status == MAZEIMG_OK) {
        route->ends[0] = stops.points.items[0];
        route->ends[1] = stops.points.items[stops.points.count - 1];
        ok = plane_bfs(&entry->plan.floor, route->ends[0], route->ends[1], &found);
    }
    route->length = found.path.count;
    free(found.path.items);
    free(stops.points.items);
    return ok;
}

/* With as many pieces of ink as the best, a reading has no wall that the best lacks. */
static bool is_rival(const reading *entry, const reading *best)
{
    return entry->score > 0 && entry->score >= RIVAL_SHARE * best->score &&
           entry->pieces != best->pieces;
}

/* Losing a stray mark that blocks the way splits one piece of ink. A reading that has a route only
 * with several more pieces has lost real walls, and the maze is a blocked one. */
static reading *find_true_block(const reading_input *input, reading *best)
{
    for (reading *each = best + 1; ends_to_find(input->asked) && each < best + MOST_READINGS;
         each++)
        if (each->blocked && each->score >= RIVAL_SHARE * best->score &&
            each->inner_pieces + LOST_WALLS <= best->inner_pieces)
            return each;
    return NULL;
}

/* A reading that misses a faint wall scores well and takes a short cut through it. So of the good
 * readings that agree on the ends, the one with the longest route wins. */
static bool choose_most_careful(const reading_input *input, reading *best, reading **winner)
{
    *winner = best;
    trial_route ours = {0}, theirs = {0};
    size_t longest = 0;
    bool disputed = false;
    for (reading *rival = best + 1; rival < best + MOST_READINGS; rival++) {
        if (!is_rival(rival, best)) continue;
        if (!ours.length && !measure_route(input, best, &ours)) return false;
        if (!ours.length) break;
        if (!measure_route(input, rival, &theirs)) return false;
        const bool reversed = point_distance(ours.ends[0], theirs.ends[1]) <
                              point_distance(ours.ends[0], theirs.ends[0]);
        const double moved[2] = {point_distance(ours.ends[0], theirs.ends[reversed]),
                                 point_distance(ours.ends[1], theirs.ends[!reversed])};
        const double apart = fmax(moved[0], moved[1]) / best->plan.corridor;
        disputed |=
            theirs.length && apart > OTHER_END && rival->score >= DISPUTE_SHARE * best->score;
        /* It must be longer by more than its ends' places account for. */
        if (apart <= SAME_END && theirs.length > longest &&
            (double)theirs.length > (double)ours.length + 4 * (moved[0] + moved[1])) {
            longest = theirs.length;
            *winner = rival;
        }
    }
    (*winner)->plan.doubtful = best->plan.doubtful || disputed;
    return true;
}

/* Under even light, whichever reading won, or a shadow would cut the route before any wall does. */
static bool look_for_fainter_walls(const reading_input *input, reading *winner)
{
    trial_route route = {0};
    if (has_flat_colors(input->picture) || input->options->threshold != MAZEIMG_AUTO ||
        input->options->via_count)
        return true;
    if (!measure_route(input, winner, &route)) return false;
    if (!route.length) return true;
    ink_recipe recipe = winner->recipe;
    recipe.evened = true;
    shades levels;
    bool differs = false, ok = make_shades(input, recipe, &levels, &differs);
    if (differs && !winner->recipe.evened)
        recipe.threshold = choose_thresholds(levels.histogram, recipe.ink).levels[0];
    ok = ok && tighten_plan(&winner->plan, &levels, recipe.ink, recipe.threshold, route.ends,
                            route.length);
    shades_release(&levels);
    return ok;
}

bool reach_verdict(const reading_input *input, reading best[MOST_READINGS], reading **winner)
{
    *winner = find_true_block(input, best);
    return *winner ||
           (choose_most_careful(input, best, winner) && look_for_fainter_walls(input, *winner));
}
