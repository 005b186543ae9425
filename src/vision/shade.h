/* From colours to ink: a picture as levels of light, and the pixels that fall below a level. */
#ifndef VISION_SHADE_H
#define VISION_SHADE_H

#include "core/plane.h"
#include "image/image.h"

typedef enum {
    SHADE_LUMA,
    SHADE_DARKEST_CHANNEL,  /* every strong colour is dark */
    SHADE_LIGHTEST_CHANNEL, /* every strong colour is light */
    SHADE_HUE,              /* not a shade: the levels are hues */
} shade_kind;

/* An indexed picture is looked at through its palette; only an RGBA one is converted. */
typedef struct {
    const image *picture;
    image converted;
    uint8_t level_of[PALETTE_CAPACITY];
    uint64_t histogram[LEVELS]; /* of a sample of the rows */
} shades;

/* `picture` must outlive the shades. Release them even if this fails. */
bool shades_create(shades *levels, const image *picture, rgba paper, shade_kind kind);
void shades_release(shades *levels);

/* Makes `converted` hold the levels themselves, so that they can be changed and then recounted. */
bool shades_own_pixels(shades *levels);
void shades_recount(shades *levels);

/* The pixels whose level is in from..to-1. */
bool select_levels(const shades *levels, int from, int to, plane *selected);

/* Ink is what lies below `threshold`, or with light ink what lies at or above it. */
bool separate_ink(const shades *levels, int threshold, mazeimg_ink ink, plane *walls);

/* A picture of up to 16 colours has no grain, and no soft edges to weigh up. */
static inline bool has_flat_colors(const image *picture)
{
    return image_is_indexed(picture) && picture->palette.count <= 16;
}

/* Whether the channels differ enough anywhere for the kinds of shade to differ. */
bool has_color(const image *picture, rgba paper);

#endif
