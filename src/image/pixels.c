#include "image/pixels.h"

#include <stdlib.h>

#include "core/memory.h"

/* Keeps a side plus any margin or radius that is added to it within int32_t. */
enum { LONGEST_SIDE = 1 << 26 };

mazeimg_status check_picture_size(mazeimg_context *context, uint64_t width, uint64_t height)
{
    const mazeimg_status status = check_pixel_limit(context, width, height);
    if (status != MAZEIMG_OK) return status;
    if (width > LONGEST_SIDE || height > LONGEST_SIDE)
        return FAIL(context, MAZEIMG_TOO_LARGE, "a side is over the limit of %d pixels",
                    LONGEST_SIDE);
    return MAZEIMG_OK;
}

mazeimg_status begin_picture(mazeimg_context *context, image *picture, uint64_t width,
                             uint64_t height)
{
    const mazeimg_status status = check_picture_size(context, width, height);
    if (status != MAZEIMG_OK) return status;
    return status_of_allocation(context, image_create(picture, (int32_t)width, (int32_t)height, 1));
}

mazeimg_status adopt_colors(mazeimg_context *context, image *picture, const uint8_t *colors,
                            int width, int height)
{
    mazeimg_status status = begin_picture(context, picture, (uint64_t)width, (uint64_t)height);
    for (int32_t y = 0; status == MAZEIMG_OK && y < height; y++)
        if (!image_put_row(picture, y, (const rgba *)colors + (size_t)y * (size_t)width))
            status = out_of_memory(context);
    return status;
}

mazeimg_status hand_over_picture(mazeimg_context *context, mazeimg_status status, image *made,
                                 mazeimg_picture **picture)
{
    *picture = status == MAZEIMG_OK ? malloc(sizeof **picture) : NULL;
    if (*picture)
        **picture = *made;
    else
        image_release(made);
    return status == MAZEIMG_OK ? status_of_allocation(context, *picture != NULL) : status;
}

static bool put_samples(image *picture, const uint8_t *samples, size_t channels)
{
    const size_t width = (size_t)picture->width, apart = channels < 3 ? 0 : 1;
    rgba *row = malloc(width * sizeof *row);
    bool ok = row != NULL;
    for (int32_t y = 0; ok && y < picture->height; y++) {
        for (size_t x = 0; x < width; x++, samples += channels)
            row[x] = (rgba){samples[0], samples[apart], samples[2 * apart],
                            channels % 2 ? OPAQUE : samples[channels - 1]};
        ok = image_put_row(picture, y, row);
    }
    free(row);
    return ok;
}

mazeimg_status mazeimg_picture_from_pixels(mazeimg_context *context, const uint8_t *samples,
                                           int32_t width, int32_t height, int32_t channels,
                                           mazeimg_picture **picture)
{
    image made = {0};
    *picture = NULL;
    if (width < 1 || height < 1 || channels < 1 || channels > (int32_t)sizeof(rgba))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "%dx%d pixels of %d channels are no picture: it needs some, of 1 to 4", width,
                    height, channels);
    if (channels == (int32_t)sizeof(rgba))
        return hand_over_picture(context, adopt_colors(context, &made, samples, width, height),
                                 &made, picture);
    mazeimg_status status = begin_picture(context, &made, (uint64_t)width, (uint64_t)height);
    if (status == MAZEIMG_OK)
        status = status_of_allocation(context, put_samples(&made, samples, (size_t)channels));
    return hand_over_picture(context, status, &made, picture);
}

void mazeimg_picture_row(const mazeimg_picture *picture, int32_t y, uint8_t *samples)
{
    for (int32_t x = 0; x < picture->width; x++)
        ((rgba *)samples)[x] = image_color(picture, x, y);
}

void mazeimg_picture_pixels(const mazeimg_picture *picture, uint8_t *samples)
{
    for (int32_t y = 0; y < picture->height; y++)
        mazeimg_picture_row(picture, y,
                            samples + sizeof(rgba) * (size_t)y * (size_t)picture->width);
}

mazeimg_color mazeimg_picture_background(const mazeimg_picture *picture)
{
    const rgba paper = image_paper(picture);
    return paper.r << 16 | paper.g << 8 | paper.b;
}

mazeimg_status mazeimg_picture_copy(mazeimg_context *context, const mazeimg_picture *picture,
                                    mazeimg_picture **copy)
{
    image made = *picture;
    made.pixels = calloc_large((size_t)picture->height, picture->stride);
    if (made.pixels)
        memcpy(made.pixels, picture->pixels, (size_t)picture->height * picture->stride);
    made.profile = made.text = (byte_list){0};
    made.parsed = NULL;
    const byte_list *profile = &picture->profile, *text = &picture->text;
    const bool ok =
        made.pixels &&
        (!profile->count || byte_list_append(&made.profile, profile->items, profile->count)) &&
        (!text->count || byte_list_append(&made.text, text->items, text->count));
    return hand_over_picture(context, status_of_allocation(context, ok), &made, copy);
}
