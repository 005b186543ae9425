/* Colours are gathered into small cubes, and the palette grows by the cube that is worst served so
 * far. A cube stands for its majority colour rather than its mean, so flat areas such as the paper,
 * the walls and the route keep their exact colours. */
#include "image/quantize.h"

#include <stdlib.h>

enum { CUBE_BITS = 5, CUBES = 1 << 3 * CUBE_BITS };

typedef struct {
    uint32_t pixels;
    uint32_t lead;     /* of `color` in the running majority vote */
    uint32_t distance; /* squared, to the palette's nearest colour */
    rgba color;
    uint8_t index; /* of that colour */
} cube;

static size_t cube_of(rgba color)
{
    const unsigned drop = 8 - CUBE_BITS;
    return (size_t)((color.r >> drop << CUBE_BITS | color.g >> drop) << CUBE_BITS |
                    color.b >> drop);
}

static void count_color(cube *cubes, rgba color)
{
    cube *home = &cubes[cube_of(color)];
    if (home->lead == 0) home->color = color;
    home->lead = rgba_key(home->color) == rgba_key(color) ? home->lead + 1 : home->lead - 1;
    home->pixels++;
    home->distance = UINT32_MAX;
}

static const cube *worst_served(const cube *cubes)
{
    const cube *worst = NULL;
    uint64_t worst_error = 0;
    for (size_t i = 0; i < CUBES; i++) {
        const uint64_t error = (uint64_t)cubes[i].pixels * cubes[i].distance;
        if (error > worst_error) {
            worst = &cubes[i];
            worst_error = error;
        }
    }
    return worst;
}

static void offer_color(cube *cubes, rgba color, uint8_t index)
{
    for (cube *each = cubes; each < cubes + CUBES; each++) {
        const uint32_t distance = rgba_distance(each->color, color);
        if (distance < each->distance) {
            each->distance = distance;
            each->index = index;
        }
    }
}

static bool reduce_colors(image *copy, const image *picture, rgba paper, unsigned most)
{
    cube *cubes = calloc(CUBES, sizeof *cubes);
    if (!cubes) return false;
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            count_color(cubes, rgba_over(image_color(picture, x, y), paper));
    for (const cube *next; copy->palette.count < most && (next = worst_served(cubes));)
        offer_color(cubes, next->color, palette_append(&copy->palette, next->color));
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            image_row(copy, y)[x] =
                cubes[cube_of(rgba_over(image_color(picture, x, y), paper))].index;
    free(cubes);
    return true;
}

bool quantize(image *copy, const image *picture, unsigned most)
{
    if (!image_create(copy, picture->width, picture->height, DEPTH_BYTE)) return false;
    const rgba paper = image_paper(picture);
    if (!image_is_indexed(picture) || picture->palette.count > most)
        return reduce_colors(copy, picture, paper, most);
    for (unsigned i = 0; i < picture->palette.count; i++)
        palette_append(&copy->palette, rgba_over(picture->palette.colors[i], paper));
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            image_row(copy, y)[x] = image_index(picture, x, y);
    return true;
}
