#include "vision/morphology.h"

/* Drags the shape `length` moves along. Each pass doubles the distance covered. */
static void smear(plane *bits, point move, int32_t length)
{
    for (int32_t covered = 0; covered < length;) {
        const int32_t leap = min_int(covered + 1, length - covered);
        plane_add_shifted(bits, bits, (point){move.x * leap, move.y * leap});
        covered += leap;
    }
}

static void smear_both_ways(plane *bits, point move, int32_t length)
{
    smear(bits, move, length);
    smear(bits, (point){-move.x, -move.y}, length);
}

void grow_square(plane *bits, int32_t radius)
{
    smear_both_ways(bits, (point){1, 0}, radius);
    smear_both_ways(bits, (point){0, 1}, radius);
}

/* An octagon is a square dragged along both diagonals. */
void grow_round(plane *bits, int32_t radius)
{
    const int32_t diagonal = (int32_t)(radius * (1 - sqrt(0.5)));
    grow_square(bits, radius - 2 * diagonal);
    smear_both_ways(bits, (point){1, 1}, diagonal);
    smear_both_ways(bits, (point){1, -1}, diagonal);
}

bool grow_by_sides(plane *neighbours, const plane *bits)
{
    if (!plane_copy(neighbours, bits)) return false;
    smear_both_ways(neighbours, (point){1, 0}, 1);
    plane_add_shifted(neighbours, bits, (point){0, 1});
    plane_add_shifted(neighbours, bits, (point){0, -1});
    return true;
}

void seal_cracks(plane *walls, int32_t side)
{
    smear(walls, (point){1, 0}, side - 1);
    smear(walls, (point){0, 1}, side - 1);
    plane_invert(walls); /* now: the lower right corners of the clear squares */
    smear(walls, (point){-1, 0}, side - 1);
    smear(walls, (point){0, -1}, side - 1);
    plane_invert(walls);
}

bool shrink_plane(plane *small, const plane *bits, rect window, int32_t factor)
{
    if (factor == 1) return plane_crop(small, bits, window);
    if (!plane_create(small, (window.width + factor - 1) / factor,
                      (window.height + factor - 1) / factor))
        return false;
    const rect inside = rect_overlap(window, plane_rect(bits));
    const int32_t right = inside.x + inside.width;
    for (int32_t y = inside.y; y < inside.y + inside.height; y++) {
        for (int32_t from = plane_find(bits, y, inside.x, true); from < right;) {
            const int32_t to = min_int(plane_find(bits, y, from, false), right);
            plane_fill_span(small, (y - window.y) / factor, (from - window.x) / factor,
                            (to - 1 - window.x) / factor + 1, true);
            from = plane_find(bits, y, to, true);
        }
    }
    return true;
}
