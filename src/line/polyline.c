#include "line/polyline.h"

#include "line/curve.h"

static bool carries_on(point before, point last, point next)
{
    const point a = point_minus(last, before), b = point_minus(next, last);
    return (int64_t)a.x * b.y == (int64_t)a.y * b.x && (int64_t)a.x * b.x + (int64_t)a.y * b.y > 0;
}

bool polyline_extend(point_list *line, point next)
{
    const size_t count = line->count;
    if (count >= 1 && same_point(line->items[count - 1], next)) return true;
    if (count >= 2 && carries_on(line->items[count - 2], line->items[count - 1], next))
        line->count--;
    return point_list_push(line, next);
}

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

/* The last point to which a segment from the first one's pixel passes near all between. Each point
 * narrows the directions that are left, which are kept as their left and right edges. */
static size_t furthest_in_line(const position *points, size_t count, double tolerance)
{
    const position from = centre_of(pixel_at(points[0]));
    position left = {0}, right = {0};
    double reached = 0;
    size_t furthest = 1;
    for (size_t i = 1; i < count && cross_product(left, right) >= 0; i++) {
        const position own = direction_between(from, centre_of(pixel_at(points[i]))),
                       way = direction_between(from, points[i]);
        const double distance = distance_between(from, points[i]);
        if (distance < reached - tolerance) break;
        if (cross_product(left, own) >= 0 && cross_product(own, right) >= 0) furthest = i;
        if (distance <= tolerance) continue;
        const double sine = tolerance / distance, cosine = sqrt(1 - sine * sine);
        const position ahead = {way.x * cosine, way.y * cosine},
                       its_left = position_along(ahead, to_the_right(way), -sine),
                       its_right = position_along(ahead, to_the_right(way), sine);
        if (cross_product(left, its_left) >= 0) left = its_left;
        if (cross_product(its_right, right) >= 0) right = its_right;
        reached = fmax(reached, distance);
    }
    return furthest;
}

bool simplify_positions(const plane *walls, double tolerance, const position *points, size_t count,
                        point_list *line)
{
    bool ok = polyline_extend(line, pixel_at(points[0]));
    for (size_t ahead; ok && count > 1; points += ahead, count -= ahead) {
        ahead = furthest_in_line(points, count, tolerance);
        while (ahead > 1 && !is_clear(walls, pixel_at(points[0]), pixel_at(points[ahead])))
            ahead = furthest_in_line(points, ahead - ahead / 8, tolerance);
        ok = polyline_extend(line, pixel_at(points[ahead]));
    }
    return ok;
}

bool simplify(const plane *walls, double tolerance, point_list *line)
{
    const size_t count = line->count;
    position *corners = calloc(count, sizeof *corners);
    if (!corners) return false;
    for (size_t i = 0; i < count; i++)
        corners[i] = centre_of(line->items[i]);
    line->count = 0;
    const bool ok = simplify_positions(walls, tolerance, corners, count, line);
    free(corners);
    return ok;
}
