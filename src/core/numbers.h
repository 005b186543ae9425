/* Small arithmetic on numbers, points and rectangles. */
#ifndef CORE_NUMBERS_H
#define CORE_NUMBERS_H

#include <math.h>

#include "base/macros.h"
#include "mazeimg.h"

typedef mazeimg_point point;
typedef mazeimg_rect rect;

enum { NORTH, EAST, SOUTH, WEST, SQUARE_SIDES }; /* also the bits of a maze file's digit */
static const point side_moves[SQUARE_SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* A place between pixels or cells. */
typedef struct {
    double x, y;
} position;

static inline int32_t min_int(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_int(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp_int(int32_t value, int32_t low, int32_t high)
{
    return min_int(max_int(value, low), high);
}

static inline size_t min_size(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b)
{
    return a > b ? a : b;
}

static inline bool same_point(point a, point b)
{
    return a.x == b.x && a.y == b.y;
}

/* The middle of a pixel or of a square cell. */
static inline position centre_of(point p)
{
    return (position){p.x + 0.5, p.y + 0.5};
}

static inline bool reads_earlier(point a, point b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static inline point point_plus(point a, point b)
{
    return (point){a.x + b.x, a.y + b.y};
}

static inline point point_minus(point a, point b)
{
    return (point){a.x - b.x, a.y - b.y};
}

/* Not hypot, whose last digit differs between C libraries and can move a route. */
static inline double length_of(double x, double y)
{
    return sqrt(x * x + y * y);
}

static inline double point_distance(point a, point b)
{
    return length_of((double)a.x - b.x, (double)a.y - b.y);
}

static inline double distance_between(position a, position b)
{
    return length_of(a.x - b.x, a.y - b.y);
}

static inline position halfway(position a, position b)
{
    return (position){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static inline point rect_corner(rect box)
{
    return (point){box.x, box.y};
}

static inline int32_t shorter_side(rect box)
{
    return min_int(box.width, box.height);
}

static inline int32_t longer_side(rect box)
{
    return max_int(box.width, box.height);
}

static inline bool rect_contains(rect box, point p)
{
    return p.x >= box.x && p.y >= box.y && p.x - box.x < box.width && p.y - box.y < box.height;
}

static inline rect rect_grown(rect box, int32_t margin)
{
    return (rect){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

static inline double rect_area(rect box)
{
    return (double)box.width * box.height;
}

static inline point rect_middle(rect box)
{
    return (point){box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2};
}

/* The point of a rectangle, which must have some, that is nearest to `p`. */
static inline point nearest_in_rect(rect box, point p)
{
    return (point){clamp_int(p.x, box.x, box.x + box.width - 1),
                   clamp_int(p.y, box.y, box.y + box.height - 1)};
}

/* Points that cover a rectangle evenly however few are taken, and never keep to a lattice: the
 * steps are the inverse of the plastic number and of its square, in 2^32nds. */
static inline point scattered_point(rect box, uint32_t index)
{
    const uint64_t x = (uint32_t)(index * 0xC13FA9A9U + 0x80000000U),
                   y = (uint32_t)(index * 0x91E10DA5U + 0x80000000U);
    return (point){box.x + (int32_t)(x * (uint64_t)box.width >> 32),
                   box.y + (int32_t)(y * (uint64_t)box.height >> 32)};
}

/* The smallest rectangle round both. One with no width counts as empty. */
static inline rect rect_union(rect a, rect b)
{
    if (a.width == 0) return b;
    if (b.width == 0) return a;
    const int32_t x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                  max_int(a.y + a.height, b.y + b.height) - y};
}

static inline rect rect_overlap(rect a, rect b)
{
    const int32_t x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    const int32_t width = min_int(a.x + a.width, b.x + b.width) - x;
    const int32_t height = min_int(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (rect){x, y, width, height} : (rect){0};
}

#endif
