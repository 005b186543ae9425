/* Colours: eight bits a channel, sRGB, not premultiplied. */
#ifndef IMAGE_COLOR_H
#define IMAGE_COLOR_H

#include <string.h>

#include "mazeimg.h"

enum { OPAQUE = 255, LEVELS = 256 };

typedef struct {
    uint8_t r, g, b, a;
} rgba;

/* A number that is equal for equal colours. */
static inline uint32_t rgba_key(rgba color)
{
    uint32_t key;
    memcpy(&key, &color, sizeof key);
    return key;
}

static inline rgba rgba_from_color(mazeimg_color color)
{
    return (rgba){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, OPAQUE};
}

static inline rgba rgba_grey(uint8_t level)
{
    return (rgba){level, level, level, OPAQUE};
}

/* BT.601 weights, in 65536ths. */
static inline uint8_t rgba_luma(rgba color)
{
    return (uint8_t)((19595 * color.r + 38470 * color.g + 7471 * color.b + 32768) >> 16);
}

/* Squared, and leaving alpha aside. */
static inline uint32_t rgba_distance(rgba a, rgba b)
{
    const int r = a.r - b.r, g = a.g - b.g, blue = a.b - b.b;
    return (uint32_t)(r * r + g * g + blue * blue);
}

/* What `top`, which may be translucent, looks like when laid on `under`. */
rgba rgba_over(rgba top, rgba under);

#endif
