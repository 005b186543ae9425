/* Smooth-edged drawing in one colour.
 *
 * Shapes first mark how much of each pixel they cover, and the colour is laid on once, so that
 * overlapping edges do not darken. Pixel x,y is the square from x,y to x+1,y+1. */
#ifndef RENDER_LAYER_H
#define RENDER_LAYER_H

#include "image/image.h"
#include "image/type.h"

/* Degrees of cover. Few enough for a two-colour picture to keep a palette, and enough to look
 * smooth. */
enum { FULL_COVER = 8 };

typedef struct {
    rect band;      /* whole rows of the picture */
    uint8_t *cover; /* 0..FULL_COVER for each pixel; if NULL, made when the first shape comes */
    int32_t first_row, end_row; /* of those with marks */
    bool failed;
} layer;

static inline rgba with_cover(rgba color, unsigned cover)
{
    color.a = (uint8_t)(cover * OPAQUE / FULL_COVER);
    return color;
}

/* A line with round ends; a disc if both ends are the same. */
void layer_add_line(layer *marks, position a, position b, double width);

void layer_add_caption(layer *marks, const caption *words);

typedef void layer_painter(layer *marks, const void *subject);

/* Lays `color` on all that `painter` marks. A large picture is done in bands, to bound the memory,
 * and the painter is called for each. */
bool paint_layer(image *picture, rgba color, layer_painter *painter, const void *subject);

#endif
