/* Prints what the scores are fitted to: the features of each proposal, pair and route that reading
 * gives, and whether it is right.
 *
 *     examples proposal|agreement scenes FIRST COUNT
 *     examples proposal|agreement pictures    reads lines of tab-separated fields, as fit.py writes
 * them
 *
 * Each line printed is the network's name, the picture's number, 0 or 1, and the features. */
#include <stdio.h>
#include <stdlib.h>

#include "scenes/paint.h"
#include "scenes/scenes.h"
#include "vision/readers/palette.h"
#include "vision/reading.h"

enum { ROUTE_TRIAL_ONE_IN = 10, MOST_LESSONS_ON_PAIRS = 3, GIVEN_ONE_IN = 3 };
enum { BRIEF_PROPOSALS = 24, MOST_PROPOSALS = 100 };
enum { FIRST_BRIEF_PICTURE = 3000000 }; /* as in reference.py */

typedef struct {
    const test_scene *drawn;
    long number;
    bool is_for_agreement;
    bool has_more_mazes; /* than its answers */
    bool is_brief; /* only until its maze is found: the ends need many scenes, and little of each */
    int32_t scale;
    size_t proposals, mazes;
} lesson;

typedef struct {
    route_score route;
    bool is_right, teaches;
} attempt;

static const double UNLABELLED_BELOW =
    0.2; /* of a plan on the true floor, if there are more mazes */

static void print_example(const lesson *class, const char *name, bool is_right,
                          const float *features, size_t count)
{
    printf("%s %ld %d", name, class->number, is_right);
    for (size_t i = 0; i < count; i++)
        printf(" %.4g", features[i]);
    putchar('\n');
}

static position on_page(const lesson *class, point p)
{
    return project(&class->drawn->to_page,
                   (position){(p.x + 0.5) * class->scale, (p.y + 0.5) * class->scale});
}

/* The share of a mesh's nodes that lie on the true floor. */
static double share_on_floor(const lesson *class, const answer *truth, const proposal *maze)
{
    double count = 0;
    for (uint32_t node = 0; node < maze->net.count; node++) {
        const position at = on_page(class, maze->net.places[node]);
        /* What blocks a maze may cut parts of its floor off from both ends. */
        count += is_blocked(truth) ? plane_has(&truth->floor, (point){(int32_t)at.x, (int32_t)at.y})
                                   : walk_from_end(truth, at) >= 0;
    }
    return maze->net.count ? count / maze->net.count : 1;
}

static bool is_right(const lesson *class, const answer *truth, const proposal *maze,
                     const route_score *route, const index_list *way)
{
    if (!are_the_ends(truth, on_page(class, route->ends[0].at), on_page(class, route->ends[1].at),
                      USUAL_SLACK))
        return false;
    if (maze->reader == READER_EXACT) return true;
    if (route->is_blocked) return is_blocked(truth) && share_on_floor(class, truth, maze) > 0.5;
    position *line = malloc((way->count + 2) * sizeof *line);
    need(line);
    line[0] = on_page(class, route->ends[0].at);
    for (size_t i = 0; i < way->count; i++)
        line[i + 1] = on_page(class, maze->net.places[way->items[i]]);
    line[way->count + 1] = on_page(class, route->ends[1].at);
    const bool right =
        !fault_in_line(truth, line, way->count + 2, maze->net.block * class->scale / 2.0 + 2);
    free(line);
    return right;
}

/* In a small maze any point is near an end. Ends that are only right in that way teach nothing. */
static bool is_by_luck(const answer *truth, position one, position other)
{
    return truth->hides_ends || !are_the_ends(truth, one, other, USUAL_SLACK * 0.65);
}

/* A wrong plan may give the right route by luck, but not the right walk to most other points too.
 */
static bool has_true_walks(const lesson *class, size_t which, const proposal *maze)
{
    const answer *truth = &class->drawn->answers[which];
    if (!maze->net.count || is_blocked(truth)) return true;
    const waypoint start = {.at = end_in_picture(class->drawn, which, 0)};
    const uint32_t from = mesh_node_at(&maze->net, find_stop(maze, start, class->scale));
    const position near = on_page(class, (point){0, 0}), far = on_page(class, (point){100, 100});
    const double move =
        maze->net.block * length_of(far.x - near.x, far.y - near.y) / (100 * M_SQRT2);
    mesh_walk walk = {0};
    need(walk_from(&walk, &maze->net, &from, 1));
    double agreed = 0, compared = 0;
    for (uint32_t node = 0; node < maze->net.count; node++) {
        const double wanted = walk_from_end(truth, on_page(class, maze->net.places[node]));
        compared += wanted >= 0;
        agreed +=
            wanted >= 0 && fabs(walk.moves[node] * move - wanted) <= 0.35 * wanted + truth->reach;
    }
    walk_release(&walk);
    return agreed >= 0.85 * compared;
}

