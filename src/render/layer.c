#include "render/layer.h"

#include <stdlib.h>

#include "core/memory.h"

enum { BAND_PIXELS = 1 << 23 };

static int32_t floor_within(double value, int32_t low, int32_t high)
{
    return (int32_t)floor(fmin(fmax(value, low), high));
}

/* A line, from the origin. */
typedef struct {
    position way;
    double per_length, reach;
} segment;

static inline int32_t cover_at(const segment *line, double px, double py)
{
    const double share = (px * line->way.x + py * line->way.y) * line->per_length;
    const double along = share < 0 ? 0 : share > 1 ? 1 : share;
    const double ox = px - along * line->way.x, oy = py - along * line->way.y,
                 squared = ox * ox + oy * oy;
    if (squared >= line->reach * line->reach) return 0;
    return min_int((int32_t)((line->reach - sqrt(squared)) * FULL_COVER + 0.5), FULL_COVER);
}

/* A thick line is convex, so all is covered between the first full pixel from each side. */
static void mark_row(layer *marks, int32_t y, position a, position b, double reach)
{
    const double dx = b.x - a.x, dy = b.y - a.y, py = y + 0.5 - a.y;
    const segment line = {{dx, dy}, 1 / fmax(dx * dx + dy * dy, 1e-12), reach};
    /* Only the stretch of the line that comes within reach of this row matters. */
    const bool level = fabs(dy) < 1;
    const double one = level ? a.x : a.x + dx * fmin(fmax((py - reach) / dy, 0), 1);
    const double other = level ? b.x : a.x + dx * fmin(fmax((py + reach) / dy, 0), 1);
    const double away = fmax(fmax(py - fmax(dy, 0), fmin(dy, 0) - py), 0),
                 sideways = sqrt(fmax(reach * reach - away * away, 0));
    const int32_t width = marks->band.width;
    int32_t first = floor_within(fmin(one, other) - sideways, 0, width),
            end = floor_within(fmax(one, other) + sideways + 1, 0, width);
    uint8_t *row = marks->cover + (size_t)(y - marks->band.y) * (size_t)width;
    for (int32_t cover;
         first < end && (cover = cover_at(&line, first + 0.5 - a.x, py)) < FULL_COVER; first++)
        row[first] = (uint8_t)max_int(row[first], cover);
    for (int32_t cover; first < end && (cover = cover_at(&line, end - 0.5 - a.x, py)) < FULL_COVER;
         end--)
        row[end - 1] = (uint8_t)max_int(row[end - 1], cover);
    memset(row + first, FULL_COVER, (size_t)(end - first));
}

/* Gets rows first..end-1 of the picture ready for marks. Returns false if they cannot be. */
static bool open_rows(layer *marks, int32_t first, int32_t end)
{
    if (first >= end || marks->failed) return false;
    if (!marks->cover)
        marks->cover = calloc_large((size_t)marks->band.height, (size_t)marks->band.width);
    marks->failed = !marks->cover;
    marks->first_row = min_int(marks->first_row, first - marks->band.y);
    marks->end_row = max_int(marks->end_row, end - marks->band.y);
    return !marks->failed;
}

static void mark_pixel(void *user, point pixel, uint8_t share)
{
    layer *marks = user;
    if (!rect_contains(marks->band, pixel) || !open_rows(marks, pixel.y, pixel.y + 1)) return;
    uint8_t *cover = &marks->cover[(size_t)(pixel.y - marks->band.y) * (size_t)marks->band.width +
                                   (size_t)pixel.x];
    *cover = (uint8_t)max_int(*cover, (share * FULL_COVER + OPAQUE / 2) / OPAQUE);
}

void layer_add_caption(layer *marks, const caption *words)
{
    const bool is_near = words->at.y + words->size > marks->band.y &&
                         words->at.y - 2 * words->size < marks->band.y + marks->band.height;
    if (is_near && !cover_caption(words, mark_pixel, marks)) marks->failed = true;
}

void layer_add_line(layer *marks, position a, position b, double width)
{
    const double reach = width / 2 + 0.5; /* to the centre of the furthest pixel that it touches */
    const int32_t top = marks->band.y, bottom = top + marks->band.height;
    const int32_t end = floor_within(fmax(a.y, b.y) + reach + 1, top, bottom);
    const int32_t first = floor_within(fmin(a.y, b.y) - reach, top, bottom);
    if (!open_rows(marks, first, end)) return;
    for (int32_t y = first; y < end; y++)
        mark_row(marks, y, a, b, reach);
}

static bool is_unmarked(const uint8_t *cover)
{
    uint64_t word;
    memcpy(&word, cover, sizeof word);
    return word == 0;
}

/* Also wipes the marks, ready for the next band. */
static bool lay_color(image *picture, rgba color, layer *marks)
{
    const rect band = marks->band;
    for (int32_t y = marks->first_row; y < marks->end_row; y++) {
        uint8_t *row = marks->cover + (size_t)y * (size_t)band.width;
        for (int32_t x = 0; x < band.width; x++) {
            while (x + (int32_t)sizeof(uint64_t) < band.width && is_unmarked(row + x))
                x += (int32_t)sizeof(uint64_t);
            if (!row[x]) continue;
            int32_t length = 1;
            while (row[x] == FULL_COVER && x + length < band.width && row[x + length] == FULL_COVER)
                length++;
            const rgba mixed =
                rgba_over(with_cover(color, row[x]), image_color(picture, x, band.y + y));
            if (!image_fill_rect(picture, (rect){x, band.y + y, length, 1}, mixed)) return false;
            memset(row + x, 0, (size_t)length);
        }
    }
    return true;
}

bool paint_layer(image *picture, rgba color, layer_painter *painter, const void *subject)
{
    const int32_t rows = clamp_int(BAND_PIXELS / picture->width, 1, picture->height);
    layer marks = {0};
    bool ok = true;
    for (int32_t top = 0; ok && top < picture->height; top += rows) {
        marks.band = (rect){0, top, picture->width, min_int(rows, picture->height - top)};
        marks.first_row = rows;
        marks.end_row = 0;
        painter(&marks, subject);
        ok = !marks.failed && lay_color(picture, color, &marks);
    }
    free(marks.cover);
    return ok;
}
