/* The line is treated as a string of beads. Each is drawn towards the midpoint of its neighbours
 * and pushed away from the nearer wall, until the two balance. */
#include "vision/route/line.h"

#include "vision/shapes/widths.h"

enum { ROUNDS = 10, NARROWEST_SMOOTHED = 6 /* pixels: a hairline gains nothing from it */ };

/* In corridors. */
static const double BEAD_SPACING = 0.22;
static const double FELT_WITHIN = 0.55; /* so that a side passage does not pull the line in */
static const double STAIR_HEIGHT = 0.1;

/* In pixels. */
static const double LEAST_STAIR_HEIGHT = 1.05, LEAST_SPACING = 2, ROUNDING = 0.75;

typedef position bead;

static point pixel_of(bead at)
{
    return (point){(int32_t)lround(at.x), (int32_t)lround(at.y)};
}

/* The nearest wall within a fan of rays about `side`, up to `reach`. */
static double room_towards(const plane *walls, bead at, bead side, double reach)
{
    static const bead fan[] = {
        {1, 0}, {0.906, 0.423}, {0.906, -0.423}, {0.643, 0.766}, {0.643, -0.766}};
    for (const bead *turn = fan; turn < fan + COUNT_OF(fan); turn++) {
        const bead ray = {side.x * turn->x - side.y * turn->y, side.x * turn->y + side.y * turn->x};
        for (int32_t length = 1; length < reach; length++)
            if (plane_has(walls, (point){(int32_t)(at.x + ray.x * length + 0.5),
                                         (int32_t)(at.y + ray.y * length + 0.5)}))
                reach = length;
    }
    return reach;
}

static void relax(const plane *walls, double reach, bead *here)
{
    const bead before = here[-1], after = here[1];
    const double span = fmax(length_of(after.x - before.x, after.y - before.y), 1e-6);
    const bead left = {(after.y - before.y) / span, (before.x - after.x) / span};
    const double push = (room_towards(walls, *here, left, reach) -
                         room_towards(walls, *here, (bead){-left.x, -left.y}, reach)) /
                        8;
    const bead moved = {(before.x + 2 * here->x + after.x) / 4 + push * left.x,
                        (before.y + 2 * here->y + after.y) / 4 + push * left.y};
    const point pixel = pixel_of(moved);
    if (rect_contains(plane_rect(walls), pixel) && is_clear(walls, pixel_of(before), pixel) &&
        is_clear(walls, pixel, pixel_of(after)))
        *here = moved;
}

/* Adds points along each segment, where rounding them leaves the line clear. */
static bool subdivide(const plane *walls, double spacing, const point_list *line, point_list *dense)
{
    bool ok = point_list_push(dense, line->items[0]);
    for (size_t i = 1; ok && i < line->count; i++) {
        const point a = line->items[i - 1], b = line->items[i];
        const int32_t parts = (int32_t)lround(point_distance(a, b) / spacing);
        for (int32_t part = 1; ok && part < parts; part++) {
            const double share = (double)part / parts;
            const point p = pixel_of((bead){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share});
            if (is_clear(walls, dense->items[dense->count - 1], p) && is_clear(walls, p, b))
                ok = point_list_push(dense, p);
        }
        ok = ok && point_list_push(dense, b);
    }
    return ok;
}

static bool relax_all(const plane *walls, double reach, point_list *line)
{
    bead *beads = calloc(line->count, sizeof *beads);
    if (!beads) return false;
    for (size_t i = 0; i < line->count; i++)
        beads[i] = (bead){line->items[i].x, line->items[i].y};
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 1; i + 1 < line->count; i++)
            relax(walls, reach, &beads[round % 2 ? i : line->count - 1 - i]);
    for (size_t i = 0; i < line->count; i++)
        line->items[i] = pixel_of(beads[i]);
    free(beads);
    return true;
}

bool smooth(const plane *walls, int32_t corridor, point_list *line)
{
    if (!simplify(walls, fmax(LEAST_STAIR_HEIGHT, STAIR_HEIGHT * corridor), line)) return false;
    const int32_t width = corridor_along(walls, line, 2 * corridor);
    if (width < NARROWEST_SMOOTHED) return true;
    point_list dense = {0};
    const bool ok = subdivide(walls, fmax(LEAST_SPACING, BEAD_SPACING * width), line, &dense);
    free(line->items);
    *line = dense;
    return ok && relax_all(walls, FELT_WITHIN * width + 1, line) && simplify(walls, ROUNDING, line);
}
