#include "vision/canvas/canvas.h"

/* A row at each stage of being averaged down. */
typedef struct {
    const image *picture;
    const canvas *sheet;
    int32_t scale, parts;
    rgba paper; /* transparent until it is needed, as finding it takes a pass over the picture */
    rgba laid[PALETTE_CAPACITY]; /* the palette, on that paper */
    rgba *colors;                /* one of the picture's rows, and later of the canvas's */
    uint16_t *sums;              /* of each channel of each column: room for 257 rows */
    uint8_t *lows, *highs;       /* of each column's green, which is most of its luma */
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
    free(sheet->detail.levels);
    *sheet = (canvas){0};
}

static const rgba *opaque_row(sampler *source, int32_t y)
{
    const image *picture = source->picture;
    const uint8_t *row = image_row(picture, y);
    const size_t width = (size_t)picture->width;
    rgba *restrict colors = source->colors;
    if (picture->depth == DEPTH_RGBA) {
        if (are_opaque((const rgba *)row, width)) return (const rgba *)row;
        if (!source->paper.a) source->paper = image_paper(picture);
        for (size_t x = 0; x < width; x++)
            colors[x] = rgba_over(((const rgba *)row)[x], source->paper);
    } else if (picture->depth == DEPTH_BYTE) {
        for (size_t x = 0; x < width; x++)
            colors[x] = source->laid[row[x]];
    } else {
        const unsigned depth = picture->depth;
        for (size_t x = 0, bit = 0; x < width; x++, bit += depth)
            colors[x] =
                source->laid[(unsigned)row[bit / 8] >> (8 - depth - bit % 8) & ((1U << depth) - 1)];
    }
    return colors;
}

VECTORISED static void add_row(uint16_t *restrict sums, const uint8_t *restrict samples,
                               size_t count, uint16_t times)
{
    for (size_t i = 0; i < count; i++)
        sums[i] = (uint16_t)(sums[i] + times * samples[i]);
}

VECTORISED static void widen_ranges(uint8_t *restrict lows, uint8_t *restrict highs,
                                    const rgba *restrict colors, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        lows[i] = colors[i].g < lows[i] ? colors[i].g : lows[i];
        highs[i] = colors[i].g > highs[i] ? colors[i].g : highs[i];
    }
}

static void write_detail(uint8_t *detail, const sampler *source, int32_t scale)
{
    for (int32_t left = 0; left < source->picture->width; left += scale) {
        int32_t low = UINT8_MAX, high = 0;
        for (int32_t x = left, end = min_int(left + scale, source->picture->width); x < end; x++)
            low = min_int(low, source->lows[x]), high = max_int(high, source->highs[x]);
        *detail++ = (uint8_t)(high - low);
    }
}

static bool rows_are_equal(const image *picture, int32_t y, int32_t other)
{
    return memcmp(image_row(picture, y), image_row(picture, other), picture->stride) == 0;
}

static bool repeats_band_above(const image *picture, int32_t top, int32_t rows)
{
    return top + rows <= picture->height &&
           memcmp(image_row(picture, top), image_row(picture, top - rows),
                  picture->stride * (size_t)rows) == 0;
}

/* The half keeps the product from falling just short of a whole number. */
VECTORISED static void average_columns(const sampler *source, int32_t scale, int32_t rows)
{
    typedef uint16_t narrow __attribute__((vector_size(8)));
    typedef int32_t wide __attribute__((vector_size(16)));
    typedef float real __attribute__((vector_size(16)));
    const int32_t width = source->picture->width;
    for (int32_t x = 0, left = 0; left < width; x++, left += scale) {
        const int32_t columns = min_int(scale, width - left);
        wide sum = {0};
        for (int32_t i = left; i < left + columns; i++) {
            narrow column;
            memcpy(&column, source->sums + sizeof(rgba) * (size_t)i, sizeof column);
            sum += __builtin_convertvector(column, wide);
        }
        sum = __builtin_convertvector(
            (__builtin_convertvector(sum, real) + 0.5F) / (float)(rows * columns), wide);
        source->colors[x] = (rgba){(uint8_t)sum[0], (uint8_t)sum[1], (uint8_t)sum[2], OPAQUE};
    }
}

/* A drawing has long runs of equal rows, which are added at once. */
static const rgba *average_rows(sampler *source, int32_t top, int32_t scale)
{
    const image *picture = source->picture;
    const int32_t end = min_int(top + scale, picture->height);
    const size_t count = sizeof(rgba) * (size_t)picture->width;
    memset(source->sums, 0, count * sizeof *source->sums);
    memset(source->lows, UINT8_MAX, (size_t)picture->width);
    memset(source->highs, 0, (size_t)picture->width);
    for (int32_t y = top, next; y < end; y = next) {
        for (next = y + 1; next < end && rows_are_equal(picture, y, next);)
            next++;
        const rgba *colors = opaque_row(source, y);
        add_row(source->sums, (const uint8_t *)colors, count, (uint16_t)(next - y));
        widen_ranges(source->lows, source->highs, colors, (size_t)picture->width);
    }
    average_columns(source, scale, end - top);
    return source->colors;
}

VECTORISED static void write_tones(uint8_t *restrict luma, uint8_t *restrict blueness,
                                   uint8_t *restrict redness, const rgba *restrict colors,
                                   size_t count)
{
    for (size_t x = 0; x < count; x++) {
        const tone color = tone_of(colors[x]);
        luma[x] = (uint8_t)color.of[LUMA];
        blueness[x] = (uint8_t)color.of[BLUENESS];
        redness[x] = (uint8_t)color.of[REDNESS];
    }
}

static bool sample_part(void *shared, size_t part)
{
    sampler source = *(const sampler *)shared;
    const size_t width = (size_t)source.picture->width;
    source.colors = calloc(width, sizeof(rgba));
    source.sums = calloc(width, sizeof(uint16_t[sizeof(rgba)]));
    source.lows = malloc(width), source.highs = malloc(width);
    const bool ok = source.colors && source.sums && source.lows && source.highs;
    const level_map *channels = source.sheet->channels;
    const int32_t scale = source.scale, height = channels[LUMA].height,
                  rows = (height - 1) / source.parts + 1;
    const rgba *colors = NULL;
    for (int32_t y = (int32_t)part * rows; ok && y < height && y / rows == (int32_t)part; y++) {
        if (!colors || !repeats_band_above(source.picture, y * scale, scale))
            colors = scale == 1 ? opaque_row(&source, y) : average_rows(&source, y * scale, scale);
        if (scale > 1) write_detail(level_row(&source.sheet->detail, y), &source, scale);
        write_tones(level_row(&channels[LUMA], y), level_row(&channels[BLUENESS], y),
                    level_row(&channels[REDNESS], y), colors, (size_t)channels[LUMA].width);
    }
    free(source.colors), free(source.sums), free(source.lows), free(source.highs);
    return ok;
}

bool canvas_of_picture(canvas *sheet, const image *picture, int32_t scale, thread_pool *threads)
{
    sampler source = {picture, sheet, scale, .parts = threads ? 4 : 1};
    if (image_is_indexed(picture)) source.paper = image_paper(picture);
    for (unsigned i = 0; image_is_indexed(picture) && i < picture->palette.count; i++)
        source.laid[i] = rgba_over(picture->palette.colors[i], source.paper);
    const point size = {(picture->width - 1) / scale + 1, (picture->height - 1) / scale + 1};
    return canvas_create(sheet, size.x, size.y) &&
           (scale == 1 || level_map_create(&sheet->detail, size.x, size.y)) &&
           run_tasks(threads, sample_part, &source, (size_t)source.parts);
}
