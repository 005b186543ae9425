#include "vision/shapes/morphology.h"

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
