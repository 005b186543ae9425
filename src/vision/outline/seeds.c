#include "vision/outline/seeds.h"

enum { MOST_PIECES = 1 << 15 }; /* more are a texture */

static const double SMALLEST_SEED = 0.08; /* of the first one's length */

/* Noise and checkerboards are full of pixels that touch only at a corner, and walls are not. */
static bool is_all_pinches(const plane *walls)
{
    enum { ONE_IN = 16, SKIPPED_ROWS = 7 };
    size_t pinches = 0;
    for (int32_t y = 1; y < walls->height; y += SKIPPED_ROWS) {
        const uint64_t *row = plane_row(walls, y), *above = plane_row(walls, y - 1);
        for (size_t i = 0; i < walls->stride; i++)
            pinches += (size_t)__builtin_popcountll(
                (row[i] ^ row[i] >> 1) & (above[i] ^ above[i] >> 1) & (row[i] ^ above[i]));
    }
    return (double)(pinches * SKIPPED_ROWS * ONE_IN) > fmax(rect_area(plane_rect(walls)), 1 << 18);
}

bool list_seeds(seed_list *seeds, const plane *walls)
{
    *seeds = (seed_list){0};
    if (is_all_pinches(walls)) return true;
    const bool ok = find_regions(&seeds->pieces, walls, JOIN_AT_CORNERS) &&
                    plane_create(&seeds->taken, walls->width, walls->height);
    if (seeds->pieces.count > MOST_PIECES) regions_release(&seeds->pieces);
    return ok;
}

void seed_list_release(seed_list *seeds)
{
    regions_release(&seeds->pieces);
    plane_release(&seeds->taken);
}

/* A maze's walls are long and also closely packed; a frame is only long, and a word only packed.
 * What reaches the picture's edge is more often the table. */
static double maziness_of(const region *piece, rect whole)
{
    const double length = outline_length(piece), packing = length / sqrt(rect_area(piece->box));
    return length * packing * sqrt(packing) * (reaches_edge(piece->box, whole) ? 0.3 : 1);
}

const region *next_seed(seed_list *seeds)
{
    const region *best = NULL;
    double most = 0;
    for (size_t i = 0; i < seeds->pieces.count; i++) {
        const region *piece = &seeds->pieces.items[i];
        if (outline_length(piece) < seeds->shortest ||
            plane_has(&seeds->taken, first_pixel(&seeds->pieces, piece)))
            continue;
        const double maziness = maziness_of(piece, plane_rect(&seeds->taken));
        if (maziness > most) most = maziness, best = piece;
    }
    if (!best) return NULL;
    if (seeds->shortest == 0) seeds->shortest = SMALLEST_SEED * outline_length(best);
    const point first = first_pixel(&seeds->pieces, best);
    plane_set(&seeds->taken, first.x, first.y);
    return best;
}
