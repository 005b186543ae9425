#include "image/image.h"

#include <stdlib.h>

#include "core/memory.h"

enum {
    CHUNK_PIXELS = 1024, /* a multiple of 8, so that every chunk starts on a byte */
    LIGHT_LUMA = 176,    /* walls paler than this are hard to see on white */
    DARK_ONE_IN = 50,    /* a smaller share of dark pixels is a logo or a shadow, not the walls */
    PAPER_SAMPLE_ROWS = 256,
};

bool image_create(image *picture, int32_t width, int32_t height, unsigned depth)
{
    const size_t stride = (size_t)(((uint64_t)width * depth + 7) / 8);
    *picture = (image){.width = width, .height = height, .depth = depth, .stride = stride};
    picture->pixels = calloc_large((size_t)height, stride);
    return picture->pixels != NULL;
}

void image_release(image *picture)
{
    free(picture->pixels);
    free(picture->profile.items);
    free(picture->text.items);
    free(picture->parsed);
    *picture = (image){0};
}

int32_t mazeimg_picture_width(const mazeimg_picture *picture)
{
    return picture->width;
}

int32_t mazeimg_picture_height(const mazeimg_picture *picture)
{
    return picture->height;
}

const char *mazeimg_picture_text(const mazeimg_picture *picture, size_t *size)
{
    *size = picture->text.count;
    return (const char *)picture->text.items;
}

void mazeimg_picture_free(mazeimg_picture *picture)
{
    if (picture) image_release(picture);
    free(picture);
}

/* The slot that holds `color`, or the empty one where it belongs. */
static size_t palette_slot(const palette *colors, rgba color)
{
    size_t slot = (rgba_key(color) * UINT32_C(0x9E3779B1) >> 16) % PALETTE_SLOTS;
    while (colors->slots[slot] &&
           rgba_key(colors->colors[colors->slots[slot] - 1]) != rgba_key(color))
        slot = (slot + 1) % PALETTE_SLOTS;
    return slot;
}

uint8_t palette_append(palette *colors, rgba color)
{
    colors->slots[palette_slot(colors, color)] = (uint16_t)(colors->count + 1);
    colors->colors[colors->count] = color;
    return (uint8_t)colors->count++;
}

unsigned depth_for_colors(unsigned count)
{
    unsigned depth = 1;
    while (count > 1U << depth)
        depth *= 2;
    return depth;
}

static void double_depth(image *deeper, const image *picture)
{
    const unsigned depth = picture->depth;
    uint16_t spread[256] = {0};
    for (unsigned byte = 0; byte < 256; byte++)
        for (unsigned bit = 0; bit < 8; bit += depth)
            spread[byte] |= (uint16_t)((byte >> bit & ((1U << depth) - 1)) << 2 * bit);
    const size_t pairs = deeper->stride / 2;
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *from = image_row(picture, y);
        uint8_t *to = image_row(deeper, y);
        /* Most rows are yet to be decoded, or repeat the last. */
        if (from[0] == 0 && memcmp(from, from + 1, picture->stride - 1) == 0) continue;
        if (y > 0 && memcmp(from, from - picture->stride, picture->stride) == 0) {
            memcpy(to, to - deeper->stride, deeper->stride);
            continue;
        }
        for (size_t i = 0; i < pairs; i++) {
            to[2 * i] = (uint8_t)(spread[from[i]] >> 8);
            to[2 * i + 1] = (uint8_t)spread[from[i]];
        }
        if (deeper->stride % 2) to[2 * pairs] = (uint8_t)(spread[from[pairs]] >> 8);
    }
}

static void expand_palette(image *deeper, const image *picture)
{
    rgba *colors = (rgba *)deeper->pixels;
    for (size_t i = 0, count = picture->stride * (size_t)picture->height; i < count; i++)
        colors[i] = picture->palette.colors[picture->pixels[i]];
}

static bool deepen(image *picture)
{
    const unsigned depth = picture->depth == DEPTH_BYTE ? DEPTH_RGBA : 2 * picture->depth;
    image deeper;
    if (!image_create(&deeper, picture->width, picture->height, depth)) return false;
    (depth == DEPTH_RGBA ? expand_palette : double_depth)(&deeper, picture);
    free(picture->pixels);
    picture->pixels = deeper.pixels;
    picture->stride = deeper.stride;
    picture->depth = depth;
    return true;
}

bool image_intern(image *picture, rgba color, uint8_t *index)
{
    *index = 0;
    if (!image_is_indexed(picture)) return true;
    palette *colors = &picture->palette;
    const uint16_t known = colors->slots[palette_slot(colors, color)];
    if (known) {
        *index = (uint8_t)(known - 1);
        return true;
    }
    if (colors->count == 1U << picture->depth && !deepen(picture)) return false;
    if (image_is_indexed(picture)) *index = palette_append(colors, color);
    return true;
}

static void store(image *picture, int32_t x, int32_t y, uint8_t index, rgba color)
{
    uint8_t *row = image_row(picture, y);
    if (!image_is_indexed(picture)) {
        ((rgba *)row)[x] = color;
        return;
    }
    const size_t bit = (size_t)x * picture->depth;
    const unsigned shift = 8 - picture->depth - (unsigned)(bit % 8);
    const unsigned others = row[bit / 8] & ~(((1U << picture->depth) - 1) << shift);
    row[bit / 8] = (uint8_t)(others | (unsigned)index << shift);
}

