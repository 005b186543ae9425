/* Chooses the encoder for a file. */
#include <strings.h>

#include "image/encode.h"

enum { LONGEST_16_BIT_SIDE = UINT16_MAX };

typedef struct {
    encoder *encode;
    const image *picture;
} encoding;

mazeimg_format mazeimg_format_from_path(const char *path)
{
    static const struct {
        const char *extension;
        mazeimg_format format;
    } known[] = {
        {".png", MAZEIMG_FORMAT_PNG}, {".jpg", MAZEIMG_FORMAT_JPEG}, {".jpeg", MAZEIMG_FORMAT_JPEG},
        {".bmp", MAZEIMG_FORMAT_BMP}, {".gif", MAZEIMG_FORMAT_GIF},  {".svg", MAZEIMG_FORMAT_SVG},
        {".hex", MAZEIMG_FORMAT_HEX}, {".txt", MAZEIMG_FORMAT_HEX},
    };
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(known); i++)
        if (strcasecmp(extension, known[i].extension) == 0) return known[i].format;
    return MAZEIMG_FORMAT_AUTO;
}

mazeimg_status resolve_format(mazeimg_context *context, const char *path, mazeimg_format *format)
{
    if (*format == MAZEIMG_FORMAT_AUTO && path) *format = mazeimg_format_from_path(path);
    if (*format > MAZEIMG_FORMAT_AUTO && *format <= MAZEIMG_FORMAT_TEXT) return MAZEIMG_OK;
    if (*format != MAZEIMG_FORMAT_AUTO || !path)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "name one of the formats, not %d", (int)*format);
    return FAIL(context, MAZEIMG_BAD_ARGUMENT, "%s: its extension names no format that we write",
                path);
}

static encoder *encoder_for(mazeimg_format format)
{
    switch (format) {
    case MAZEIMG_FORMAT_PNG: return encode_png;
    case MAZEIMG_FORMAT_JPEG: return encode_jpeg;
    case MAZEIMG_FORMAT_BMP: return encode_bmp;
    case MAZEIMG_FORMAT_GIF: return encode_gif;
    case MAZEIMG_FORMAT_SVG: return encode_svg;
    default: return NULL;
    }
}

mazeimg_status check_format_limit(mazeimg_context *context, const image *picture, const char *path,
                                  mazeimg_format format)
{
    if ((format != MAZEIMG_FORMAT_JPEG && format != MAZEIMG_FORMAT_GIF) ||
        max_int(picture->width, picture->height) <= LONGEST_16_BIT_SIDE)
        return MAZEIMG_OK;
    set_message(context,
                "%dx%d is too large for GIF and JPEG, which hold %d pixels a side; use PNG",
                picture->width, picture->height, LONGEST_16_BIT_SIDE);
    return blame(context, MAZEIMG_TOO_LARGE, path);
}

static void run_encoding(sink *out, const void *subject)
{
    const encoding *job = subject;
    job->encode(out, job->picture);
}

mazeimg_status save_picture(mazeimg_context *context, const image *picture, destination to,
                            mazeimg_format format)
{
    mazeimg_status status = resolve_format(context, to.path, &format);
    if (status != MAZEIMG_OK) return status;
    const encoding job = {encoder_for(format), picture};
    if (!job.encode) {
        set_message(context, "a picture can only be saved as PNG, JPEG, BMP, GIF or SVG");
        return blame(context, MAZEIMG_BAD_ARGUMENT, to.path);
    }
    status = check_format_limit(context, picture, to.path, format);
    return status == MAZEIMG_OK ? write_output(context, to, run_encoding, &job) : status;
}

mazeimg_status mazeimg_picture_save(mazeimg_context *context, const mazeimg_picture *picture,
                                    const char *path, mazeimg_format format)
{
    return save_picture(context, picture, (destination){.path = path}, format);
}

mazeimg_status mazeimg_picture_save_memory(mazeimg_context *context, const mazeimg_picture *picture,
                                           mazeimg_format format, void **data, size_t *size)
{
    return save_picture(context, picture, to_memory(data, size), format);
}
