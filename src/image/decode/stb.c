/* BMP and GIF, through stb_image. */
#include "image/decode/decode.h"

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
