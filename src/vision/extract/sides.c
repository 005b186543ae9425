#include "vision/extract/sides.h"

#include "line/curve.h"
#include "line/polyline.h"

enum { RAYS = 24 };

static const double SEARCHED = 0.1;    /* of a side, to each hand of its rough place */
static const double TOLERANCE = 0.004; /* of a side, besides a pixel */

/* Where rays from outside first meet the shape. Sides run clockwise, so inwards is to the right. */
static size_t sample_side(const plane *bits, position from, position to, position hits[RAYS])
{
    const double length = distance_between(from, to);
    const position along = direction_between(from, to), inwards = to_the_right(along);
    const int32_t reach = (int32_t)(SEARCHED * length);
    size_t count = 0;
    for (int32_t ray = 1; ray <= RAYS; ray++) {
        const position foot = position_along(from, along, length * ray / (RAYS + 1));
        int32_t depth = -reach;
        while (depth < reach && !plane_has(bits, pixel_at(position_along(foot, inwards, depth))))
            depth++;
        if (depth < reach) hits[count++] = position_along(foot, inwards, depth - 0.5);
    }
    return count;
}

/* The line through two hits that most others lie on, since those in a gap do not. */
static bool fit_side(const plane *bits, position from, position to, pose *side)
{
    position hits[RAYS];
    const size_t count = sample_side(bits, from, to, hits);
    const double tolerance = 1 + TOLERANCE * distance_between(from, to);
    double best = 0;
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a + 1; b < count; b++) {
            const position way = direction_between(hits[a], hits[b]);
            double support = 0;
            for (size_t i = 0; i < count; i++) {
                const position off = {hits[i].x - hits[a].x, hits[i].y - hits[a].y};
                support += fmax(1 - fabs(cross_product(way, off)) / tolerance, 0);
            }
            if (support > best) best = support, *side = (pose){hits[a], way};
        }
    }
    return 3 * best >= RAYS;
}

bool projection_of_sides(const plane *bits, double margin, projection *map)
{
    const projection rough = projection_of_corners(bits);
    const position size = {rough.size.x, rough.size.y};
    position corners[SQUARE_SIDES] = {project(&rough, (position){0, 0}),
                                      project(&rough, (position){size.x, 0}), project(&rough, size),
                                      project(&rough, (position){0, size.y})};
    pose sides[SQUARE_SIDES] = {{.at = {0, 0}}};
    for (size_t i = 0; i < SQUARE_SIDES; i++) {
        if (!fit_side(bits, corners[i], corners[(i + 1) % SQUARE_SIDES], &sides[i])) return false;
        sides[i].at = position_along(sides[i].at, to_the_right(sides[i].way), -margin);
    }
    for (size_t i = 0; i < SQUARE_SIDES; i++) {
        const pose before = sides[(i + SQUARE_SIDES - 1) % SQUARE_SIDES], after = sides[i];
        const position apart = {after.at.x - before.at.x, after.at.y - before.at.y};
        const double sine = cross_product(before.way, after.way);
        if (sine < 0.5) return false;
        corners[i] = position_along(before.at, before.way, cross_product(apart, after.way) / sine);
    }
    *map = projection_through(corners);
    return true;
}
