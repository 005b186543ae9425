/* Lines through the middles of pixels, among walls. */
#ifndef LINE_POLYLINE_H
#define LINE_POLYLINE_H

#include "core/array.h"
#include "core/plane.h"

/* Where a line may run. */
typedef struct {
    const plane *walls, *floor;
    int32_t width; /* the usual one, in pixels */
} corridors;

static inline point pixel_at(position at)
{
    return (point){(int32_t)floor(at.x), (int32_t)floor(at.y)};
}

/* Appends `next`, unless it repeats the last point; a point that the line merely passes through on
 * its way is dropped. */
bool polyline_extend(point_list *line, point next);

/* Whether the segment meets no wall, however its pixels are rounded. */
bool is_clear(const plane *walls, point a, point b);

/* Appends few of the points' pixels, both ends among them, so that the line stays within about
 * `tolerance` of them all. It is clear if it was so from each point's pixel to the next. */
bool simplify_positions(const plane *walls, double tolerance, const position *points, size_t count,
                        point_list *line);

/* The same for a polyline's own corners. */
bool simplify(const plane *walls, double tolerance, point_list *line);

#endif
