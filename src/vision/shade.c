#include "vision/shade.h"

#include "vision/markers.h"

enum {
    SAMPLED_PIXELS = 1 << 19, /* enough for a steady histogram */
    COLORFUL = 48,            /* levels between channels; JPEG's fringes stay below it */
};

static inline uint8_t shade_of(rgba color, rgba paper, shade_kind kind)
{
    if (color.a != OPAQUE) color = rgba_over(color, paper);
    if (kind == SHADE_DARKEST_CHANNEL) return (uint8_t)min_int(min_int(color.r, color.g), color.b);
    if (kind == SHADE_LIGHTEST_CHANNEL) return (uint8_t)max_int(max_int(color.r, color.g), color.b);
    return kind == SHADE_HUE ? (uint8_t)hue_of(color) : rgba_luma(color);
}

/* Odd, so that the sample does not keep to a block maze's wall rows or to its floor rows. */
static int32_t row_spacing(const image *picture)
{
    const int64_t spacing = (int64_t)picture->width * picture->height / SAMPLED_PIXELS;
    return (int32_t)(spacing < picture->height / 16 ? spacing : picture->height / 16) | 1;
}

static const image *indexed_form(const shades *levels)
{
    return levels->converted.pixels ? &levels->converted : levels->picture;
}

void shades_recount(shades *levels)
{
    memset(levels->histogram, 0, sizeof levels->histogram);
    const image *picture = indexed_form(levels);
    const int32_t spacing = row_spacing(picture);
    for (int32_t y = spacing / 2; y < picture->height; y += spacing)
        for (int32_t x = 0; x < picture->width; x++)
            levels->histogram[levels->level_of[image_index(picture, x, y)]]++;
}

static void make_levels_literal(shades *levels)
{
    for (int level = 0; level < LEVELS; level++)
        levels->level_of[level] = (uint8_t)level;
}

static bool convert(shades *levels, rgba paper, shade_kind kind)
{
    const image *picture = levels->picture;
    if (!image_create(&levels->converted, picture->width, picture->height, DEPTH_BYTE))
        return false;
    const rgba *colors = (const rgba *)picture->pixels;
    uint8_t *out = levels->converted.pixels;
    for (size_t i = 0, count = (size_t)picture->width * (size_t)picture->height; i < count; i++)
        out[i] = shade_of(colors[i], paper, kind);
    make_levels_literal(levels);
    return true;
}

bool shades_create(shades *levels, const image *picture, rgba paper, shade_kind kind)
{
    *levels = (shades){.picture = picture};
    if (image_is_indexed(picture)) {
        for (unsigned i = 0; i < picture->palette.count; i++)
            levels->level_of[i] = shade_of(picture->palette.colors[i], paper, kind);
    } else if (!convert(levels, paper, kind)) {
        return false;
    }
    shades_recount(levels);
    return true;
}

bool shades_own_pixels(shades *levels)
{
    const image *picture = levels->picture;
    if (levels->converted.pixels) return true;
    if (!image_create(&levels->converted, picture->width, picture->height, DEPTH_BYTE))
        return false;
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            image_row(&levels->converted, y)[x] = levels->level_of[image_index(picture, x, y)];
    make_levels_literal(levels);
    return true;
}

void shades_release(shades *levels)
{
    image_release(&levels->converted);
}

static inline void look_up_row(uint64_t *words, const uint8_t *row, size_t size,
                               const uint8_t bits_of[256], unsigned per_byte)
{
    const size_t per_word = WORD_BITS / per_byte;
    for (size_t at = 0; at < size; at += per_word) {
        uint64_t word = 0;
        for (size_t i = min_size(per_word, size - at); i-- > 0;)
            word = word << per_byte | bits_of[row[at + i]];
        *words++ = word;
    }
}

bool select_levels(const shades *levels, int from, int to, plane *selected)
{
    const image *picture = indexed_form(levels);
    if (!plane_create(selected, picture->width, picture->height)) return false;
    const unsigned depth = picture->depth, per_byte = 8 / depth;
    uint8_t bits_of[256] = {0}; /* for all the pixels in a byte at once */
    for (unsigned byte = 0; byte < 256; byte++) {
        for (unsigned i = 0; i < per_byte; i++) {
            const unsigned index = byte >> (8 - depth * (i + 1)) & ((1U << depth) - 1);
            if (levels->level_of[index] >= from && levels->level_of[index] < to)
                bits_of[byte] |= (uint8_t)(1U << i);
        }
    }
    for (int32_t y = 0; y < picture->height; y++) {
        look_up_row(plane_row(selected, y), image_row(picture, y), picture->stride, bits_of,
                    per_byte);
        plane_trim_row(selected, y);
    }
    return true;
}

bool separate_ink(const shades *levels, int threshold, mazeimg_ink ink, plane *walls)
{
    return ink == MAZEIMG_INK_LIGHT ? select_levels(levels, threshold, LEVELS, walls)
                                    : select_levels(levels, 0, threshold, walls);
}

static bool is_colorful(rgba color, rgba paper)
{
    return shade_of(color, paper, SHADE_LIGHTEST_CHANNEL) -
               shade_of(color, paper, SHADE_DARKEST_CHANNEL) >
           COLORFUL;
}

bool has_color(const image *picture, rgba paper)
{
    if (image_is_indexed(picture)) {
        for (unsigned i = 0; i < picture->palette.count; i++)
            if (is_colorful(picture->palette.colors[i], paper)) return true;
        return false;
    }
    for (int32_t y = 0; y < picture->height; y += row_spacing(picture))
        for (int32_t x = 0; x < picture->width; x++)
            if (is_colorful(image_color(picture, x, y), paper)) return true;
    return false;
}
