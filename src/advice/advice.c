/* What to pass after a refusal. Each suggestion is tried as a caller would run it, on the picture
 * itself, and is given only if it leads to a likely route. */
#include <stdio.h>

#include "search/route.h"
#include "vision/reading.h"

enum {
    MOST_SUGGESTIONS = 3,
    MOST_FAILURES = 3, /* each costs a reading */
    PAIRED_CANDIDATES = 5,
    SUGGESTION_CAPACITY = 2 * sizeof(spelling),
    LUMA_SAMPLES = 1000,
};

static const double PLAUSIBLE_MAZE = -1;     /* log odds: below them, nothing is worth a try */
static const double MOST_SPARE_PIXELS = 4e5; /* that are read for the sake of more than one */
static const double LARGEST_CROP = 0.75;     /* of the area that was read */
static const double SHORTEST_WALK =
    0.1; /* of the longest: nearer candidates are not the two ends */

typedef struct {
    mazeimg_context *silent;
    const mazeimg_reading *reading;
    const image *picture;
    mazeimg_solve_options given;
    listed_maze maze; /* the likeliest */
    char text[MOST_SUGGESTIONS * (SUGGESTION_CAPACITY + 8)];
    size_t count, failures;
    mazeimg_status status; /* of a try that could not be finished */
} adviser;

static mazeimg_status read_and_solve(mazeimg_context *context, const image *picture,
                                     const mazeimg_solve_options *options, weave_policy weaves,
                                     mazeimg_reading **reading, mazeimg_route **route)
{
    const mazeimg_status status = make_reading(context, picture, options, weaves, NULL, reading);
    return status == MAZEIMG_OK ? mazeimg_reading_solve(context, *reading, options, route) : status;
}

static bool wants_more(const adviser *advice)
{
    return advice->status == MAZEIMG_OK && advice->count < MOST_SUGGESTIONS &&
           advice->failures < MOST_FAILURES &&
           (double)advice->count * rect_area(advice->reading->area) <= MOST_SPARE_PIXELS;
}

/* A new crop may have cut the maze, so its route has to be sure. */
static bool try_options(adviser *advice, const mazeimg_solve_options *options, const char *words)
{
    mazeimg_reading *reading = NULL;
    mazeimg_route *route = NULL;
    if (!wants_more(advice)) return false;
    /* The same pixels would show no weave this time either. */
    const weave_list *weaves = &advice->reading->weaves;
    const bool is_flat =
        options->crop == advice->given.crop && !weaves->count && !weaves->unread.width;
    const mazeimg_status status =
        read_and_solve(advice->silent, advice->picture, options,
                       is_flat ? SKIP_WEAVES : FIND_WEAVES, &reading, &route);
    const size_t used = strlen(advice->text);
    const bool helps = status == MAZEIMG_OK &&
                       mazeimg_route_confidence(route) >=
                           (options->crop == advice->given.crop ? REFUSED_BELOW : DOUBTFUL_BELOW);
    if (helps)
        snprintf(advice->text + used, sizeof advice->text - used, "%s%s",
                 advice->count++ ? ", or " : "", words);
    else if (status == MAZEIMG_NO_MEMORY || status == MAZEIMG_CANCELLED)
        advice->status = status;
    else
        advice->failures++;
    mazeimg_route_free(route);
    mazeimg_reading_free(reading);
    return helps;
}

static bool has_start(const mazeimg_solve_options *options)
{
    return options->start || options->start_text;
}

static bool has_end(const mazeimg_solve_options *options)
{
    return options->end || options->end_text;
}

/* Either is NULL to leave that end as it was given. */
static bool try_ends(adviser *advice, const char *start, const char *end)
{
    mazeimg_solve_options options = advice->given;
    char words[SUGGESTION_CAPACITY];
    if (start) options.start_text = start;
    if (end) options.end_text = end;
    const spelling first =
        spell(advice->silent, MAZEIMG_TERM_OPTION, start ? "start" : "end", start ? start : end);
    snprintf(words, sizeof words, "%s%s", first.text,
             start && end ? spell(advice->silent, MAZEIMG_TERM_NEXT_OPTION, "end", end).text : "");
    return try_options(advice, &options, words);
}

typedef struct {
    char text[24];
    point at;
    size_t index; /* in the proposal's list */
} named_end;

