#include "render/write/formats.h"

#include "core/text.h"

static const output_format formats[] = {
    [MAZEIMG_FORMAT_PNG] = {"png", "png", .encode = encode_png},
    [MAZEIMG_FORMAT_JPEG] = {"jpg", "jpg|jpeg", encode_jpeg, .has_short_sides = true},
    [MAZEIMG_FORMAT_BMP] = {"bmp", "bmp", .encode = encode_bmp},
    [MAZEIMG_FORMAT_GIF] = {"gif", "gif", encode_gif, .has_short_sides = true},
    [MAZEIMG_FORMAT_SVG] = {"svg", "svg", encode_svg, .write = write_svg},
    [MAZEIMG_FORMAT_HEX] = {"hex", "hex|txt", .write = write_hex, .is_plain_text = true},
    [MAZEIMG_FORMAT_TEXT] = {"text", "", .write = write_text_art, .needs_squares = true,
                             .is_plain_text = true},
    [MAZEIMG_FORMAT_PDF] = {"pdf", "pdf", encode_pdf, .write = write_pdf, .is_printed = true},
    [MAZEIMG_FORMAT_JSON] = {"json", "json", .write = write_json, .is_plain_text = true},
    [MAZEIMG_FORMAT_CSV] = {"csv", "csv", .write = write_csv, .needs_squares = true,
                            .is_plain_text = true},
    [MAZEIMG_FORMAT_ROUTE] = {"route", "", .write = write_route_mask},
    [MAZEIMG_FORMAT_BLOCKS] = {"blocks", "", .write = write_blocks, .needs_squares = true,
                               .is_plain_text = true},
};

const output_format *format_row(int32_t format)
{
    return format != MAZEIMG_FORMAT_AUTO && (size_t)format < COUNT_OF(formats) ? &formats[format]
                                                                               : NULL;
}

mazeimg_format mazeimg_format_from_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (int32_t format = MAZEIMG_FORMAT_PNG; dot && format_row(format); format++)
        if (span_among((span){dot + 1, strlen(dot + 1)}, formats[format].extensions))
            return (mazeimg_format)format;
    return MAZEIMG_FORMAT_AUTO;
}

mazeimg_status resolve_format(mazeimg_context *context, const char *path, mazeimg_format asked,
                              const output_format **format)
{
    const bool is_by_path = asked == MAZEIMG_FORMAT_AUTO && path;
    *format = format_row((int32_t)(is_by_path ? mazeimg_format_from_path(path) : asked));
    if (*format) return MAZEIMG_OK;
    if (!is_by_path)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "name one of the formats, not %d", (int)asked);
    return FAIL(context, MAZEIMG_BAD_ARGUMENT, "%s: its extension names no format that we write",
                path);
}

mazeimg_status check_format_limit(mazeimg_context *context, point size, const char *path,
                                  const output_format *format)
{
    if (!format->has_short_sides || max_int(size.x, size.y) <= UINT16_MAX) return MAZEIMG_OK;
    set_message(context,
                "%dx%d is too large for GIF and JPEG, which hold %d pixels a side; use PNG", size.x,
                size.y, UINT16_MAX);
    return blame(context, MAZEIMG_TOO_LARGE, path);
}
