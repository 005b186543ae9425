#include "vision/route/line.h"

#include "vision/shapes/widths.h"

enum {
    SPAN_SAMPLES = 64,
    SLOPE_SAMPLES = 64,    /* each way */
    SHORTEST_BASELINE = 8, /* pixels, to tell a slope from a ragged edge */
    LEVEL_SLOPE = 30,      /* flatter than one in this is level */
};

static const double WIDEST_SPAN = 1.5;  /* corridors; a wider one looks down a side passage */
static const double MOST_SLOPED = 0.15; /* of the samples: ornaments, and the ends of walls */

typedef struct {
    size_t level, sloped;
} slope_count;

/* Compares the distance to a wall from two points side by side. A large difference is no slope, but
 * the wall's end. */
static void sample_slope(const floor_plan *plan, point at, point look, slope_count *count)
{
    const int32_t baseline = max_int(plan->corridor * 2 / 3, SHORTEST_BASELINE),
                  reach = 2 * baseline;
    const point aside = {look.y, look.x};
    if (!plane_has(&plan->floor, at) || clear_run(&plan->walls, at, aside, baseline) < baseline)
        return;
    const point beside = {at.x + aside.x * baseline, at.y + aside.y * baseline};
    const int32_t one = clear_run(&plan->walls, at, look, reach);
    const int32_t other = clear_run(&plan->walls, beside, look, reach);
    if (one == reach || other == reach) return;
    const int32_t rise = abs(one - other);
    if (rise <= baseline / LEVEL_SLOPE + (plan->corridor >= SHORTEST_BASELINE))
        count->level++;
    else if (rise < plan->corridor)
        count->sloped++;
}

bool walls_are_square(const floor_plan *plan, rect area)
{
    slope_count count = {0};
    for (int64_t row = 0; row < SLOPE_SAMPLES; row++) {
        for (int64_t column = 0; column < SLOPE_SAMPLES; column++) {
            const point at = {area.x + (int32_t)(area.width * column / SLOPE_SAMPLES),
                              area.y + (int32_t)(area.height * row / SLOPE_SAMPLES)};
            sample_slope(plan, at, (point){1, 0}, &count);
            sample_slope(plan, at, (point){0, 1}, &count);
        }
    }
    return (double)count.sloped <= MOST_SLOPED * (double)(count.level + count.sloped);
}

static int32_t *across(point *p, bool level)
{
    return level ? &p->y : &p->x;
}

/* The middle of the lane that is clear all along a level or upright segment. Returns false if that
 * lane is too wide to be a corridor. */
static bool find_middle(const plane *walls, int32_t corridor, point a, point b, int32_t *middle)
{
    const bool level = a.y == b.y;
    const point move = {!level, level}, back = {-move.x, -move.y};
    const int32_t widest = (int32_t)(WIDEST_SPAN * corridor);
    int32_t before = widest, after = widest;
    for (int64_t i = 0; i <= SPAN_SAMPLES; i++) {
        const point p = {a.x + (int32_t)((b.x - a.x) * i / SPAN_SAMPLES),
                         a.y + (int32_t)((b.y - a.y) * i / SPAN_SAMPLES)};
        after = clear_run(walls, p, move, after);
        before = clear_run(walls, p, back, before);
    }
    *middle = *across(&a, level) - before + (before + after) / 2;
    return before + after < widest;
}

/* Moves segment i sideways. The first and the last line up with the end that they hold. */
static void square_up(const plane *walls, int32_t corridor, int32_t error, point_list *line,
                      size_t i)
{
    point a = line->items[i], b = line->items[i + 1];
    const bool level = abs(b.x - a.x) > abs(b.y - a.y), first = i == 0, last = i + 2 == line->count;
    if (first && last) return;
    int32_t middle = *across(last ? &b : &a, level);
    *across(&a, level) = *across(&b, level) = middle;
    int32_t better = middle;
    if (!first && !last && find_middle(walls, corridor, a, b, &better) &&
        abs(better - middle) <= 2 * error)
        *across(&a, level) = *across(&b, level) = better;
    if (rect_contains(plane_rect(walls), a) && is_clear(walls, a, b) &&
        (first || is_clear(walls, line->items[i - 1], a)) &&
        (last || is_clear(walls, b, line->items[i + 2]))) {
        line->items[i] = a;
        line->items[i + 1] = b;
    }
}

bool straighten(const plane *walls, int32_t corridor, int32_t error, point_list *line)
{
    if (error > 1 && !simplify(walls, error, line)) return false;
    for (size_t i = 0; i + 1 < line->count; i++) {
        const point apart = point_minus(line->items[i + 1], line->items[i]);
        if (min_int(abs(apart.x), abs(apart.y)) <= error)
            square_up(walls, corridor, error, line, i);
    }
    return true;
}