/* Those that were seen as a gap or a mark, best first. */
static size_t list_ends(const adviser *advice, named_end ends[PAIRED_CANDIDATES])
{
    const candidate_list *all = &advice->maze.best.maze->ends;
    size_t count = 0;
    for (size_t i = 0; i < advice->maze.candidate_count && count < PAIRED_CANDIDATES; i++) {
        named_end end = {.at = advice->maze.candidates[i]};
        const point in_area = point_minus(end.at, rect_corner(advice->reading->area));
        while (end.index < all->count &&
               !same_point(enlarge_point(advice->reading, all->items[end.index].at), in_area))
            end.index++;
        if (end.index == all->count || first_evidence(&all->items[end.index]) == EVIDENCE_ROOM)
            continue;
        snprintf(end.text, sizeof end.text, "%d,%d", end.at.x, end.at.y);
        ends[count++] = end;
    }
    return count;
}

static const char *corner_opposite(rect box, point p)
{
    static const char *const corners[2][2] = {{"top-left", "top-right"},
                                              {"bottom-left", "bottom-right"}};
    return corners[p.y <= rect_middle(box).y][p.x <= rect_middle(box).x];
}

/* If the likeliest ends give no route, the reading is at fault, and other ends are no help. */
static void suggest_ends(adviser *advice)
{
    const proposal *maze = advice->maze.best.maze;
    const bool needs_start = !has_start(&advice->given), needs_end = !has_end(&advice->given);
    named_end ends[PAIRED_CANDIDATES];
    const size_t count = list_ends(advice, ends), before = advice->count;
    for (size_t i = 0; needs_start != needs_end && i < count; i++)
        try_ends(advice, needs_start ? ends[i].text : NULL, needs_end ? ends[i].text : NULL);
    for (size_t j = 1; needs_start && needs_end && j < count; j++) {
        for (size_t i = 0; i < j; i++) {
            const double walk = maze->ends.walks[ends[i].index][ends[j].index];
            if (walk != 0 && walk < SHORTEST_WALK * maze->longest_walk) continue;
            if (!try_ends(advice, ends[i].text, ends[j].text) && advice->count == before) return;
        }
    }
    if (advice->count > before || !(needs_start || needs_end)) return;
    const bool starts_at_one = needs_start && needs_end && count > 0;
    try_ends(advice,
             starts_at_one ? ends[0].text
             : needs_start ? "top-left"
                           : NULL,
             starts_at_one ? corner_opposite(advice->maze.box, ends[0].at)
             : needs_end   ? "bottom-right"
                           : NULL);
}

static void try_crop(adviser *advice, rect crop)
{
    mazeimg_solve_options options = advice->given;
    char words[SUGGESTION_CAPACITY];
    options.crop = &crop;
    snprintf(words, sizeof words, "%d,%d,%d,%d", crop.x, crop.y, crop.width, crop.height);
    try_options(advice, &options, spell(advice->silent, MAZEIMG_TERM_OPTION, "crop", words).text);
}

/* To the maze; or if that is oblong, to its first square, as a game has its buttons below or to the
 * right of its board. */
static void suggest_crop(adviser *advice, bool may_hold_more)
{
    const mazeimg_reading *reading = advice->reading;
    const int32_t margin = max_int(advice->maze.best.maze->plan.corridor * reading->found.scale,
                                   shorter_side(advice->maze.box) / 20);
    const rect crop = rect_overlap(rect_grown(advice->maze.box, margin), reading->area);
    if (advice->given.maze) return;
    if (rect_area(crop) <= LARGEST_CROP * rect_area(reading->area)) try_crop(advice, crop);
    if (may_hold_more && !advice->count && shorter_side(crop) <= LARGEST_CROP * longer_side(crop))
        try_crop(advice, (rect){crop.x, crop.y, shorter_side(crop), shorter_side(crop)});
}

