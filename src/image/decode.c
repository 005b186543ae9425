/* What the decoders share. */
#include "image/decode.h"

#include <limits.h>

/* Compiled here rather than linked, because only then can formats be left out and the symbols be
 * kept private. */
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#endif
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

/* Keeps a side plus any margin or radius that is added to it within int32_t. */
enum { LONGEST_SIDE = 1 << 26 };

mazeimg_status begin_picture(mazeimg_context *context, image *picture, uint64_t width,
                             uint64_t height)
{
    const mazeimg_status status = check_pixel_limit(context, width, height);
    if (status != MAZEIMG_OK) return status;
    if (width > LONGEST_SIDE || height > LONGEST_SIDE)
        return FAIL(context, MAZEIMG_TOO_LARGE, "a side is over the limit of %d pixels",
                    LONGEST_SIDE);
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

mazeimg_status decode_with_stb(mazeimg_context *context, bytes file, const char *format,
                               image *picture)
{
    if (file.size > INT_MAX)
        return FAIL(context, MAZEIMG_TOO_LARGE, "a %s file may have at most 2 GiB", format);
    int width = 0, height = 0, channels = 0;
    uint8_t *colors =
        stbi_load_from_memory(file.data, (int)file.size, &width, &height, &channels, sizeof(rgba));
    if (!colors) {
        const char *cause = stbi_failure_reason() ? stbi_failure_reason() : "no cause is known";
        if (strcmp(cause, "outofmem") == 0) return out_of_memory(context);
        if (strcmp(cause, "too large") == 0)
            return FAIL(context, MAZEIMG_TOO_LARGE, "too large for a %s; save it as PNG", format);
        return damaged(context, format, cause);
    }
    const mazeimg_status status = adopt_colors(context, picture, colors, width, height);
    stbi_image_free(colors);
    return status;
}
