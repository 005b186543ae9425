#include "render/write/fixed_palette.h"

#include "render/layer.h"

/* Only some heat colours get blends, as there is no room for all. */
enum { WALL_HEAT_STRIDE = 4, ROUTE_HEAT_STRIDE = 8 };

static void add_blends(palette *colors, rgba top, rgba under)
{
    for (unsigned cover = 1; cover < FULL_COVER; cover++)
        palette_append(colors, rgba_over(with_cover(top, cover), under));
}

/* The commonest come first, so that a plain picture needs few bits. */
static void list_colors(palette *colors, const theme *look)
{
    const rgba solid[] = {look->floor, look->wall, look->route,
                          look->start, look->end,  look->pattern};
    const rgba pairs[][2] = {{look->wall, look->floor},  {look->route, look->floor},
                             {look->start, look->floor}, {look->end, look->floor},
                             {look->start, look->route}, {look->end, look->route},
                             {look->route, look->wall},  {look->wall, look->pattern}};
    for (size_t i = 0; i < COUNT_OF(solid); i++)
        palette_append(colors, solid[i]);
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        add_blends(colors, pairs[i][0], pairs[i][1]);
    for (uint32_t level = 0; level < HEAT_LEVELS; level++)
        palette_append(colors, heat_color(look, level));
    for (uint32_t level = WALL_HEAT_STRIDE / 2; level < HEAT_LEVELS; level += WALL_HEAT_STRIDE)
        add_blends(colors, look->wall, heat_color(look, level));
    for (uint32_t level = ROUTE_HEAT_STRIDE / 2; level < HEAT_LEVELS; level += ROUTE_HEAT_STRIDE)
        add_blends(colors, look->route, heat_color(look, level));
}

static uint8_t nearest_index(const palette *colors, rgba color)
{
    unsigned best = 0;
    uint32_t least = UINT32_MAX;
    for (unsigned i = 0; least && i < colors->count; i++)
        if (rgba_distance(colors->colors[i], color) < least)
            least = rgba_distance(colors->colors[best = i], color);
    return (uint8_t)best;
}

/* Each returns the highest index. */
static unsigned renumber(image *canvas, const palette *fixed)
{
    uint8_t indices[PALETTE_CAPACITY] = {0}, highest = 0;
    bool is_same = true;
    for (unsigned i = 0; i < canvas->palette.count; i++) {
        indices[i] = nearest_index(fixed, canvas->palette.colors[i]);
        is_same &= indices[i] == i;
        if (indices[i] > highest) highest = indices[i];
    }
    uint8_t *end = image_row(canvas, canvas->height);
    for (uint8_t *each = canvas->pixels; !is_same && each < end; each++)
        *each = indices[*each];
    return highest;
}

/* In place, since an index is smaller than the colour that it stands for. */
static unsigned index_colors(image *canvas, const palette *fixed)
{
    const rgba *colors = (const rgba *)canvas->pixels;
    rgba last = fixed->colors[0];
    uint8_t index = 0, highest = 0;
    for (size_t i = 0; i < (size_t)canvas->width * (size_t)canvas->height; i++) {
        if (rgba_key(colors[i]) != rgba_key(last)) index = nearest_index(fixed, last = colors[i]);
        if (index > highest) highest = index;
        canvas->pixels[i] = index;
    }
    canvas->depth = DEPTH_BYTE;
    canvas->stride = (size_t)canvas->width;
    return highest;
}

void use_fixed_palette(image *canvas, const theme *look)
{
    palette fixed = {.count = 0};
    list_colors(&fixed, look);
    const unsigned highest = (image_is_indexed(canvas) ? renumber : index_colors)(canvas, &fixed);
    canvas->palette = (palette){.count = 0};
    for (unsigned i = 0; i <= highest; i++)
        palette_append(&canvas->palette, fixed.colors[i]);
}
