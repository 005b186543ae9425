/* A picture in memory, in no more bits than its colours need.
 *
 * Pixels are palette indices of 1, 2, 4 or 8 bits, packed as PNG packs them, or RGBA. An image
 * deepens by itself when colours are added, so a two-colour picture costs one bit a pixel whatever
 * file it came from. */
#ifndef IMAGE_IMAGE_H
#define IMAGE_IMAGE_H

#include "base/macros.h"
#include "core/array.h"
#include "image/color.h"

enum { PALETTE_CAPACITY = 256, PALETTE_SLOTS = 1024, DEPTH_BYTE = 8, DEPTH_RGBA = 32 };

typedef struct {
    rgba colors[PALETTE_CAPACITY];
    unsigned count;
    uint16_t slots[PALETTE_SLOTS]; /* a hash table of index + 1 */
} palette;

typedef struct mazeimg_picture {
    int32_t width, height;
    unsigned depth; /* bits a pixel */
    size_t stride;  /* bytes a row */
    uint8_t *pixels;
    palette palette;
    uint32_t pixels_per_metre;  /* 0: unknown */
    position paper;             /* millimetres, for a PDF of it; 0: the usual */
    double page_margin;         /* with that paper; as a style has it */
    bool is_typed;              /* it was text, so each pixel is exactly a block of a maze */
    byte_list text;             /* and this was the text, unless it was cropped or drawn anew */
    struct parsed_text *parsed; /* from that, so that it need not be again; NULL in a copy */
    byte_list profile;          /* ICC, for RGB; empty if it has none */
} image;

/* Every pixel starts as index 0, which becomes the first colour that is added. */
bool image_create(image *picture, int32_t width, int32_t height, unsigned depth);
void image_release(image *picture);

static inline rect image_rect(const image *picture)
{
    return (rect){0, 0, picture->width, picture->height};
}

static inline bool image_is_indexed(const image *picture)
{
    return picture->depth != DEPTH_RGBA;
}

static inline uint8_t *image_row(const image *picture, int32_t y)
{
    return picture->pixels + (size_t)y * picture->stride;
}

static inline uint8_t image_index(const image *picture, int32_t x, int32_t y)
{
    const size_t bit = (size_t)x * picture->depth;
    const unsigned shift = 8 - picture->depth - (unsigned)(bit % 8);
    return (uint8_t)((unsigned)image_row(picture, y)[bit / 8] >> shift &
                     ((1U << picture->depth) - 1));
}

static inline rgba image_color(const image *picture, int32_t x, int32_t y)
{
    if (image_is_indexed(picture)) return picture->palette.colors[image_index(picture, x, y)];
    return ((const rgba *)image_row(picture, y))[x];
}

/* Gives `color` the next index, even if it has one already. There must be room. */
uint8_t palette_append(palette *colors, rgba color);

/* The fewest bits that can index `count` colours. */
unsigned depth_for_colors(unsigned count);

/* Finds or adds a colour, deepening the image if need be. `index` means nothing if the image is
 * RGBA afterwards. */
bool image_intern(image *picture, rgba color, uint8_t *index);

bool image_put(image *picture, int32_t x, int32_t y, rgba color);
bool image_fill_rect(image *picture, rect box, rgba color);
bool image_put_row(image *picture, int32_t y, const rgba *colors);

/* Packs `count` indices into `depth` bits each. */
void pack_indices(uint8_t *packed, const uint8_t *indices, size_t count, unsigned depth);

bool are_opaque(const rgba *colors, size_t count);

/* Whether any pixel may be less than opaque. */
bool image_has_transparency(const image *picture);

/* What lies under transparent pixels: white, or black when all that is drawn is light. */
rgba image_paper(const image *picture);

/* Makes a width x height copy whose pixel x,y is the original's origin + x * across + y * down:
 * a crop, a turn or a mirror image. */
bool image_remap(image *copy, const image *original, point size, point origin, point across,
                 point down);

#endif
