/* JPEG and BMP, through stb_image_write. Neither keeps transparency. */
#include <limits.h>

#include "image/encode/encode.h"

#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#endif
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

enum {
    CHANNELS = 3,
    JPEG_QUALITY = 92, /* at 90 and below colour has half the resolution, which smears the route */
};

static void on_write(void *user, void *data, int size)
{
    sink_write(user, data, (size_t)size);
}

/* RGB as the picture looks on its paper; NULL after a failure. */
static uint8_t *flatten(sink *out, const image *picture)
{
    const uint64_t size = (uint64_t)picture->width * (uint64_t)picture->height * CHANNELS;
    if (size + (uint64_t)picture->height * CHANNELS > INT_MAX / 2) { /* stb counts in int */
        sink_fail(out, MAZEIMG_TOO_LARGE, "the picture is too large for JPEG and BMP; use PNG");
        return NULL;
    }
    uint8_t *samples = malloc((size_t)size);
    if (!samples) {
        sink_out_of_memory(out);
        return NULL;
    }
    const rgba paper = image_paper(picture);
    uint8_t *next = samples;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++, next += CHANNELS) {
            const rgba color = rgba_over(image_color(picture, x, y), paper);
            memcpy(next, &color, CHANNELS);
        }
    }
    return samples;
}

void encode_jpeg(sink *out, const image *picture)
{
    uint8_t *samples = flatten(out, picture);
    if (samples && !stbi_write_jpg_to_func(on_write, out, picture->width, picture->height, CHANNELS,
                                           samples, JPEG_QUALITY))
        sink_fail(out, MAZEIMG_CANNOT_WRITE, "the JPEG encoder failed");
    free(samples);
}

void encode_bmp(sink *out, const image *picture)
{
    uint8_t *samples = flatten(out, picture);
    if (samples &&
        !stbi_write_bmp_to_func(on_write, out, picture->width, picture->height, CHANNELS, samples))
        sink_fail(out, MAZEIMG_CANNOT_WRITE, "the BMP encoder failed");
    free(samples);
}
