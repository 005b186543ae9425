#include "vision/route/line.h"

enum { LONGEST_STRETCH = 1024 }; /* corners taken at once, which bounds the quadratic worst case */

typedef struct {
    const plane *walls;
    double tolerance;
} surroundings;

bool is_clear(const plane *walls, point a, point b)
{
    if (same_point(a, b)) return !plane_has(walls, a);
    const int64_t moves = max_int(abs(b.x - a.x), abs(b.y - a.y));
    for (int64_t i = 0; i <= moves; i++) {
        const int64_t x = a.x * (moves - i) + b.x * i, y = a.y * (moves - i) + b.y * i;
        const point low = {(int32_t)(x / moves), (int32_t)(y / moves)};
        const point high = {low.x + (x % moves != 0), low.y + (y % moves != 0)};
        if (plane_has(walls, low) || plane_has(walls, high)) return false;
        /* An exact diagonal could slip between two walls that touch at a corner. */
        const point beside = {low.x + (b.x > a.x ? 1 : -1), low.y};
        if (i < moves && abs(b.x - a.x) == abs(b.y - a.y) && plane_has(walls, beside)) return false;
    }
    return true;
}

static double distance_to_segment(point p, point a, point b)
{
    const double dx = b.x - a.x, dy = b.y - a.y, px = p.x - a.x, py = p.y - a.y;
    const double along = fmin(fmax((px * dx + py * dy) / fmax(dx * dx + dy * dy, 1), 0), 1);
    return length_of(px - along * dx, py - along * dy);
}

/* The corner between `first` and `last` that has to stay, or `first` if none has. */
static size_t needed_corner(const surroundings *around, const point *corners, size_t first,
                            size_t last)
{
    size_t furthest = first;
    double distance = -1;
    for (size_t i = first + 1; i < last; i++) {
        const double off = distance_to_segment(corners[i], corners[first], corners[last]);
        if (off > distance) {
            distance = off;
            furthest = i;
        }
    }
    const bool fits =
        distance <= around->tolerance && is_clear(around->walls, corners[first], corners[last]);
    return fits ? first : furthest;
}

/* Douglas and Peucker's method, with marks in place of recursion. */
static bool keep_needed_corners(const surroundings *around, point_list *line)
{
    bool *stays = calloc(line->count, sizeof *stays);
    if (!stays) return false;
    for (size_t i = 0; i < line->count; i += LONGEST_STRETCH)
        stays[i] = true;
    stays[line->count - 1] = true;
    for (size_t first = 0; first + 1 < line->count;) {
        size_t last = first + 1;
        while (!stays[last])
            last++;
        const size_t corner = needed_corner(around, line->items, first, last);
        stays[corner] = true;
        if (corner == first) first = last;
    }
    size_t count = 0;
    for (size_t i = 0; i < line->count; i++)
        if (stays[i]) line->items[count++] = line->items[i];
    line->count = count;
    free(stays);
    return true;
}

/* The method splits a long line wherever it strays most, which may be halfway along a straight. */
static void drop_needless_corners(const surroundings *around, point_list *line)
{
    size_t count = 1;
    for (size_t i = 1; i < line->count; i++) {
        const point before = line->items[count - 1], here = line->items[i];
        if (i + 1 < line->count &&
            distance_to_segment(here, before, line->items[i + 1]) <= around->tolerance &&
            is_clear(around->walls, before, line->items[i + 1]))
            continue;
        line->items[count++] = here;
    }
    line->count = count;
}

bool simplify(const plane *walls, double tolerance, point_list *line)
{
    const surroundings around = {walls, tolerance};
    if (!keep_needed_corners(&around, line)) return false;
    drop_needless_corners(&around, line);
    return true;
}
