/* What sticks out of a maze's side. Floor does so at the ends of a maze drawn as passages, and at
 * gaps that open on a ground as dark as the walls. Ink does so where an arrow or a word has closed
 * a gap. */
#include "vision/ends/candidates.h"
#include "vision/shapes/morphology.h"

enum { MOST_BUMPS = 8 };

/* In corridors. */
static const double WIDEST_STUB = 2.2, NARROWEST_STUB = 0.4, WIDEST_PLUG = 5, LOWEST_PLUG = 0.5;

#define NOTHING INT16_MIN

/* How far a shape reaches towards one side, for each pixel along that side. */
typedef struct {
    position middle, along, out;
    int32_t half_length;
    int32_t *reach, *base;
} skyline;

typedef struct {
    point tip, foot;
    double width, height;
} bump;

typedef struct {
    bump items[MOST_BUMPS];
    size_t count; /* may be more */
} bump_list;

static point point_on(const skyline *side, int32_t at, int32_t height)
{
    const int32_t along = at - side->half_length;
    return (point){(int32_t)floor(side->middle.x + along * side->along.x + height * side->out.x),
                   (int32_t)floor(side->middle.y + along * side->along.y + height * side->out.y)};
}

static void reach_to(const skyline *side, int32_t x, int32_t y)
{
    const double dx = x + 0.5 - side->middle.x, dy = y + 0.5 - side->middle.y;
    const int32_t at = (int32_t)(dx * side->along.x + dy * side->along.y + side->half_length + 0.5),
                  height = (int32_t)(dx * side->out.x + dy * side->out.y + 0.5);
    if (at >= 0 && at <= 2 * side->half_length && height > 0)
        side->reach[at] = max_int(side->reach[at], height);
}

static void reach_to_all(const skyline sides[SQUARE_SIDES], int32_t x, int32_t y)
{
    for (size_t i = 0; i < SQUARE_SIDES; i++)
        reach_to(&sides[i], x, y);
}

/* Only the first and last pixels of each row and column can be on a skyline. */
static void measure_reach(const skyline sides[SQUARE_SIDES], const plane *shape, uint64_t *met)
{
    for (int32_t upwards = 0; upwards < 2; upwards++) {
        memset(met, 0, shape->stride * sizeof *met);
        for (int32_t i = 0; i < shape->height; i++) {
            const int32_t y = upwards ? shape->height - 1 - i : i;
            const int32_t x = upwards ? plane_find_last(shape, y) : plane_find(shape, y, 0, true);
            if (x < 0 || x == shape->width) continue;
            reach_to_all(sides, x, y);
            for (size_t word = 0; word < shape->stride; word++) {
                for (uint64_t fresh = plane_row(shape, y)[word] & ~met[word]; fresh;
                     fresh &= fresh - 1)
                    reach_to_all(sides, (int32_t)(word * WORD_BITS) + __builtin_ctzll(fresh), y);
                met[word] |= plane_row(shape, y)[word];
            }
        }
    }
}

/* Makes each the least (`way` is -1) or the greatest (1) within `radius`. */
static void filter(int32_t *heights, int32_t count, int32_t radius, int32_t way)
{
    for (int32_t covered = 0, leap = 0; covered < radius; covered += leap) {
        leap = min_int(covered + 1, radius - covered);
        for (int32_t pass = 0; pass < 2; pass++) {
            for (int32_t i = 0; i + leap < count; i++) {
                int32_t *own = &heights[pass ? count - 1 - i : i];
                const int32_t other = own[pass ? -leap : leap];
                if (way * (other - *own) > 0) *own = other;
            }
        }
    }
}

/* A curve or a corner rises gently, and what is stuck on rises at once. */
static bool rises_sharply(const skyline *side, int32_t from, int32_t way, int32_t height)
{
    const int32_t span = height / 2 + 1, before = from - way * span, last = 2 * side->half_length;
    if (before < 0 || before > last) return true;
    int32_t highest = NOTHING;
    for (int32_t i = 0; i < span; i++)
        highest = max_int(highest, side->reach[clamp_int(from + way * i, 0, last)]);
    return 3 * (highest - side->reach[before]) >= 2 * height;
}

/* Notches where a wall meets the side are filled first. Then the base is the skyline with all that
 * is narrower than `widest` shaved off. */
