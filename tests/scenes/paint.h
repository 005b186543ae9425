/* Shapes, textures and make-believe words, for drawing scenes. Out of memory, these abort. */
#ifndef TESTS_SCENES_PAINT_H
#define TESTS_SCENES_PAINT_H

#include <stdlib.h>

#include "core/plane.h"
#include "core/random.h"
#include "image/image.h"

static inline void need(bool succeeded)
{
    if (!succeeded) abort();
}

/* From low to high, both included. */
int32_t pick(rng *random, int32_t low, int32_t high);
double uniform(rng *random, double low, double high);
bool chance(rng *random, int32_t percent);
position random_spot(rng *random, rect box);

rgba any_color(rng *random, int32_t darkest, int32_t lightest);
rgba vivid_color(rng *random);

/* `wanted`, or a vivid colour if that is like one of the others. */
rgba color_unlike(rng *random, rgba wanted, const rgba *others, size_t count);
rgba mixed(rgba a, rgba b, double share_of_b);

typedef enum {
    FLAT,
    SPECKLED,
    CLOUDY,
    CHEQUERED,
    RULED,    /* a hairline round each square */
    BEVELLED, /* each square shades from one colour to the other */
    BRICKS,
    HASHED, /* a # in each square */
    STRIPED,
    DOTTED,
} texture;

typedef struct {
    texture kind;
    rgba color, other;
    position origin, size; /* of its squares */
} material;

static inline material flat(rgba color)
{
    return (material){.color = color};
}

/* What is drawn on: an RGBA picture, or else a plane whose covered pixels are set. */
typedef struct {
    image *picture;
    plane *mask;
    material paint;
} brush;

static inline brush ink_pen(image *picture, rgba color)
{
    return (brush){picture, NULL, flat(color)};
}

image blank_page(int32_t width, int32_t height, material paint);
void paint_pixel(const brush *tool, point at, double cover);
void paint_rect(brush tool, rect box);
void paint_square(brush tool, position middle, double side);
void paint_rounded(brush tool, rect box, double radius);
void paint_frame(brush tool, rect box, int32_t width);

/* Smooth-edged, with round ends; a disc if both ends are the same. */
void paint_line(brush tool, position from, position to, double width);
void paint_ring(brush tool, position middle, double radius, double width);
void paint_arrow(brush tool, position tail, position tip, double width);

/* Letters of random strokes, about `height` high and three quarters of that apart. */
void paint_word(brush tool, rng *random, position middle, double height, int32_t letters);
void paint_text(brush tool, rng *random, rect box, double height);

/* A few overlapping shapes in a few colours. */
void paint_sprite(image *picture, rng *random, position middle, double size);

static inline position moved(position from, position way, double distance)
{
    return (position){from.x + way.x * distance, from.y + way.y * distance};
}

#endif
