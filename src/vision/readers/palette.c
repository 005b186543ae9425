#include "vision/readers/palette.h"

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

bool select_indices(plane *selected, const image *picture, const bool chosen[PALETTE_CAPACITY])
{
    if (!plane_create(selected, picture->width, picture->height)) return false;
    const unsigned depth = picture->depth, per_byte = 8 / depth;
    uint8_t bits_of[256] = {0}; /* for all the pixels in a byte at once */
    for (unsigned byte = 0; byte < 256; byte++)
        for (unsigned i = 0; i < per_byte; i++)
            bits_of[byte] |=
                (uint8_t)(chosen[byte >> (8 - depth * (i + 1)) & ((1U << depth) - 1)] << i);
    for (int32_t y = 0; y < picture->height; y++) {
        if (depth == 1) /* a constant lets the compiler unroll the commonest case */
            look_up_row(plane_row(selected, y), image_row(picture, y), picture->stride, bits_of, 8);
        else
            look_up_row(plane_row(selected, y), image_row(picture, y), picture->stride, bits_of,
                        per_byte);
        plane_trim_row(selected, y);
    }
    return true;
}

image with_visible_colors(const image *picture)
{
    enum { NEARLY_BLACK = 16, SAMPLES = 4096 };
    image visible = *picture;
    rgba *colors = visible.palette.colors;
    int32_t lightest = image_is_indexed(picture) ? 0 : NEARLY_BLACK;
    for (uint32_t i = 0; i < SAMPLES && lightest < NEARLY_BLACK; i++) {
        const point p = scattered_point(image_rect(picture), i);
        const rgba color = image_color(picture, p.x, p.y);
        lightest = max_int(lightest, color.a == OPAQUE ? rgba_luma(color) : NEARLY_BLACK);
    }
    for (unsigned i = 0; lightest > 0 && lightest < NEARLY_BLACK && i < visible.palette.count; i++)
        if (rgba_luma(colors[i]) <= lightest)
            colors[i] = rgba_grey((uint8_t)(rgba_luma(colors[i]) * UINT8_MAX / lightest));
    return visible;
}

bool select_darker(plane *selected, const image *picture, int32_t threshold)
{
    const rgba paper = image_paper(picture);
    if (image_is_indexed(picture)) {
        bool chosen[PALETTE_CAPACITY] = {false};
        for (unsigned i = 0; i < picture->palette.count; i++)
            chosen[i] = rgba_luma(rgba_over(picture->palette.colors[i], paper)) < threshold;
        return select_indices(selected, picture, chosen);
    }
    if (!plane_create(selected, picture->width, picture->height)) return false;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            const rgba color = image_color(picture, x, y);
            if (rgba_luma(color.a == OPAQUE ? color : rgba_over(color, paper)) < threshold)
                plane_set(selected, x, y);
        }
    }
    return true;
}