bool image_put(image *picture, int32_t x, int32_t y, rgba color)
{
    uint8_t index;
    if (!image_intern(picture, color, &index)) return false;
    store(picture, x, y, index, color);
    return true;
}

/* For an upright wall, a call for each row would take longer than its few bytes do. */
static void fill_bytes(uint8_t *row, size_t stride, rect box, uint8_t index)
{
    const size_t width = (size_t)box.width;
    for (int32_t y = 0; y < box.height; y++, row += stride) {
        if (width > 4)
            memset(row, index, width);
        else
            row[0] = row[(width - 1) / 2] = row[width / 2] = row[width - 1] = index;
    }
}

bool image_fill_rect(image *picture, rect box, rgba color)
{
    box = rect_overlap(box, image_rect(picture));
    uint8_t index = 0;
    if (box.width && !image_intern(picture, color, &index)) return false;
    if (picture->depth == DEPTH_BYTE && box.width) {
        fill_bytes(image_row(picture, box.y) + box.x, picture->stride, box, index);
        return true;
    }
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            store(picture, x, y, index, color);
    return true;
}

static inline uint8_t pack_byte(const uint8_t *indices, unsigned depth)
{
    const unsigned count = 8 / depth;
    unsigned byte = 0;
#pragma GCC unroll 8
    for (unsigned i = 0; i < count; i++)
        byte = byte << depth | indices[i];
    return (uint8_t)byte;
}

static inline __attribute__((always_inline)) void pack_at_depth(uint8_t *restrict packed,
                                                                const uint8_t *restrict indices,
                                                                size_t count, unsigned depth)
{
    const size_t per_byte = 8 / depth, whole = count / per_byte;
    for (size_t i = 0; i < whole; i++)
        packed[i] = pack_byte(indices + i * per_byte, depth);
    if (count % per_byte == 0) return;
    uint8_t last[8] = {0};
    memcpy(last, indices + whole * per_byte, count % per_byte);
    packed[whole] = pack_byte(last, depth);
}

VECTORISED void pack_indices(uint8_t *packed, const uint8_t *indices, size_t count, unsigned depth)
{
    switch (depth) { /* a constant depth lets the compiler unroll each case */
    case 1: pack_at_depth(packed, indices, count, 1); break;
    case 2: pack_at_depth(packed, indices, count, 2); break;
    case 4: pack_at_depth(packed, indices, count, 4); break;
    default: memcpy(packed, indices, count); break;
    }
}

static bool intern_all(image *picture, const rgba *colors, size_t count, uint8_t *indices)
{
    uint8_t index = 0;
    for (size_t i = 0; i < count; i++) {
        const bool repeated = i > 0 && rgba_key(colors[i]) == rgba_key(colors[i - 1]);
        if (!repeated && !image_intern(picture, colors[i], &index)) return false;
        indices[i] = index;
    }
    return true;
}

bool image_put_row(image *picture, int32_t y, const rgba *colors)
{
    const size_t width = (size_t)picture->width;
    for (size_t x = 0; x < width && image_is_indexed(picture); x += CHUNK_PIXELS) {
        const size_t count = min_size(CHUNK_PIXELS, width - x);
        uint8_t indices[CHUNK_PIXELS];
        if (!intern_all(picture, colors + x, count, indices)) return false;
        if (image_is_indexed(picture))
            pack_indices(image_row(picture, y) + x / 8 * picture->depth, indices, count,
                         picture->depth);
    }
    if (!image_is_indexed(picture)) memcpy(image_row(picture, y), colors, picture->stride);
    return true;
}

VECTORISED bool are_opaque(const rgba *colors, size_t count)
{
    uint32_t all = UINT32_MAX;
    for (size_t x = 0; x < count; x++)
        all &= rgba_key(colors[x]);
    rgba shared;
    memcpy(&shared, &all, sizeof shared);
    return shared.a == OPAQUE;
}

bool image_has_transparency(const image *picture)
{
    const bool indexed = image_is_indexed(picture);
    const rgba *colors = indexed ? picture->palette.colors : (const rgba *)picture->pixels;
    const size_t count =
        indexed ? picture->palette.count : (size_t)picture->width * (size_t)picture->height;
    return !are_opaque(colors, count);
}

rgba image_paper(const image *picture)
{
    if (!image_has_transparency(picture)) return rgba_grey(UINT8_MAX);
    uint64_t drawn = 0, dark = 0;
    for (int32_t y = 0; y < picture->height; y += picture->height / PAPER_SAMPLE_ROWS + 1) {
        for (int32_t x = 0; x < picture->width; x++) {
            const rgba color = image_color(picture, x, y);
            drawn += color.a;
            if (rgba_luma(color) < LIGHT_LUMA) dark += color.a;
        }
    }
    return rgba_grey(dark * DARK_ONE_IN < drawn ? 0 : UINT8_MAX);
}

bool image_remap(image *copy, const image *original, point size, point origin, point across,
                 point down)
{
    if (!image_create(copy, size.x, size.y, original->depth)) return false;
    copy->palette = original->palette;
    copy->pixels_per_metre = original->pixels_per_metre;
    copy->is_typed = original->is_typed;
    const bool indexed = image_is_indexed(original);
    for (int32_t y = 0; y < size.y; y++, origin = point_plus(origin, down)) {
        point from = origin;
        for (int32_t x = 0; x < size.x; x++, from = point_plus(from, across))
            store(copy, x, y, indexed ? image_index(original, from.x, from.y) : 0,
                  image_color(original, from.x, from.y));
    }
    return true;
}
