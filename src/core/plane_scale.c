/* Makes a plane a whole number of times larger or smaller. */
#include "core/plane.h"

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
