#include "vision/canvas/prepare.h"

#include "vision/shapes/widths.h"

enum {
    WORKING_PIXELS = 600000,
    DISTANT_PIXELS = 50000,
    LEAST_DISTANT_SIDE = 100,
    LARGEST_SCALE = 64,
    /* Pixels. In a photo, a wall a tenth as wide as this still shows; flat colours need less. */
    NARROWEST_CORRIDOR = 12,
    NARROWEST_FLAT_CORRIDOR = 5,
    FLAT_COLORS = 4,
};

/* The wider of the light and the dark stretches, as either may be the floor. */
static bool guess_corridor(const canvas *sheet, int32_t *corridor, int32_t *wall)
{
    level_map even = {0};
    plane dark = {0};
    double histogram[LEVELS] = {0};
    bool ok = even_out_light(&even, &sheet->channels[LUMA]);
    const level_map *luma = even.levels ? &even : &sheet->channels[LUMA];
    for (uint32_t i = 0; ok && i < LEVELS * LEVELS / 4; i++) {
        const point p = scattered_point(canvas_rect(sheet), i);
        histogram[level_row(luma, p.y)[p.x]]++;
    }
    ok = ok && select_levels(&dark, luma, 0, best_cut(histogram, 0) - 1);
    if (ok) {
        const int32_t light = usual_corridor(&dark, plane_rect(&dark));
        *wall = min_int(light, usual_wall(&dark, plane_rect(&dark)));
        plane_invert(&dark);
        const int32_t other = usual_corridor(&dark, plane_rect(&dark));
        /* A dark table has wide stretches too. */
        *corridor = 2 * plane_count(&dark) > level_count(luma)
                        ? light
                        : max_int(light, min_int(other, 3 * light));
    }
    free(even.levels);
    plane_release(&dark);
    return ok;
}

static int32_t scale_for_pixels(const image *picture, double pixels)
{
    return clamp_int((int32_t)sqrt(rect_area(image_rect(picture)) / pixels), 1, LARGEST_SCALE);
}

/* A picture of flat colours stays as exact as it can. Another shrinks further if its corridors and
 * walls are twice as wide as they need be. */
bool reduce_picture(canvas *sheet, int32_t *scale, const image *picture, thread_pool *threads)
{
    const bool is_flat = image_is_indexed(picture) && picture->palette.count <= FLAT_COLORS;
    const int32_t usual = scale_for_pixels(picture, WORKING_PIXELS),
                  most = is_flat ? usual : scale_for_pixels(picture, WORKING_PIXELS / 2.5),
                  narrowest = is_flat ? NARROWEST_FLAT_CORRIDOR : NARROWEST_CORRIDOR;
    int32_t corridor = 0, wall = 0;
    *scale = most;
    if (!canvas_of_picture(sheet, picture, most, threads)) return false;
    if (most == 1) return true;
    if (!guess_corridor(sheet, &corridor, &wall)) return false;
    if (corridor)
        *scale = max_int(clamp_int(corridor * most / narrowest, 1, usual),
                         min_int(min_int(corridor / 2, 3 * wall) * most / narrowest, most));
    if (*scale == most) return true;
    canvas_release(sheet);
    return canvas_of_picture(sheet, picture, *scale, threads);
}

int32_t distant_zoom(point size, int32_t scale)
{
    const int32_t zoom = max_int((int32_t)sqrt((double)size.x * size.y / DISTANT_PIXELS), 2);
    const bool shows = min_int(size.x, size.y) >= LEAST_DISTANT_SIDE * zoom;
    return shows && zoom * scale <= LARGEST_SCALE ? zoom : 0;
}