/* With the true ends of one of the picture's mazes given, or none. */
static attempt try_route(const lesson *class, const proposal *maze, size_t which, bool given)
{
    const test_scene *drawn = class->drawn;
    const answer *truth = &drawn->answers[which];
    waypoint stops[2] = {{0}};
    for (size_t i = 0; given && i < 2; i++)
        stops[i].at = end_in_picture(drawn, which, i);
    attempt made;
    const route_score *route = &made.route;
    index_list way = {0};
    need(score_route(&made.route, maze, &(itinerary){stops, given ? 2 : 0, given, given},
                     class->scale, &way, NULL));
    made.is_right = route->has_ends && drawn->count && is_right(class, truth, maze, route, &way);
    const bool is_lucky =
        made.is_right && !given &&
        is_by_luck(truth, on_page(class, route->ends[0].at), on_page(class, route->ends[1].at));
    made.teaches = route->has_ends && !is_lucky && maze->reader != READER_EXACT;
    free(way.items);
    return made;
}

static void print_route(const lesson *class, const attempt *made)
{
    if (made->teaches)
        print_example(class, "route", made->is_right, made->route.features, ROUTE_FEATURES);
}

/* Which of the picture's mazes a proposal is most of, and its share that is. */
static double match_answer(const lesson *class, const proposal *maze, size_t *which)
{
    double share = 0;
    *which = 0;
    for (size_t i = 0; i < class->drawn->count; i++) {
        const double own = share_on_floor(class, &class->drawn->answers[i], maze);
        if (own > share) share = own, *which = i;
    }
    return share;
}

static void print_pairs(const lesson *class, const answer *truth, const proposal *maze)
{
    const candidate_list *ends = &maze->ends;
    float features[PAIR_FEATURES];
    for (size_t a = 0; a < ends->count; a++) {
        for (size_t b = 0; b < a; b++) {
            describe_pair(maze, ends, a, b, features);
            const position one = on_page(class, ends->items[a].at),
                           other = on_page(class, ends->items[b].at);
            const bool right = (ends->walks[a][b] >= 0 || is_blocked(truth)) &&
                               are_the_ends(truth, one, other, USUAL_SLACK);
            if (!right || !is_by_luck(truth, one, other))
                print_example(class, "pair", right, features, PAIR_FEATURES);
        }
    }
}

/* A plan is of a maze if it gives the right route between the true ends, and is that maze. */
static bool see_proposal(void *user, const proposal *maze, int32_t scale)
{
    lesson *class = user;
    const test_scene *drawn = class->drawn;
    class->scale = scale;
    size_t which;
    const double share = match_answer(class, maze, &which);
    if (class->has_more_mazes && share < UNLABELLED_BELOW) return true;
    const bool is_likely = maze->maze_odds >= UNLIKELY_MAZE;
    const attempt given = drawn->count ? try_route(class, maze, which, true) : (attempt){0};
    if (is_likely || class->proposals % ROUTE_TRIAL_ONE_IN == 0) print_route(class, &given);
    const bool is_maze = given.is_right && share > 0.5 && has_true_walks(class, which, maze);
    class->proposals++;
    if (maze->reader != READER_EXACT)
        print_example(class, "maze", is_maze, maze->features, MAZE_FEATURES);
    if (is_likely) {
        const attempt own = try_route(class, maze, which, false);
        print_route(class, &own);
    }
    if (is_maze && class->mazes++ < MOST_LESSONS_ON_PAIRS)
        print_pairs(class, &drawn->answers[which], maze);
    return class->is_brief ? class->mazes == 0 && class->proposals < BRIEF_PROPOSALS
                           : class->proposals < MOST_PROPOSALS;
}

static attempt try_again(const lesson *class, const proposal *kept, bool given)
{
    proposal maze = *kept;
    size_t which;
    need(!kept->net.block || mesh_create(&maze.net, &maze.plan.floor, kept->net.block));
    const double share = match_answer(class, &maze, &which);
    attempt made = try_route(class, &maze, which, given);
    made.teaches &= !class->has_more_mazes || share >= UNLABELLED_BELOW;
    mesh_release(&maze.net);
    return made;
}

