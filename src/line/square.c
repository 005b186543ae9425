#include "line/square.h"

enum {
    SPAN_SAMPLES = 64,
    FEWEST_CORNERS = 6, /* that show a lattice */
    SLOPE_SAMPLES = 2048,
    USUAL_BASELINE = 8, /* pixels, to tell a slope from a ragged edge */
    LEVEL_SLOPE = 30,   /* flatter than one in this is level */
};

static const double WIDEST_SPAN = 1.5;  /* corridors; a wider one looks down a side passage */
static const double MOST_SLOPED = 0.15; /* of the samples: ornaments, and the ends of walls */

static const double MOST_MISFIT = 0.2, MOST_MISFITS = 0.12; /* of a cell; of the segments */

typedef struct {
    size_t level, sloped;
} slope_count;

/* How many clear pixels follow `from`, up to `most`. */
static int32_t room_towards(const plane *walls, point from, point move, int32_t most)
{
    int32_t room = 0;
    while (room < most && !plane_has(walls, from = point_plus(from, move)))
        room++;
    return room;
}

/* Compares the distance to a wall from three points side by side. Where it changes all at once,
 * that is no slope but the wall's end. */
static void sample_slope(const corridors *maze, point at, point look, slope_count *count)
{
    const int32_t half = max_int(maze->width / 2, 1), reach = 4 * max_int(half, USUAL_BASELINE / 2);
    const point aside = {look.y, look.x};
    if (!plane_has(maze->floor, at) || room_towards(maze->walls, at, aside, 2 * half) < 2 * half)
        return;
    int32_t rooms[3];
    for (int32_t i = 0; i < 3; i++) {
        const point from = {at.x + aside.x * half * i, at.y + aside.y * half * i};
        if ((rooms[i] = room_towards(maze->walls, from, look, reach)) == reach) return;
    }
    const int32_t rise = abs(rooms[0] - rooms[2]);
    if (rise <= 2 * half / LEVEL_SLOPE + (maze->width >= USUAL_BASELINE))
        count->level++;
    else if (abs(2 * rooms[1] - rooms[0] - rooms[2]) <= 1 + rise / 2 && rise < 8 * half)
        count->sloped++;
}

bool walls_are_square(const corridors *maze, rect area)
{
    slope_count count = {0};
    for (uint32_t i = 0; i < SLOPE_SAMPLES; i++) {
        sample_slope(maze, scattered_point(area, i), (point){1, 0}, &count);
        sample_slope(maze, scattered_point(area, i), (point){0, 1}, &count);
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
        after = room_towards(walls, p, move, after);
        before = room_towards(walls, p, back, before);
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

bool straighten(const corridors *maze, int32_t error, point_list *line)
{
    if (error > 1 && !simplify(maze->walls, error, line)) return false;
    for (size_t i = 0; i + 1 < line->count; i++) {
        const point apart = point_minus(line->items[i + 1], line->items[i]);
        if (min_int(abs(apart.x), abs(apart.y)) <= error)
            square_up(maze->walls, maze->width, error, line, i);
    }
    return true;
}

static int32_t length_along(const point_list *line, size_t segment, bool level)
{
    const point apart = point_minus(line->items[segment + 1], line->items[segment]);
    return (abs(apart.x) > abs(apart.y)) != level ? 0 : abs(level ? apart.x : apart.y);
}

/* Of the level or the upright segments between turns. Short ones set it first, as a rough pitch
 * miscounts a long one. 0 if too many are no whole number of cells long. */
static double fit_pitch(const point_list *line, bool level, double pitch)
{
    double all = 0, misfit = 0;
    for (int32_t most = 2; most <= 2 << 6; most <<= 2) {
        double cells = 0, pixels = 0;
        all = misfit = 0;
        for (size_t i = 1; i + 2 < line->count; i++) {
            const double length = length_along(line, i, level), whole = round(length / pitch);
            all += length > 0;
            misfit += fabs(length / pitch - whole) > MOST_MISFIT;
            if (whole >= 1 && whole <= most) cells += whole, pixels += length;
        }
        if (cells > 0) pitch = pixels / cells;
    }
    return misfit <= MOST_MISFITS * all ? pitch : 0;
}

int64_t count_cell_steps(const point_list *line, double pitch, const bool is_gap[2])
{
    const double pitches[] = {fit_pitch(line, false, pitch), fit_pitch(line, true, pitch)};
    if (line->count < FEWEST_CORNERS || pitches[0] == 0 || pitches[1] == 0) return -1;
    int64_t steps = 0;
    for (size_t i = 0; i + 1 < line->count; i++) {
        const bool is_outer = i == 0 || i + 2 == line->count;
        /* A gap lies half a cell or more beyond its cell's middle, and a given end may do. */
        const double rounding = !is_outer ? 0.5 : is_gap[i > 0] ? 0.1 : 0.4;
        steps += (int64_t)(length_along(line, i, false) / pitches[0] +
                           length_along(line, i, true) / pitches[1] + rounding);
    }
    return steps;
}
