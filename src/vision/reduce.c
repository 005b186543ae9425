#include "vision/reduce.h"

#include "vision/corridor.h"
#include "vision/lighting.h"
#include "vision/thresholds.h"

enum {
    WORKING_PIXELS = 700000,
    NARROWEST_CORRIDOR = 12, /* pixels, at which a wall a tenth as wide still shows */
    CHANNELS = 3,
};

static void average_row(const image *picture, rgba paper, int32_t factor, int32_t y, rgba *out)
{
    const int32_t top = y * factor, bottom = min_int(top + factor, picture->height);
    for (int32_t left = 0; left < picture->width; left += factor) {
        const int32_t right = min_int(left + factor, picture->width),
                      count = (right - left) * (bottom - top);
        int32_t sums[CHANNELS] = {count / 2, count / 2, count / 2};
        for (int32_t row = top; row < bottom; row++) {
            for (int32_t x = left; x < right; x++) {
                rgba color = image_color(picture, x, row);
                if (color.a != OPAQUE) color = rgba_over(color, paper);
                sums[0] += color.r;
                sums[1] += color.g;
                sums[2] += color.b;
            }
        }
        *out++ = (rgba){(uint8_t)(sums[0] / count), (uint8_t)(sums[1] / count),
                        (uint8_t)(sums[2] / count), OPAQUE};
    }
}

static bool average_down(const image *picture, rgba paper, int32_t factor, image *small)
{
    image_release(small);
    if (!image_create(small, (picture->width + factor - 1) / factor,
                      (picture->height + factor - 1) / factor, DEPTH_RGBA))
        return false;
    for (int32_t y = 0; y < small->height; y++)
        average_row(picture, paper, factor, y, (rgba *)image_row(small, y));
    return true;
}

/* With light walls this finds their width instead, which errs on the safe side. */
static bool guess_corridor(const image *picture, rgba paper, int32_t *corridor)
{
    shades levels;
    plane walls = {0};
    bool changed;
    const bool ok =
        shades_create(&levels, picture, paper, SHADE_LUMA) &&
        even_out_light(&levels, MAZEIMG_INK_DARK, &changed) &&
        separate_ink(&levels, choose_thresholds(levels.histogram, MAZEIMG_INK_DARK).levels[0],
                     MAZEIMG_INK_DARK, &walls);
    *corridor = ok ? measure_corridors(&walls).likeliest : 0;
    plane_release(&walls);
    shades_release(&levels);
    return ok;
}

bool reduce_picture(const image *picture, rgba paper, image *small, int32_t *factor)
{
    /* Flat colours are quick to read as they are, and have no grain. */
    const int32_t most =
        has_flat_colors(picture)
            ? 1
            : (int32_t)sqrt((double)picture->width * picture->height / WORKING_PIXELS);
    int32_t corridor = 0;
    *factor = 1;
    if (most < 2) return true;
    if (!average_down(picture, paper, most, small) || !guess_corridor(small, paper, &corridor))
        return false;
    *factor = clamp_int(corridor * most / NARROWEST_CORRIDOR, 1, most);
    if (*factor == 1) image_release(small);
    return *factor == most || *factor == 1 || average_down(picture, paper, *factor, small);
}

static bool enlarge_plane(plane *bits, int32_t factor, point size)
{
    plane large;
    if (!bits->words) return true;
    if (!plane_create(&large, size.x, size.y)) return false;
    for (int32_t y = 0; y < bits->height; y++) {
        for (int32_t from = plane_find(bits, y, 0, true); from < bits->width;) {
            const int32_t to = plane_find(bits, y, from, false);
            plane_fill_rect(&large, (rect){from * factor, y * factor, (to - from) * factor, factor},
                            true);
            from = plane_find(bits, y, to, true);
        }
    }
    plane_release(bits);
    *bits = large;
    return true;
}

static point enlarge_point(point p, int32_t factor, point size)
{
    return (point){min_int(p.x * factor + factor / 2, size.x - 1),
                   min_int(p.y * factor + factor / 2, size.y - 1)};
}

bool enlarge_plan(floor_plan *plan, int32_t factor, point size)
{
    plan->corridor *= factor;
    for (gap *each = plan->gaps.items; each < plan->gaps.items + gaps_kept(&plan->gaps); each++) {
        each->middle = enlarge_point(each->middle, factor, size);
        each->width *= factor;
    }
    for (marker *each = plan->markers.items; each < plan->markers.items + plan->markers.count;
         each++)
        each->middle = enlarge_point(each->middle, factor, size);
    return enlarge_plane(&plan->floor, factor, size) && enlarge_plane(&plan->walls, factor, size) &&
           enlarge_plane(&plan->inside, factor, size);
}
