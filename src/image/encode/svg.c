/* A picture as an SVG: its PNG, in a data URL. */
#include "core/source.h"
#include "image/encode/encode.h"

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

void encode_svg(sink *out, const image *picture)
{
    sink png = {.context = out->context};
    encode_png(&png, picture);
    out->status = png.status;
    const int32_t width = picture->width, height = picture->height;
    sink_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                "xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n"
                "<image width=\"%d\" height=\"%d\" xlink:href=\"data:image/png;base64,",
                width, height, width, height, width, height);
    write_base64(out, (bytes){png.memory.items, png.memory.count});
    sink_text(out, "\"/>\n</svg>\n");
    free(png.memory.items);
}
