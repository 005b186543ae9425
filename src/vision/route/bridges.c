/* At a bridge a passage stops at the side of another, the deck, and goes on beyond it, as wide and
 * in line. Two dead ends of a plain maze can look like that too, but they are parts of one floor
 * and have corridors beside them. A weave's are two floors, or have other ground at all four
 * corners. */
#include "vision/route/bridges.h"

#include "line/curve.h"
#include "line/polyline.h"
#include "vision/shapes/regions.h"
#include "vision/shapes/widths.h"

enum {
    SAMPLES = 6000,
    FEWEST_BRIDGES = 3,
    SIGHTINGS_PER_DEAD_END = 4,
    NARROWEST = 4 /* pixels */
};

static const double SMALLEST_HALF = 1.5;         /* squares of its width */
static const double WIDEST_GROUND = 0.8;         /* of a passage's width */
static const double WIDEST = 2.2, UNLIKE = 0.15; /* usual corridors; of a passage's width */

typedef struct {
    const plane *walls;
    regions floors;
    int32_t reach;
    position bridges[FEWEST_BRIDGES];
    size_t count;
    size_t sightings, dead_ends; /* of bridges, and of what only looks like one */
} bridge_search;

/* Pixels until the first that is not `wall`, up to `most`. */
VECTORISED static int32_t run_up_to(const plane *walls, position from, position way, bool wall,
                                    int32_t most)
{
    int32_t length = 0;
    while (length < most && plane_has(walls, pixel_at(position_along(from, way, length))) == wall)
        length++;
    return length;
}

static int32_t run_along(const bridge_search *search, position from, position way, bool wall)
{
    return run_up_to(search->walls, from, way, wall, search->reach);
}

typedef struct {
    position at; /* just beyond the deck's wall */
    int32_t wall, left, right;
} abutment;

/* `way` is 1 or -1 times `along`. */
static bool find_abutment(const bridge_search *search, position deck, position along, double way,
                          int32_t to_wall, int32_t width, abutment *found)
{
    const position ahead = {along.x * way, along.y * way}, right = to_the_right(along);
    found->wall =
        run_up_to(search->walls, position_along(deck, ahead, to_wall), ahead, true, width / 2 + 1);
    if (2 * found->wall > width) return false;
    found->at = position_along(deck, ahead, to_wall + found->wall);
    found->left = run_along(search, found->at, (position){-right.x, -right.y}, false);
    found->right = run_along(search, found->at, right, false);
    return found->left + found->right < search->reach;
}

/* Whether the deck runs on, between the same two straight walls, past both sides of the passage. */
static bool runs_past(const bridge_search *search, position deck, position along,
                      const int32_t to_walls[2], const double asides[2])
{
    const double unlike = UNLIKE * (to_walls[0] + to_walls[1]) / 2 + 1;
    int32_t ahead[2];
    for (size_t i = 0; i < 2; i++) {
        const position beyond = position_along(deck, to_the_right(along), asides[i]);
        ahead[i] = run_along(search, beyond, along, false);
        const int32_t behind = run_along(search, beyond, (position){-along.x, -along.y}, false);
        if (!is_clear(search->walls, pixel_at(deck), pixel_at(beyond)) ||
            abs(ahead[i] + behind - to_walls[0] - to_walls[1]) > unlike)
            return false;
    }
    return fabs((ahead[0] * asides[1] - ahead[1] * asides[0]) / (asides[1] - asides[0]) -
                to_walls[0]) <= unlike;
}

static const region *floor_at(const regions *floors, position at)
{
    const point p = pixel_at(at);
    size_t low = 0;
    for (size_t high = floors->run_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(reads_earlier(p, (point){floors->runs[middle].from, floors->runs[middle].y}) ? &high
                                                                                       : &low) =
            middle;
    }
    return &floors->items[floors->runs[low].region];
}

/* Whether what lies beyond a half's wall, on side 1 or -1, is no corridor of its own floor. That
 * ground may run along both passages, so it is measured on the diagonal. */
