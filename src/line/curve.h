/* Straight lines and arcs, of which all walls and routes are drawn. */
#ifndef LINE_CURVE_H
#define LINE_CURVE_H

#include "core/numbers.h"

/* A straight line, or the shorter arc about `centre` if it has a radius. */
typedef struct {
    position from, to;
    position centre;
    double radius;
} curve;

typedef struct {
    void (*draw)(void *user, curve piece);
    void *user;
} pen;

/* A point of a line, and the line's direction there, of length 1. */
typedef struct {
    position at, way;
} pose;

static inline position position_along(position from, position way, double length)
{
    return (position){from.x + way.x * length, from.y + way.y * length};
}

/* Of length 1, or 0 if the two are the same. */
static inline position direction_between(position from, position to)
{
    const double length = fmax(distance_between(from, to), 1e-9);
    return (position){(to.x - from.x) / length, (to.y - from.y) / length};
}

static inline double dot_product(position a, position b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive if `b` points clockwise of `a` on the picture. */
static inline double cross_product(position a, position b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise on the picture. */
static inline position to_the_right(position way)
{
    return (position){-way.y, way.x};
}

/* Whether an arc turns clockwise on the picture. */
bool turns_clockwise(curve arc);

/* The straight pieces that an arc is drawn with, and the point after `done` of them. */
int32_t piece_count(curve line);
position point_along(curve line, int32_t done, int32_t pieces);

/* At a share of the way from 0 to 1. */
pose pose_along(curve line, double share);

/* At `at`, on the one arc that also has the pose `other`. */
pose pose_on_arc(position at, pose other);

/* Joins two poses with no kink: by a straight line if one will do, and otherwise by two arcs. */
void trace_bend(pose from, pose to, const pen *tip);

#endif
