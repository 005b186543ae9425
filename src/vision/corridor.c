#include "vision/corridor.h"

enum {
    WIDEST = 2048,            /* pixels */
    SAMPLED_PIXELS = 1 << 19, /* in each direction */
    LEAST_SAMPLED_LINES = 8,
    ROUTE_SAMPLES = 255,
};

static const double SAME_WIDTH = 1.18;     /* ratio: unevenness within one kind of corridor */
static const double OTHER_WIDTH = 1.5;     /* ratio: from here on it is another kind */
static const double RUNNER_UP_SHARE = 0.2; /* of the winner's votes, to be worth a try */

/* One cell is at most this share of two, and with walls twice as thick as the corridor a quarter.
 */
static const double HALF_WIDTH = 0.55, NARROWEST_HALF = 4;
static const double HALF_WIDTH_SHARE = 0.4; /* of the winner's votes, for it to be the real width */

/* What reaches the picture's edge is more often the table. */
static const double AT_EDGE_FACTOR = 0.2;

/* One vote a run would favour specks and the insides of letters, and one vote a pixel would favour
 * margins. The square root lies between. */
static void vote(double *votes, int32_t length, int32_t spacing)
{
    if (length > 0 && length < WIDEST) votes[length] += sqrt(length) * spacing;
}

/* Odd, so that the sample does not keep to a block maze's wall lines or to its floor lines. */
static int32_t line_spacing(const plane *walls, int32_t lines)
{
    const int64_t spacing = (int64_t)walls->width * walls->height / SAMPLED_PIXELS;
    return min_int((int32_t)spacing, lines / LEAST_SAMPLED_LINES) | 1;
}

static void vote_along_rows(const plane *walls, double *votes)
{
    const int32_t spacing = line_spacing(walls, walls->height);
    for (int32_t y = spacing / 2; y < walls->height; y += spacing) {
        for (int32_t wall = plane_find(walls, y, 0, true); wall < walls->width;) {
            const int32_t clear = plane_find(walls, y, wall, false);
            wall = plane_find(walls, y, clear, true);
            if (wall < walls->width) vote(votes, wall - clear, spacing);
        }
    }
}

static void vote_along_columns(const plane *walls, double *votes)
{
    const int32_t spacing = line_spacing(walls, walls->width);
    for (int32_t x = spacing / 2; x < walls->width; x += spacing) {
        int32_t last_wall = -1;
        for (int32_t y = 0; y < walls->height; y++) {
            if (!plane_get(walls, x, y)) continue;
            if (last_wall >= 0) vote(votes, y - last_wall - 1, spacing);
            last_wall = y;
        }
    }
}

static int32_t narrowest_like(int32_t width, double ratio)
{
    return (int32_t)ceil(width / ratio);
}

static int32_t widest_like(int32_t width, double ratio)
{
    return min_int((int32_t)(width * ratio), WIDEST - 1);
}

static double votes_near(const double *votes, int32_t width)
{
    double sum = 0;
    for (int32_t i = narrowest_like(width, SAME_WIDTH); i <= widest_like(width, SAME_WIDTH); i++)
        sum += votes[i];
    return sum;
}

/* The median of the most popular cluster of widths, and the cluster's votes. */
static int32_t elect(const double *votes, int32_t below, double *support)
{
    int32_t centre = 0;
    *support = 0;
    for (int32_t width = 1; width < below; width++) {
        const double near = votes[width] > 0 ? votes_near(votes, width) : 0;
        if (near > *support) {
            *support = near;
            centre = width;
        }
    }
    int32_t median = narrowest_like(centre, SAME_WIDTH);
    for (double sum = votes[median]; sum < *support / 2;)
        sum += votes[++median];
    return median;
}

corridor_widths measure_corridors(const plane *walls)
{
    double votes[WIDEST] = {0}, first_support, second_support, half_support;
    vote_along_rows(walls, votes);
    vote_along_columns(walls, votes);
    const int32_t first = elect(votes, WIDEST, &first_support);
    for (int32_t i = narrowest_like(first, OTHER_WIDTH); i <= widest_like(first, OTHER_WIDTH); i++)
        votes[i] = 0;
    const int32_t second = elect(votes, WIDEST, &second_support);
    /* In a winding maze more runs cross two cells than one. */
    const int32_t half = elect(votes, (int32_t)(first * HALF_WIDTH) + 1, &half_support);
    if (half_support >= HALF_WIDTH_SHARE * first_support && half * NARROWEST_HALF >= first)
        return (corridor_widths){half, first};
    return (corridor_widths){first, second_support >= RUNNER_UP_SHARE * first_support ? second : 0};
}

/* A maze's walls are long and also closely packed; a frame is only long, and a word only packed. */
static double maziness_of(const region *piece, const plane *walls)
{
    const bool at_edge = !piece->box.x || !piece->box.y ||
                         piece->box.x + piece->box.width == walls->width ||
                         piece->box.y + piece->box.height == walls->height;
    const double length = outline_length(piece),
                 packing = length / sqrt((double)piece->box.width * piece->box.height);
    return length * packing * sqrt(packing) * (at_edge ? AT_EDGE_FACTOR : 1);
}

bool measure_maze_corridors(const plane *walls, const regions *pieces, corridor_widths *widths)
{
    *widths = measure_corridors(walls);
    if (pieces->count == 0) return true;
    const region *best = pieces->items;
    double most = maziness_of(best, walls);
    for (const region *each = best + 1; each < pieces->items + pieces->count; each++) {
        const double maziness = maziness_of(each, walls);
        if (maziness <= most) continue;
        most = maziness;
        best = each;
    }
    plane part;
    if (!plane_crop(&part, walls, best->box)) return false;
    const corridor_widths inner = measure_corridors(&part);
    plane_release(&part);
    if (inner.likeliest == 0) return true;
    const bool agree = inner.likeliest < OTHER_WIDTH * widths->likeliest &&
                       widths->likeliest < OTHER_WIDTH * inner.likeliest;
    const int32_t other = inner.runner_up ? inner.runner_up
                          : agree         ? widths->runner_up
                                          : widths->likeliest;
    *widths = (corridor_widths){agree ? widths->likeliest : inner.likeliest, other};
    return true;
}

bool measure_wall_width(const plane *walls, int32_t *width)
{
    plane negative;
    if (!plane_crop(&negative, walls, rect_grown(plane_rect(walls), 1))) return false;
    plane_invert(&negative);
    *width = measure_corridors(&negative).likeliest;
    plane_release(&negative);
    return true;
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
        narrowest = fmin(narrowest, span * hypot(move.x, move.y));
    }
    return (int32_t)narrowest;
}

static int compare_widths(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

int32_t corridor_along(const plane *walls, const point_list *line, int32_t most)
{
    double length = 0;
    for (size_t i = 1; i < line->count; i++)
        length += point_distance(line->items[i - 1], line->items[i]);
    int32_t widths[ROUTE_SAMPLES];
    size_t count = 0;
    const double spacing = length / ROUTE_SAMPLES;
    double next = spacing / 2; /* along the current segment */
    for (size_t i = 1; i < line->count; i++) {
        const point a = line->items[i - 1], b = line->items[i];
        const double span = point_distance(a, b);
        while (next < span && count < ROUTE_SAMPLES) {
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
