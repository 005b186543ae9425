#include "vision/shapes/morphology.h"

#include <stdlib.h>
#include <string.h>

static void smear_both_ways(plane *bits, point move, int32_t length)
{
    plane_smear(bits, move, length);
    plane_smear(bits, (point){-move.x, -move.y}, length);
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
    plane_smear(walls, (point){1, 0}, side - 1);
    plane_smear(walls, (point){0, 1}, side - 1);
    plane_invert(walls); /* now: the lower right corners of the clear squares */
    plane_smear(walls, (point){-1, 0}, side - 1);
    plane_smear(walls, (point){0, -1}, side - 1);
    plane_invert(walls);
}

bool seal_pinches(plane *walls, int32_t length)
{
    for (int32_t slope = -1; slope <= 1 && length > 1; slope += 2) {
        plane closed;
        if (!plane_copy(&closed, walls)) return false;
        plane_smear(&closed, (point){1, slope}, length - 1);
        plane_invert(&closed);
        plane_smear(&closed, (point){-1, -slope}, length - 1);
        plane_invert(&closed);
        plane_add(walls, &closed);
        plane_release(&closed);
    }
    return true;
}

void shrink_square(plane *bits, int32_t radius)
{
    plane_invert(bits);
    grow_square(bits, radius);
    plane_invert(bits);
}

void drop_thin_parts(plane *bits, int32_t side)
{
    plane_invert(bits);
    seal_cracks(bits, side);
    plane_invert(bits);
}

bool enlarge_plane(plane *large, const plane *bits, int32_t factor, point size)
{
    if (!bits->words) return true;
    if (factor == 1) return plane_copy(large, bits);
    if (!plane_create(large, size.x, size.y)) return false;
    for (int32_t y = 0; y < bits->height; y++) {
        for (int32_t from = plane_find(bits, y, 0, true); from < bits->width;) {
            const int32_t to = plane_find(bits, y, from, false);
            plane_fill_span(large, y * factor, from * factor, to * factor, true);
            from = plane_find(bits, y, to, true);
        }
        for (int32_t row = y * factor + 1; row < min_int((y + 1) * factor, size.y); row++)
            memcpy(plane_row(large, row), plane_row(large, row - 1),
                   large->stride * sizeof *large->words);
    }
    return true;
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
