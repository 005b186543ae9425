#include "vision/canvas/canvas.h"

/* Red, green and blue are added up side by side in one word, with room for 2^13 pixels. */
enum { LANE_BITS = 21, LANE = (1 << LANE_BITS) - 1 };

typedef struct {
    const image *picture;
    rgba paper;
    uint64_t lanes_of[PALETTE_CAPACITY];
    uint64_t *sums; /* for each of the picture's columns */
} sampler;

bool canvas_create(canvas *sheet, int32_t width, int32_t height)
{
    *sheet = (canvas){0};
    for (size_t i = 0; i < CHANNELS; i++)
        if (!level_map_create(&sheet->channels[i], width, height)) return false;
    return true;
}

void canvas_release(canvas *sheet)
{
    for (size_t i = 0; i < CHANNELS; i++)
        free(sheet->channels[i].levels);
    *sheet = (canvas){0};
}

static inline uint64_t lanes_of(rgba color, rgba paper)
{
    if (color.a != OPAQUE) color = rgba_over(color, paper);
    return color.r | (uint64_t)color.g << LANE_BITS | (uint64_t)color.b << 2 * LANE_BITS;
}

static void add_row(const sampler *source, int32_t y)
{
    const image *picture = source->picture;
    const uint8_t *row = image_row(picture, y);
    uint64_t *restrict sums = source->sums;
    const size_t width = (size_t)picture->width;
    const unsigned depth = picture->depth;
    if (depth == DEPTH_RGBA) {
        for (size_t x = 0; x < width; x++)
            sums[x] += lanes_of(((const rgba *)row)[x], source->paper);
        return;
    }
    for (size_t x = 0, bit = 0; x < width; x++, bit += depth)
        sums[x] +=
            source->lanes_of[(unsigned)row[bit / 8] >> (8 - depth - bit % 8) & ((1U << depth) - 1)];
}

static void write_row(const canvas *sheet, const sampler *source, int32_t y, int32_t scale,
                      int32_t rows)
{
    uint8_t *luma = level_row(&sheet->channels[LUMA], y),
            *blueness = level_row(&sheet->channels[BLUENESS], y),
            *redness = level_row(&sheet->channels[REDNESS], y);
    const int32_t width = source->picture->width;
    for (int32_t x = 0, left = 0; left < width; x++, left += scale) {
        const int32_t columns = min_int(scale, width - left), count = rows * columns;
        uint64_t sum = 0;
        for (int32_t i = 0; i < columns; i++)
            sum += source->sums[left + i];
        int32_t r = (int32_t)(sum & LANE), g = (int32_t)(sum >> LANE_BITS & LANE),
                b = (int32_t)(sum >> 2 * LANE_BITS);
        if (count > 1) r /= count, g /= count, b /= count;
        const tone color = tone_of((rgba){(uint8_t)r, (uint8_t)g, (uint8_t)b, OPAQUE});
        luma[x] = (uint8_t)color.of[LUMA];
        blueness[x] = (uint8_t)color.of[BLUENESS];
        redness[x] = (uint8_t)color.of[REDNESS];
    }
}

bool canvas_of_picture(canvas *sheet, const image *picture, int32_t scale)
{
    const size_t width = (size_t)picture->width;
    sampler source = {picture, image_paper(picture), {0}, malloc(width * sizeof(uint64_t))};
    for (unsigned i = 0; image_is_indexed(picture) && i < picture->palette.count; i++)
        source.lanes_of[i] = lanes_of(picture->palette.colors[i], source.paper);
    const bool ok =
        canvas_create(sheet, (picture->width - 1) / scale + 1, (picture->height - 1) / scale + 1) &&
        source.sums;
    for (int32_t y = 0; ok && y < sheet->channels[LUMA].height; y++) {
        const int32_t rows = min_int(scale, picture->height - y * scale);
        memset(source.sums, 0, width * sizeof *source.sums);
        for (int32_t row = 0; row < rows; row++)
            add_row(&source, y * scale + row);
        write_row(sheet, &source, y, scale, rows);
    }
    free(source.sums);
    return ok;
}
