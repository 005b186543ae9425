/* A picture as an SVG: PNGs of its strips, in data URLs. */
#include "image/svg.h"
#include "core/source.h"
#include "image/encode/encode.h"

/* Of pixels in a strip. libxml2 refuses an attribute of over 10,000,000 bytes. */
enum { STRIP_BYTES = 3 << 20 };

static void write_base64(sink *out, bytes data)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < data.size; at += 3) {
        const uint32_t group = bytes_big_endian(data, at, 3);
        char text[] = "====";
        for (size_t i = 0; i <= min_size(data.size - at, 3); i++)
            text[i] = digits[group >> (18 - 6 * i) & 0x3F];
        sink_write(out, text, 4);
    }
}

void encode_data_url(sink *out, const image *picture)
{
    sink png = {.context = out->context};
    encode_png(&png, picture);
    if (out->status == MAZEIMG_OK) out->status = png.status;
    sink_text(out, "data:image/png;base64,");
    write_base64(out, (bytes){png.memory.items, png.memory.count});
    free(png.memory.items);
}

static void write_strip(sink *out, const image *picture, int32_t top, int32_t rows)
{
    image strip = *picture;
    strip.pixels = image_row(picture, top);
    strip.height = min_int(rows, picture->height - top);
    sink_printf(out, "<image y=\"%d\" width=\"%d\" height=\"%d\" xlink:href=\"", top, strip.width,
                strip.height);
    encode_data_url(out, &strip);
    sink_text(out, "\"/>\n");
    if (strip.height < picture->height) pad_svg(out);
}

/* Opaque strips overlap by a row, or a viewer that scales them would show the seams. */
void begin_svg_of_picture(sink *out, const image *picture)
{
    const int32_t width = picture->width, height = picture->height,
                  rows = (int32_t)(STRIP_BYTES / picture->stride) + 1,
                  overlap = !image_has_transparency(picture);
    sink_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                "xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n",
                width, height, width, height);
    for (int32_t top = 0; top < height && out->status == MAZEIMG_OK; top += rows)
        write_strip(out, picture, top, rows + overlap);
}

void encode_svg(sink *out, const image *picture)
{
    begin_svg_of_picture(out, picture);
    end_svg(out);
}