static void list_bumps(const skyline *side, int32_t notch, int32_t widest, int32_t lowest,
                       bump_list *bumps)
{
    const int32_t count = 2 * side->half_length + 1;
    memcpy(side->base, side->reach, (size_t)count * sizeof *side->base);
    filter(side->base, count, notch, 1);
    filter(side->base, count, widest / 2 + notch, -1);
    filter(side->base, count, widest / 2, 1);
    for (int32_t from = 0, to = 0; from < count; from = ++to) {
        int32_t height = 0;
        for (; to < count && side->reach[to] - side->base[to] >= lowest; to++)
            height = max_int(height, side->reach[to] - side->base[to]);
        const int32_t middle = (from + to - 1) / 2;
        const bool is_level =
            to > from && abs(side->base[from] - side->base[to - 1]) <= (to - from) / 2 + 1;
        if (is_level && side->base[middle] != NOTHING && rises_sharply(side, from, 1, lowest) &&
            rises_sharply(side, to - 1, -1, lowest) && bumps->count++ < MOST_BUMPS)
            bumps->items[bumps->count - 1] =
                (bump){point_on(side, middle, side->reach[middle]),
                       point_on(side, middle, side->base[middle]), to - from, height};
    }
}

static bool find_bumps(const end_search *maze, const plane *shape, int32_t notch, double widest,
                       double lowest, bump_list bumps[SQUARE_SIDES])
{
    const rect box = maze->plan->box;
    const double c = cos(maze->tilt), s = sin(maze->tilt);
    /* With nothing beyond its ends, a skyline loses a bump at a corner as it does any other. */
    const int32_t halves[] = {(int32_t)(box.width * c + box.height * fabs(s)) / 2 + notch + 3,
                              (int32_t)(box.height * c + box.width * fabs(s)) / 2 + notch + 3};
    const size_t room = 2 * (size_t)max_int(halves[0], halves[1]) + 1;
    int32_t *heights = malloc((SQUARE_SIDES + 1) * room * sizeof *heights);
    uint64_t *met = malloc(shape->stride * sizeof *met);
    const bool ok = heights && met;
    skyline sides[SQUARE_SIDES];
    for (size_t i = 0; ok && i < SQUARE_SIDES * room; i++)
        heights[i] = NOTHING;
    for (size_t i = 0; ok && i < SQUARE_SIDES; i++) {
        const position out = {side_moves[i].x * c - side_moves[i].y * s,
                              side_moves[i].x * s + side_moves[i].y * c};
        sides[i] = (skyline){
            centre_of(rect_middle(box)),  {-out.y, out.x}, out, halves[i % 2], heights + i * room,
            heights + SQUARE_SIDES * room};
    }
    if (ok) measure_reach(sides, shape, met);
    for (size_t i = 0; ok && i < SQUARE_SIDES; i++) {
        bumps[i].count = 0;
        list_bumps(&sides[i], notch, (int32_t)ceil(widest), (int32_t)ceil(lowest), &bumps[i]);
    }
    free(heights);
    free(met);
    return ok;
}

bool find_stubs(const end_search *maze, candidate_list *list)
{
    const floor_plan *plan = maze->plan;
    const double corridor = plan->corridor;
    bump_list sides[SQUARE_SIDES];
    if (list->gap_count >= 2) return true;
    /* Sealing cracks rounds the corners where thin walls meet, which widens their notches. */
    const int32_t notch = max_int(plan->wall * 3 / 4, plan->corridor / 4) + 1;
    if (!find_bumps(maze, &plan->main, notch, WIDEST_STUB * corridor,
                    fmax(0.5 * fmin(plan->wall, corridor), fmin(2, corridor)), sides))
        return false;
    for (const bump_list *side = sides; side < sides + SQUARE_SIDES; side++) {
        for (size_t i = 0; side->count <= MOST_BUMPS && i < side->count; i++) {
            const bump *stub = &side->items[i];
            point at;
            if (stub->width >= NARROWEST_STUB * corridor &&
                plane_nearest(&plan->main, stub->tip, corridor, &at))
                add_candidate(list, at, EVIDENCE_STUB, rarity(side->count), stub->width / corridor,
                              HUE_INK);
        }
    }
    return true;
}

bool find_plugs(const end_search *maze, candidate_list *list)
{
    const floor_plan *plan = maze->plan;
    const double corridor = plan->corridor;
    plane walls;
    bump_list sides[SQUARE_SIDES];
    if (list->gap_count >= 2) return true;
    if (!plane_copy(&walls, &plan->inside)) return false;
    grow_square(&walls, 2 * plan->corridor);
    plane_intersect(&walls, &plan->walls);
    const bool ok = find_bumps(maze, &walls, plan->corridor, WIDEST_PLUG * corridor,
                               fmax(LOWEST_PLUG * corridor, 2), sides);
    plane_release(&walls);
    for (const bump_list *side = sides; ok && side < sides + SQUARE_SIDES; side++) {
        for (size_t i = 0; side->count <= MOST_BUMPS && i < side->count; i++) {
            const bump *plug = &side->items[i];
            point at;
            if (plane_nearest(&plan->main, plug->foot, 2 * corridor + plan->wall, &at))
                add_candidate(list, at, EVIDENCE_PLUG,
                              rarity(side->count) * fmin(plug->height / corridor, 1),
                              plug->width / corridor, HUE_INK);
        }
    }
    return ok;
}