/* Levels between the maze's darkest and lightest. A picture in two colours has only one reading. */
static void suggest_threshold(adviser *advice)
{
    static const int32_t quarters[] = {2, 1, 3};
    const image *picture = advice->picture;
    const rgba paper = image_paper(picture);
    int32_t darkest = UINT8_MAX, lightest = 0;
    if (picture->is_typed || (image_is_indexed(picture) && picture->palette.count <= 2)) return;
    for (uint32_t i = 0; i < LUMA_SAMPLES; i++) {
        const point p = scattered_point(advice->maze.box, i);
        const int32_t luma = rgba_luma(rgba_over(image_color(picture, p.x, p.y), paper));
        darkest = min_int(darkest, luma), lightest = max_int(lightest, luma);
    }
    for (size_t i = 0; i < COUNT_OF(quarters); i++) {
        mazeimg_solve_options options = advice->given;
        char words[SUGGESTION_CAPACITY];
        options.threshold = darkest + (lightest - darkest) * quarters[i] / 4;
        snprintf(words, sizeof words, "%d", options.threshold);
        if (try_options(advice, &options,
                        spell(advice->silent, MAZEIMG_TERM_OPTION, "threshold", words).text))
            return;
    }
}

static const proposal *likeliest_maze(const proposal_list *list)
{
    const proposal *best = NULL;
    for (size_t i = 0; i < list->count; i++)
        if (!best || list->items[i].maze.maze_odds > best->maze_odds) best = &list->items[i].maze;
    return best;
}

static bool find_likeliest(adviser *advice)
{
    const mazeimg_reading *reading = advice->reading;
    const listed_maze *listed =
        numbered_maze(reading, advice->given.maze ? advice->given.maze : default_maze(reading));
    const proposal *best = likeliest_maze(&reading->found.proposals);
    /* Whoever gives both ends or a threshold has seen a maze there. */
    const bool is_seen = listed || advice->given.threshold != MAZEIMG_AUTO ||
                         (has_start(&advice->given) && has_end(&advice->given));
    if (!best || (!is_seen && best->maze_odds < PLAUSIBLE_MAZE)) return false;
    advice->maze = listed ? *listed : describe_maze(reading, (chosen_reading){.maze = best});
    return true;
}

mazeimg_status mazeimg_reading_advise(mazeimg_context *context, const mazeimg_reading *reading,
                                      const mazeimg_picture *picture,
                                      const mazeimg_solve_options *options, mazeimg_status refusal)
{
    const char *message = mazeimg_context_message(context), *generic = strchr(message, ';');
    adviser advice = {.reading = reading, .picture = picture};
    if (refusal < MAZEIMG_NO_ROUTE || refusal > MAZEIMG_NO_MAZE || !generic ||
        !same_point(reading->size, (point){picture->width, picture->height}) ||
        import_solve_options(NULL, options, &advice.given) != MAZEIMG_OK ||
        !find_likeliest(&advice))
        return refusal;
    if (!(advice.silent = silent_twin(context))) return out_of_memory(context);
    mazeimg_context_on_step(advice.silent, NULL, NULL);
    const bool doubts_threshold =
        advice.given.threshold != MAZEIMG_AUTO && refusal != MAZEIMG_NO_ENDS;
    if (doubts_threshold) suggest_threshold(&advice);
    if (refusal != MAZEIMG_NO_ENDS) suggest_crop(&advice, refusal == MAZEIMG_NO_MAZE);
    if (refusal != MAZEIMG_NO_ROUTE && !advice.count) suggest_ends(&advice);
    if (!advice.count && !doubts_threshold) suggest_threshold(&advice);
    if (advice.status != MAZEIMG_OK)
        set_message(context, "%s", mazeimg_context_message(advice.silent));
    else if (advice.count)
        set_message(context, "%.*s; try %s (%s a route; {explain FILE} shows what was seen)",
                    (int)(generic - message), message, advice.text,
                    advice.count > 1 ? "each gives" : "that gives");
    mazeimg_context_free(advice.silent);
    return advice.status == MAZEIMG_OK ? refusal : advice.status;
}

mazeimg_status mazeimg_picture_solve(mazeimg_context *context, const mazeimg_picture *picture,
                                     const mazeimg_solve_options *options, mazeimg_route **route)
{
    mazeimg_reading *reading = NULL;
    *route = NULL;
    mazeimg_solve_options full;
    mazeimg_status status = import_solve_options(context, options, &full);
    if (status == MAZEIMG_OK)
        status = read_and_solve(context, picture, &full, FIND_WEAVES, &reading, route);
    if (reading) status = mazeimg_reading_advise(context, reading, picture, &full, status);
    mazeimg_reading_free(reading);
    return status;
}