static bool has_ground_beside(const bridge_search *search, position deck, const abutment *half,
                              position along, double side)
{
    const position way = to_the_right((position){along.x * side, along.y * side}),
                   wall = position_along(half->at, way, side > 0 ? half->right : half->left),
                   ground = position_along(wall, way, run_along(search, wall, way, true));
    const double onwards = dot_product(along, direction_between(deck, half->at)) > 0 ? 1 : -1;
    const int32_t depth = run_along(search, ground, position_along(way, along, onwards), false);
    return depth < WIDEST_GROUND * (half->left + half->right - 1) ||
           floor_at(&search->floors, ground) != floor_at(&search->floors, half->at);
}

static void note_crossing(bridge_search *search, position deck, position along,
                          const abutment halves[2], int32_t width)
{
    const region *a = floor_at(&search->floors, halves[0].at),
                 *b = floor_at(&search->floors, halves[1].at);
    /* Closed cells, such as those of a 42, are floors of their own too. */
    if (fmin(a->area, b->area) < SMALLEST_HALF * width * width) return;
    bool is_outlined = true;
    for (size_t i = 0; i < 4; i++)
        is_outlined &= has_ground_beside(search, deck, &halves[i / 2], along, i % 2 ? 1 : -1);
    if (a == b && !is_outlined) {
        search->dead_ends++;
        return;
    }
    size_t known = 0;
    search->sightings++;
    while (known < search->count && distance_between(search->bridges[known], deck) > 2 * width)
        known++;
    if (known == search->count && known < FEWEST_BRIDGES) search->bridges[search->count++] = deck;
}

static void look_for_bridge(bridge_search *search, position deck, position along)
{
    /* The deck's middle half will do, so each way need be followed only so far. */
    const int32_t ahead = run_up_to(search->walls, deck, along, false, search->reach * 3 / 4 + 1),
                  behind = run_up_to(search->walls, deck, (position){-along.x, -along.y}, false,
                                     min_int(3 * ahead + 1, search->reach - ahead)),
                  width = ahead + behind;
    abutment one, other;
    if (width >= search->reach || width <= NARROWEST || 2 * abs(ahead - behind) > width ||
        !find_abutment(search, deck, along, 1, ahead, width, &one) ||
        !find_abutment(search, deck, along, -1, behind, width, &other))
        return;
    const double unlike = UNLIKE * width + 1, wall = one.wall + 1.5;
    if (abs(one.left - other.left) > unlike || abs(one.right - other.right) > unlike ||
        abs(one.left + one.right - width) > unlike ||
        !runs_past(search, deck, along, (const int32_t[]){ahead, behind},
                   (const double[]){-one.left - wall, one.right + wall}))
        return;
    note_crossing(search, deck, along, (const abutment[]){one, other}, width);
}

bool look_for_bridges(const plane *walls, rect box, bool *is_woven)
{
    static const position ways[] = {{1, 0},       {0, 1},        {0.866, 0.5},
                                    {0.5, 0.866}, {-0.866, 0.5}, {-0.5, 0.866}};
    bridge_search search = {walls, .reach = (int32_t)(WIDEST * usual_corridor(walls, box))};
    plane floor;
    bool ok = plane_copy(&floor, walls);
    if (ok) plane_invert(&floor);
    ok = ok && find_regions(&search.floors, &floor, JOIN_AT_SIDES);
    for (uint32_t i = 0; ok && search.floors.count > FEWEST_BRIDGES && i < SAMPLES; i++)
        for (size_t j = 0; j < COUNT_OF(ways); j++)
            look_for_bridge(&search, centre_of(scattered_point(box, i)), ways[j]);
    *is_woven = search.count >= FEWEST_BRIDGES &&
                search.sightings >= SIGHTINGS_PER_DEAD_END * search.dead_ends;
    regions_release(&search.floors);
    plane_release(&floor);
    return ok;
}
