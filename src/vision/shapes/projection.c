#include "vision/shapes/projection.h"

enum { TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT, CORNERS };

projection projection_of_box(rect box)
{
    return (projection){
        {box.width, box.height}, {box.x, box.y}, {box.width, 0}, {0, box.height}, {0, 0}};
}

/* Each corner is the point that lies furthest along a diagonal. */
static void find_corners(const plane *bits, position corners[CORNERS])
{
    static const point ways[CORNERS] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    double furthest[CORNERS] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (int32_t y = 0; y < bits->height; y++) {
        for (int32_t from = plane_find(bits, y, 0, true), to; from < bits->width;
             from = plane_find(bits, y, to, true)) {
            to = plane_find(bits, y, from, false);
            for (size_t i = 0; i < CORNERS; i++) {
                const position at = {ways[i].x > 0 ? to : from, y + (ways[i].y > 0)};
                if (at.x * ways[i].x + at.y * ways[i].y <= furthest[i]) continue;
                furthest[i] = at.x * ways[i].x + at.y * ways[i].y;
                corners[i] = at;
            }
        }
    }
}

static position between(position from, position to)
{
    return (position){to.x - from.x, to.y - from.y};
}

static double cross(position a, position b)
{
    return a.x * b.y - a.y * b.x;
}

static int32_t longer_of(position a, position b)
{
    return max_int((int32_t)lround(fmax(length_of(a.x, a.y), length_of(b.x, b.y))), 1);
}

/* The lean says how far the shape is from a parallelogram, in terms of its two far sides. */
projection projection_through(const position at[CORNERS])
{
    const position top = between(at[TOP_LEFT], at[TOP_RIGHT]),
                   left = between(at[TOP_LEFT], at[BOTTOM_LEFT]);
    const position right = between(at[BOTTOM_RIGHT], at[TOP_RIGHT]),
                   bottom = between(at[BOTTOM_RIGHT], at[BOTTOM_LEFT]);
    const position excess = {-top.x - bottom.x, -top.y - bottom.y};
    const double area = cross(right, bottom);
    const position lean =
        fabs(area) < 1 ? (position){0, 0}
                       : (position){cross(excess, bottom) / area, cross(right, excess) / area};
    return (projection){{longer_of(top, bottom), longer_of(left, right)},
                        at[TOP_LEFT],
                        {top.x + lean.x * at[TOP_RIGHT].x, top.y + lean.x * at[TOP_RIGHT].y},
                        {left.x + lean.y * at[BOTTOM_LEFT].x, left.y + lean.y * at[BOTTOM_LEFT].y},
                        lean};
}

projection projection_of_corners(const plane *bits)
{
    position at[CORNERS] = {{0, 0}};
    find_corners(bits, at);
    return projection_through(at);
}

inline position project(const projection *map, position at)
{
    const double u = at.x / map->size.x, v = at.y / map->size.y,
                 leaning = 1 + map->lean.x * u + map->lean.y * v,
                 depth = leaning > 0.1 ? leaning : 0.1;
    return (position){(map->origin.x + map->across.x * u + map->down.x * v) / depth,
                      (map->origin.y + map->across.y * u + map->down.y * v) / depth};
}

static inline position unproject(const projection *map, position at)
{
    const position across = {map->across.x - at.x * map->lean.x,
                             map->across.y - at.y * map->lean.x},
                   down = {map->down.x - at.x * map->lean.y, map->down.y - at.y * map->lean.y},
                   off = between(map->origin, at);
    const double area = cross(across, down);
    return (position){cross(off, down) / area * map->size.x,
                      cross(across, off) / area * map->size.y};
}

VECTORISED void unproject_all(const projection *map, position *points, size_t count)
{
    const projection own = *map;
    for (size_t i = 0; i < count; i++)
        points[i] = unproject(&own, points[i]);
}

VECTORISED void project_row(const projection *map, point first, position places[WORD_BITS])
{
    const projection own = *map;
    for (int32_t i = 0; i < WORD_BITS; i++)
        places[i] = project(&own, (position){first.x + 0.5 + i, first.y + 0.5});
}

static bool is_box(const projection *map, rect box)
{
    return map->origin.x == box.x && map->origin.y == box.y && map->across.x == box.width &&
           map->down.y == box.height && map->across.y == 0 && map->down.x == 0 &&
           map->lean.x == 0 && map->lean.y == 0;
}

bool rectify(plane *upright, const plane *bits, const projection *map)
{
    const rect box = {(int32_t)fmin(fmax(map->origin.x, 0), bits->width),
                      (int32_t)fmin(fmax(map->origin.y, 0), bits->height), map->size.x,
                      map->size.y};
    if (is_box(map, box)) return plane_crop(upright, bits, box);
    if (!plane_create(upright, map->size.x, map->size.y)) return false;
    const position size = {bits->width, bits->height};
    for (point p = {0, 0}; p.y < upright->height; p.y++) {
        for (p.x = 0; p.x < upright->width; p.x += WORD_BITS) {
            position at[WORD_BITS];
            uint64_t word = 0;
            project_row(map, p, at);
            for (size_t i = 0; i < WORD_BITS; i++)
                if (at[i].x >= 0 && at[i].y >= 0 && at[i].x < size.x && at[i].y < size.y)
                    word |= (uint64_t)plane_get(bits, (int32_t)at[i].x, (int32_t)at[i].y) << i;
            plane_row(upright, p.y)[p.x / WORD_BITS] = word;
        }
    }
    plane_trim(upright);
    return true;
}
