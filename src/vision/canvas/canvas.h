/* The picture as the readers see it: luma and two colour differences, laid on its paper, and
 * averaged down if it is large. */
#ifndef VISION_CANVAS_CANVAS_H
#define VISION_CANVAS_CANVAS_H

#include <stdlib.h>
#include <string.h>

#include "core/threads.h"
#include "image/image.h"
#include "vision/canvas/levels.h"

enum { LUMA, BLUENESS, REDNESS, CHANNELS };
enum { NEUTRAL = 128 }; /* the blueness and redness of any grey */

typedef struct {
    int32_t of[CHANNELS];
} tone;

/* Starts zeroed. */
typedef struct {
    level_map channels[CHANNELS];
    level_map
        detail; /* how far apart the pixels are that each is the mean of; absent at full size */
} canvas;

/* Release the canvas even if these fail. The second is `scale` times smaller than the picture. */
bool canvas_create(canvas *sheet, int32_t width, int32_t height);
bool canvas_of_picture(canvas *sheet, const image *picture, int32_t scale, thread_pool *threads);
void canvas_release(canvas *sheet);

static inline rect canvas_rect(const canvas *sheet)
{
    return (rect){0, 0, sheet->channels[LUMA].width, sheet->channels[LUMA].height};
}

static inline tone tone_at(const canvas *sheet, point p)
{
    const size_t at = (size_t)p.y * (size_t)sheet->channels[LUMA].width + (size_t)p.x;
    return (tone){{sheet->channels[LUMA].levels[at], sheet->channels[BLUENESS].levels[at],
                   sheet->channels[REDNESS].levels[at]}};
}

/* The differences are JPEG's, in 256ths. */
static inline tone tone_of(rgba color)
{
    return (tone){{rgba_luma(color),
                   (NEUTRAL * 256 - 43 * color.r - 85 * color.g + 128 * color.b) >> 8,
                   (NEUTRAL * 256 + 128 * color.r - 107 * color.g - 21 * color.b) >> 8}};
}

/* Colour counts half, since JPEG and cameras blur it. */
static inline int32_t tone_distance(tone a, tone b)
{
    return abs(a.of[LUMA] - b.of[LUMA]) +
           (abs(a.of[BLUENESS] - b.of[BLUENESS]) + abs(a.of[REDNESS] - b.of[REDNESS])) / 2;
}

/* The same for bytes, in the form that compilers turn into vector instructions. */
static inline uint8_t level_distance(uint8_t a, uint8_t b)
{
    return (uint8_t)((a > b ? a : b) - (a > b ? b : a));
}

static inline uint8_t blend_distances(uint8_t luma, uint8_t blueness, uint8_t redness)
{
    const uint8_t color = (uint8_t)((blueness + redness + 1) >> 1), room = (uint8_t)~luma;
    return (uint8_t)(luma + (color < room ? color : room));
}

#endif
