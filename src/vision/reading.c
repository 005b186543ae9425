#include "vision/reading.h"

#include "maze/typed/typed.h"
#include "search/route.h"
#include "search/search.h"
#include "vision/score/network.h"

/* How likely a maze with no route must be to be listed: the first on a page, a flawed one, and
 * any other. */
static const double LIKELY_MAZE = 0.5, LIKELY_FLAWED = 0.3, LIKELY_OTHER_MAZE = 0.97;
enum { NARROWEST_MAZE = 6 }; /* corridors */

listed_maze describe_maze(const mazeimg_reading *reading, chosen_reading best)
{
    const rect box = best.maze->plan.box, area = reading->area;
    const int32_t scale = reading->found.scale;
    listed_maze maze = {
        .best = best,
        .box = rect_overlap(area, (rect){area.x + box.x * scale, area.y + box.y * scale,
                                         box.width * scale, box.height * scale})};
    maze.candidate_count = rank_candidates(best.maze, maze.candidates);
    for (size_t i = 0; i < maze.candidate_count; i++)
        maze.candidates[i] =
            point_plus(enlarge_point(reading, maze.candidates[i]), rect_corner(area));
    return maze;
}

/* A piece of a maze scores poorly, since the picture's edge leaves it open and in parts, and so
 * does a maze with a few misread walls. Their dead ends still show what they are: other pictures
 * have more loops for as many, or are a narrow line of text. */
static bool may_be_flawed_maze(const proposal *maze)
{
    const floor_plan *plan = &maze->plan;
    const size_t dead_ends = maze->dead_ends, loops = maze->loops;
    const bool is_cut_off = reaches_edge(plan->box, plane_rect(&plan->floor)) &&
                            maze->features[MAZE_GAPS] > log1pf(2.5F);
    return dead_ends > 5 && (is_cut_off || (loops < MOST_LOOPS && dead_ends >= 2 * loops)) &&
           shorter_side(plan->box) > NARROWEST_MAZE * plan->corridor;
}

/* A second maze that is not there would be a wrong answer too, so it must be surer than the first,
 * unless it is as large. */
static bool is_worth_listing(const mazeimg_reading *reading, const chosen_reading *next)
{
    const double likely = probability(next->maze->maze_odds);
    if (reading->count == 0)
        return next->route.has_ends ||
               likely >= (may_be_flawed_maze(next->maze) ? LIKELY_FLAWED : LIKELY_MAZE);
    const bool is_as_large =
        rect_area(next->maze->plan.box) > 0.9 * rect_area(reading->mazes[0].best.maze->plan.box);
    return next->confidence >= (is_as_large ? LIKELY_MAZE : DOUBTFUL_BELOW) ||
           likely >= LIKELY_OTHER_MAZE;
}

/* Side by side if either's middle is level with the other. */
static bool comes_before(rect a, rect b)
{
    const point one = rect_middle(a), other = rect_middle(b);
    return 2 * abs(one.y - other.y) < max_int(a.height, b.height) ? one.x < other.x
                                                                  : one.y < other.y;
}

static void put_in_reading_order(mazeimg_reading *reading)
{
    for (size_t i = 1; i < reading->count; i++) {
        const listed_maze maze = reading->mazes[i];
        size_t at = i;
        for (; at > 0 && comes_before(maze.box, reading->mazes[at - 1].box); at--)
            reading->mazes[at] = reading->mazes[at - 1];
        reading->mazes[at] = maze;
    }
}

static bool list_mazes(mazeimg_reading *reading)
{
    const proposal_list *list = &reading->found.proposals;
    route_score *routes = calloc(list->count + 1, sizeof *routes);
    bool *eligible = calloc(list->count + 1, sizeof *eligible);
    reading->mazes = calloc(list->count + 1, sizeof *reading->mazes);
    const bool ok = routes && eligible && reading->mazes;
    for (size_t i = 0; ok && i < list->count; i++)
        routes[i] = list->items[i].own, eligible[i] = true;
    if (ok) rule_out_readings(&(rival_set){list, routes, eligible});
    while (ok) {
        const chosen_reading next = choose_reading(&(rival_set){list, routes, eligible});
        if (!next.maze || (reading->has_more = reading->count == MOST_LISTED_MAZES)) break;
        if (is_worth_listing(reading, &next))
            reading->mazes[reading->count++] = describe_maze(reading, next);
        for (size_t i = 0; i < list->count; i++)
            eligible[i] &= !are_rivals(list->items[i].maze.plan.box, next.maze->plan.box);
    }
    if (ok) put_in_reading_order(reading);
    free(routes);
    free(eligible);
    return ok;
}

/* A bridge that is read as walls cuts a floor in two, and one that is missed makes a loop. A
 * lattice or a board that is forced on the walls may hide both. */
static bool is_surely_flat(const chosen_reading *best)
{
    static const double SURE = 0.99;
    const proposal *maze = best->maze;
    return best->confidence > SURE && maze->reader == READER_FREE_FORM && !maze->plan.is_board &&
           maze->features[MAZE_FLOORS] + maze->features[MAZE_LOOPS] == 0;
}

static bool list_mazes_and_weaves(mazeimg_reading *reading, const image *picture,
                                  weave_policy weaves)
{
    const proposal_list *list = &reading->found.proposals;
    if (!list_mazes(reading)) return false;
    if (weaves == SKIP_WEAVES || (list->count && list->items[0].maze.reader == READER_EXACT))
        return true;
    bool is_unsure = reading->count == 0, is_flat = true;
    for (size_t i = 0; i < reading->count; i++) {
        const chosen_reading *best = &reading->mazes[i].best;
        is_unsure |= best->confidence < DOUBTFUL_BELOW || best->route.is_blocked;
        is_flat &= is_surely_flat(best);
    }
    if (is_flat && !is_unsure) return true;
    if (!find_weaves(picture, &reading->found, is_unsure, &reading->weaves)) return false;
    if (reading->weaves.count == 0) return true;
    free(reading->mazes);
    reading->count = 0;
    return list_mazes(reading);
}

