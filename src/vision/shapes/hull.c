#include "vision/shapes/hull.h"

#include <stdlib.h>

/* The furthest set pixel of a row to the left (`way` is -1) or right (1), times `way`. */
static bool find_tip(const plane *bits, int32_t y, int32_t way, point *tip)
{
    const int32_t x = way > 0 ? plane_find_last(bits, y) : plane_find(bits, y, 0, true);
    *tip = (point){way * x, y};
    return x >= 0 && x < bits->width;
}

static bool is_dent(point before, point middle, point after)
{
    return (int64_t)(middle.x - before.x) * (after.y - before.y) <=
           (int64_t)(after.x - before.x) * (middle.y - before.y);
}

/* Leaves in `limits`, for each row between the first and last that have pixels, the hull's edge. */
static void trace_side(const plane *bits, int32_t way, point *chain, int32_t *limits)
{
    size_t count = 0;
    for (int32_t y = 0; y < bits->height; y++) {
        point tip;
        if (!find_tip(bits, y, way, &tip)) continue;
        while (count >= 2 && is_dent(chain[count - 2], chain[count - 1], tip))
            count--;
        chain[count++] = tip;
    }
    for (size_t i = 0; i < count; i++) {
        const point a = chain[i ? i - 1 : 0], b = chain[i];
        for (int32_t y = a.y; y <= b.y; y++)
            limits[y] =
                way * (a.x + (int32_t)((int64_t)(b.x - a.x) * (y - a.y) / max_int(b.y - a.y, 1))) +
                (way > 0);
    }
}

bool fill_hull(plane *bits)
{
    const size_t height = (size_t)bits->height;
    point *chain = malloc(height * sizeof *chain);
    int32_t *limits = calloc(2 * height, sizeof *limits);
    const bool ok = chain && limits;
    if (ok) {
        trace_side(bits, -1, chain, limits);
        trace_side(bits, 1, chain, limits + height);
    }
    for (size_t y = 0; ok && y < height; y++)
        plane_fill_span(bits, (int32_t)y, limits[y], limits[height + y], true);
    free(chain);
    free(limits);
    return ok;
}
