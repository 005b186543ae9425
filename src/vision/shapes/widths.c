#include "vision/shapes/widths.h"

#include <stdlib.h>

enum { SAMPLES = 255 };

typedef struct {
    const plane *bits;
    rect box;
    bool value; /* of the pixels that are measured */
} gauge;

/* How many more such pixels follow `from`; `most` if there are that many, or if floor runs out of
 * the box. */
static int32_t run_within(const gauge *tool, point from, point move, int32_t most)
{
    const rect box = tool->box;
    const int32_t across = move.x > 0 ? box.x + box.width - 1 - from.x
                           : move.x   ? from.x - box.x
                                      : most,
                  down = move.y > 0 ? box.y + box.height - 1 - from.y
                         : move.y   ? from.y - box.y
                                    : most,
                  room = min_int(min_int(across, down), most);
    const int32_t length = plane_run_length(tool->bits, from, move, room, tool->value);
    return length < room || tool->value ? length : most;
}

/* The shortest chord through `at`. The level and upright ones first move it to their middle, where
 * a slanted one cannot cut a corner. */
static double width_near(const gauge *tool, point at, int32_t most)
{
    static const point directions[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    double narrowest = most;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        const point move = directions[i];
        const int32_t ahead = run_within(tool, at, move, (int32_t)narrowest),
                      behind = run_within(tool, at, (point){-move.x, -move.y}, (int32_t)narrowest);
        const double chord = (ahead + behind + 1) * (i < 2 ? 1 : M_SQRT2);
        if (chord >= narrowest) continue;
        narrowest = chord;
        if (i < 2)
            at =
                (point){at.x + move.x * (ahead - behind) / 2, at.y + move.y * (ahead - behind) / 2};
    }
    return narrowest;
}

static int compare_widths(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* One vote for each stretch of corridor would favour specks and the insides of letters, and one for
 * each pixel would favour rooms and margins. The square root lies between. */
int32_t usual_corridor(const plane *walls, rect box)
{
    const gauge tool = {walls, box, false};
    const int32_t most = shorter_side(box);
    int32_t widths[SAMPLES];
    size_t count = 0;
    double votes = 0;
    for (uint32_t i = 0; i < SAMPLES && most > 0; i++) {
        const point at = scattered_point(box, i);
        if (plane_get(walls, at.x, at.y)) continue;
        widths[count] = (int32_t)width_near(&tool, at, most);
        if (widths[count] < most) votes += 1 / sqrt(widths[count++]);
    }
    qsort(widths, count, sizeof *widths, compare_widths);
    double seen = 0;
    for (size_t i = 0; i < count; i++)
        if (2 * (seen += 1 / sqrt(widths[i])) >= votes) return widths[i];
    return 0;
}

/* Few points fall on thin walls, so each sample walks on to the next wall. */
int32_t usual_wall(const plane *walls, rect box)
{
    const gauge tool = {walls, box, true};
    int32_t widths[SAMPLES];
    size_t count = 0;
    for (uint32_t i = 0; i < SAMPLES && box.width > 0; i++) {
        point at = scattered_point(box, i);
        at.x = plane_find(walls, at.y, plane_find(walls, at.y, at.x, false), true);
        if (rect_contains(box, at))
            widths[count++] = (int32_t)width_near(&tool, at, shorter_side(box));
    }
    qsort(widths, count, sizeof *widths, compare_widths);
    return count ? widths[count * 2 / 5] : 1; /* below the median: corners and joints are wider */
}

int32_t clear_run(const plane *walls, point from, point move, int32_t most)
{
    int32_t length = 0;
    for (point p = point_plus(from, move); length < most && !plane_has(walls, p);
         p = point_plus(p, move))
        length++;
    return length;
}

static int32_t narrowest_span(const plane *walls, point at, int32_t most)
{
    static const point directions[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    double narrowest = most;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        const point move = directions[i], back = {-move.x, -move.y};
        const int32_t span =
            clear_run(walls, at, move, most) + clear_run(walls, at, back, most) + 1;
        narrowest = fmin(narrowest, span * length_of(move.x, move.y));
    }
    return (int32_t)narrowest;
}

int32_t corridor_along(const plane *walls, const point_list *line, int32_t most)
{
    double length = 0;
    for (size_t i = 1; i < line->count; i++)
        length += point_distance(line->items[i - 1], line->items[i]);
    int32_t widths[SAMPLES];
    size_t count = 0;
    const double spacing = length / SAMPLES;
    double next = spacing / 2; /* along the current segment */
    for (size_t i = 1; i < line->count; i++) {
        const point a = line->items[i - 1], b = line->items[i];
        const double span = point_distance(a, b);
        while (next < span && count < SAMPLES) {
            const point at = {a.x + (int32_t)lround((b.x - a.x) * next / span),
                              a.y + (int32_t)lround((b.y - a.y) * next / span)};
            widths[count++] = narrowest_span(walls, at, most);
            next += spacing;
        }
        next -= span;
    }
    if (count == 0) return narrowest_span(walls, line->items[0], most);
    qsort(widths, count, sizeof *widths, compare_widths);
    return widths[count / 4]; /* not the median: every bend and junction is wider */
}