static void print_agreements(const lesson *class, const proposal_list *list, bool given)
{
    attempt *made = calloc(list->count + 1, sizeof *made);
    route_score *routes = malloc((list->count + 1) * sizeof *routes);
    bool *eligible = calloc(list->count + 1, sizeof *eligible);
    need(made && routes && eligible);
    for (size_t i = 0; i < list->count; i++) {
        made[i] = try_again(class, &list->items[i].maze, given);
        routes[i] = made[i].route, eligible[i] = true;
    }
    rule_out_readings(&(rival_set){list, routes, eligible});
    for (size_t i = 0; i < list->count; i++) {
        float features[AGREEMENT_FEATURES];
        if (!eligible[i] || !made[i].teaches || routes[i].odds <= UNLIKELY_MAZE) continue;
        describe_agreement(&(rival_set){list, routes, eligible}, i, features);
        print_example(class, "agreement", made[i].is_right, features, AGREEMENT_FEATURES);
    }
    free(made), free(routes), free(eligible);
}

/* Agreement is fitted to readings just as users get them. */
static void learn_from(lesson *class)
{
    const pipeline_probe probe = {class->number % 7 == 0 && !class->is_brief, see_proposal, class};
    mazeimg_reading *reading = NULL;
    const mazeimg_status status = make_reading(NULL, &class->drawn->picture, NULL, SKIP_WEAVES,
                                               class->is_for_agreement ? NULL : &probe, &reading);
    need(status == MAZEIMG_OK || status == MAZEIMG_CANCELLED);
    if (class->is_for_agreement && reading) {
        class->scale = reading->found.scale;
        print_agreements(class, &reading->found.proposals, false);
        if (class->drawn->count == 1 && class->number % GIVEN_ONE_IN == 0)
            print_agreements(class, &reading->found.proposals, true);
    }
    mazeimg_reading_free(reading);
}

static image load(const char *path)
{
    image *loaded = NULL;
    need(path && !mazeimg_picture_load(NULL, path, &loaded));
    const image picture = *loaded;
    free(loaded);
    return picture;
}

static double next_number(void)
{
    const char *field = strtok(NULL, "\t\n");
    need(field);
    return strtod(field, NULL);
}

/* The fields: its number, the picture, and a picture of its true floor in black or "-". Then the
 * ends, the reach, whether it hides its ends, whether it has more mazes, and the map to that floor.
 */
static void learn_from_line(char *line, bool is_for_agreement)
{
    test_scene drawn = {0};
    lesson class = {&drawn, strtol(strtok(line, "\t\n"), NULL, 10), is_for_agreement, .scale = 1};
    class.is_brief = class.number >= FIRST_BRIEF_PICTURE;
    drawn.picture = load(strtok(NULL, "\t\n"));
    drawn.to_page = projection_of_box(image_rect(&drawn.picture));
    const char *floor = strtok(NULL, "\t\n");
    if (floor && strcmp(floor, "-") != 0) {
        answer *truth = &drawn.answers[drawn.count++];
        image known = load(floor);
        need(select_darker(&truth->floor, &known, LEVELS / 2));
        image_release(&known);
        int32_t *wholes[] = {&truth->ends[0].x, &truth->ends[0].y, &truth->ends[1].x,
                             &truth->ends[1].y, &truth->reach};
        for (size_t i = 0; i < COUNT_OF(wholes); i++)
            *wholes[i] = (int32_t)next_number();
        truth->hides_ends = next_number() > 0;
        class.has_more_mazes = next_number() > 0;
        projection *map = &drawn.to_page;
        position *parts[] = {&map->origin, &map->across, &map->down, &map->lean};
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            parts[i]->x = next_number(), parts[i]->y = next_number();
        complete_answer(truth);
    }
    learn_from(&class);
    test_scene_release(&drawn);
}

int main(int count, char **words)
{
    char line[8192];
    const bool is_for_agreement = count > 1 && strcmp(words[1], "agreement") == 0;
    if (count == 3 && strcmp(words[2], "pictures") == 0) {
        while (fgets(line, sizeof line, stdin))
            learn_from_line(line, is_for_agreement);
        return 0;
    }
    if (count != 5 || strcmp(words[2], "scenes") != 0) {
        fputs("usage: examples proposal|agreement scenes FIRST COUNT | examples proposal|agreement "
              "pictures\n",
              stderr);
        return 2;
    }
    const long first = strtol(words[3], NULL, 10), end = first + strtol(words[4], NULL, 10);
    for (long seed = first; seed < end; seed++) {
        test_scene drawn;
        make_scene(&drawn, random_kind((uint64_t)seed), (uint64_t)seed);
        learn_from(&(lesson){&drawn, seed, is_for_agreement, .is_brief = seed % 6 > 0, .scale = 1});
        test_scene_release(&drawn);
    }
    return 0;
}