static uint8_t *weigh_pixels(const image *picture, rect area)
{
    uint8_t *weights = malloc((size_t)area.width * (size_t)area.height), *out = weights;
    const rgba paper = image_paper(picture);
    for (int32_t y = area.y; weights && y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            *out++ = weight_of_luma(rgba_luma(rgba_over(image_color(picture, x, y), paper)));
    return weights;
}

static mazeimg_status read_area(mazeimg_context *context, const image *picture,
                                const mazeimg_solve_options *options, weave_policy weaves,
                                const pipeline_probe *probe, mazeimg_reading *reading)
{
    const rect area = reading->area;
    itinerary asked = {0};
    image cropped = {0};
    mazeimg_status status = make_itinerary(context, options, reading->size, area, &asked);
    if (status == MAZEIMG_OK && options->crop)
        status = status_of_allocation(
            context, image_remap(&cropped, picture, (point){area.width, area.height},
                                 rect_corner(area), (point){1, 0}, (point){0, 1}));
    if (status == MAZEIMG_OK)
        status = read_picture(context, options->crop ? &cropped : picture, options, &asked, probe,
                              &reading->found);
    if (status == MAZEIMG_OK)
        status = status_of_allocation(
            context, list_mazes_and_weaves(reading, options->crop ? &cropped : picture, weaves));
    image_release(&cropped);
    free(asked.stops);
    if (status == MAZEIMG_OK && options->weighted &&
        !(reading->weights = weigh_pixels(picture, area)))
        return out_of_memory(context);
    return status;
}

static mazeimg_status check_crop(mazeimg_context *context, const image *picture, rect crop)
{
    if (crop.x >= 0 && crop.y >= 0 && crop.width > 0 && crop.height > 0 &&
        crop.width <= picture->width - crop.x && crop.height <= picture->height - crop.y)
        return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "the crop %d,%d,%d,%d (X,Y,W,H) does not lie within the %dx%d picture", crop.x,
                crop.y, crop.width, crop.height, picture->width, picture->height);
}

mazeimg_status make_reading(mazeimg_context *context, const image *picture,
                            const mazeimg_solve_options *options, weave_policy weaves,
                            const pipeline_probe *probe, mazeimg_reading **reading)
{
    mazeimg_solve_options full;
    *reading = calloc(1, sizeof **reading);
    if (!*reading) return out_of_memory(context);
    mazeimg_status status = import_solve_options(context, options, &full);
    (*reading)->size = (point){picture->width, picture->height};
    (*reading)->area = full.crop ? *full.crop : image_rect(picture);
    if (status == MAZEIMG_OK) status = check_crop(context, picture, (*reading)->area);
    if (status == MAZEIMG_OK && full.walls && !picture->text.count)
        status =
            FAIL(context, MAZEIMG_BAD_ARGUMENT,
                 "{walls} is for a typed maze; {ink} and {threshold} choose a picture's walls");
    if (status == MAZEIMG_OK && picture->text.count) {
        status = read_typed_maze(context, picture, &full, &(*reading)->typed);
        picture = &(*reading)->typed.blocks;
    }
    if (status == MAZEIMG_OK) status = read_area(context, picture, &full, weaves, probe, *reading);
    if (status != MAZEIMG_OK) {
        mazeimg_reading_free(*reading);
        *reading = NULL;
    }
    return status;
}

mazeimg_status mazeimg_picture_read(mazeimg_context *context, const mazeimg_picture *picture,
                                    const mazeimg_solve_options *options, mazeimg_reading **reading)
{
    return make_reading(context, picture, options, FIND_WEAVES, NULL, reading);
}

static bool has_route(const listed_maze *maze)
{
    return maze->best.route.has_ends && !maze->best.route.is_blocked;
}

size_t default_maze(const mazeimg_reading *reading)
{
    size_t best = 0;
    for (size_t i = 1; i < reading->count; i++) {
        const listed_maze *each = &reading->mazes[i], *other = &reading->mazes[best];
        if (has_route(each) != has_route(other) ? has_route(each)
                                                : rect_area(each->box) > rect_area(other->box))
            best = i;
    }
    return reading->count ? best + 1 : 0;
}

const listed_maze *numbered_maze(const mazeimg_reading *reading, size_t number)
{
    return number >= 1 && number <= reading->count ? &reading->mazes[number - 1] : NULL;
}

size_t mazeimg_reading_count(const mazeimg_reading *reading)
{
    return reading->count;
}

mazeimg_rect mazeimg_reading_box(const mazeimg_reading *reading, size_t maze)
{
    const listed_maze *listed = numbered_maze(reading, maze ? maze : default_maze(reading));
    return listed ? listed->box : (rect){0};
}

const mazeimg_point *mazeimg_reading_candidates(const mazeimg_reading *reading, size_t maze,
                                                size_t *count)
{
    const listed_maze *listed = numbered_maze(reading, maze ? maze : default_maze(reading));
    *count = listed ? listed->candidate_count : 0;
    return listed ? listed->candidates : NULL;
}

void mazeimg_reading_free(mazeimg_reading *reading)
{
    if (!reading) return;
    picture_readings_release(&reading->found);
    for (size_t i = 0; i < reading->weaves.count; i++)
        weave_release(&reading->weaves.items[i]);
    free(reading->mazes);
    free(reading->weights);
    image_release(&reading->typed.blocks);
    free(reading);
}
