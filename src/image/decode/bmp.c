/* stb_image reads a cut-off BMP as a success, and no run-length BMP at all, which is what
 * ImageMagick and GIMP write for few colours. Both are dealt with here. */
#include "image/decode/decode.h"

enum { FILE_HEADER_SIZE = 14, OLD_HEADER_SIZE = 12, RUNS_OF_8_BITS = 1, RUNS_OF_4_BITS = 2 };
enum { END_OF_ROW = 0, END_OF_PICTURE = 1, JUMP = 2 };

typedef struct {
    uint32_t width, height, depth, compression;
    bytes colors, pixels;
} bmp_header;

static bmp_header read_header(bytes file)
{
    const size_t size = bytes_little_endian(file, FILE_HEADER_SIZE, 4);
    const size_t side = size == OLD_HEADER_SIZE ? 2 : 4;
    const uint32_t height = bytes_little_endian(file, 18 + side, side);
    return (bmp_header){
        .width = bytes_little_endian(file, 18, side),
        .height = height > INT32_MAX ? 0 - height : height, /* negative: stored top down */
        .depth = bytes_little_endian(file, 20 + 2 * side, 2),
        .compression = size == OLD_HEADER_SIZE ? 0 : bytes_little_endian(file, 30, 4),
        .colors = bytes_slice(file, FILE_HEADER_SIZE + size, SIZE_MAX),
        .pixels = bytes_slice(file, bytes_little_endian(file, 10, 4), SIZE_MAX),
    };
}

static rgba color_at(const bmp_header *header, size_t index)
{
    return rgba_from_color((mazeimg_color)bytes_little_endian(header->colors, 4 * index, 3));
}

/* Puts `count` pixels at the pen, which counts rows from the bottom. Their bytes are `advance`
 * apart in `data`: 0 repeats one byte. Pixels past the edge are padding. */
static bool put_pixels(const bmp_header *header, image *picture, point *pen, bytes data,
                       size_t advance, size_t count)
{
    const bool nibbles = header->compression == RUNS_OF_4_BITS;
    for (size_t i = 0; i < count && rect_contains(image_rect(picture), *pen); i++, pen->x++) {
        const uint32_t byte = bytes_little_endian(data, (nibbles ? i / 2 : i) * advance, 1);
        const uint32_t index = !nibbles ? byte : i % 2 ? byte & 0xF : byte >> 4;
        if (!image_put(picture, pen->x, picture->height - 1 - pen->y, color_at(header, index)))
            return false;
    }
    return true;
}

static mazeimg_status expand_runs(mazeimg_context *context, const bmp_header *header,
                                  image *picture)
{
    uint8_t background;
    bool stored = image_intern(picture, color_at(header, 0), &background);
    point pen = {0, 0};
    for (bytes rest = header->pixels; stored && pen.y < picture->height;) {
        if (rest.size < 2) return cut_off(context, "BMP");
        const size_t repeats = rest.data[0], code = rest.data[1];
        size_t used = 2;
        if (repeats) {
            stored = put_pixels(header, picture, &pen, bytes_slice(rest, 1, 1), 0, repeats);
        } else if (code == END_OF_PICTURE) {
            break;
        } else if (code == END_OF_ROW) {
            pen = (point){0, pen.y + 1};
        } else if (code == JUMP) {
            pen.x = min_int(pen.x + (int32_t)bytes_little_endian(rest, 2, 1), picture->width);
            pen.y += (int32_t)bytes_little_endian(rest, 3, 1);
            used += 2;
        } else {
            stored = put_pixels(header, picture, &pen, bytes_slice(rest, 2, code), 1, code);
            used += (code * header->depth + 15) / 16 * 2;
        }
        rest = bytes_slice(rest, used, SIZE_MAX);
    }
    return status_of_allocation(context, stored);
}

static mazeimg_status decode_bmp(mazeimg_context *context, bytes file, decoded *result)
{
    const bmp_header header = read_header(file);
    if (header.pixels.size == 0 || header.colors.size == 0) return cut_off(context, "BMP");
    mazeimg_status status = check_pixel_limit(context, header.width, header.height);
    if (status != MAZEIMG_OK) return status;
    if (header.compression == RUNS_OF_8_BITS || header.compression == RUNS_OF_4_BITS) {
        status = begin_picture(context, &result->picture, header.width, header.height);
        return status == MAZEIMG_OK ? expand_runs(context, &header, &result->picture) : status;
    }
    const uint64_t row_bits = (uint64_t)header.width * header.depth;
    const uint64_t padded_row = (row_bits + 31) / 32 * 4;
    if (header.pixels.size < padded_row * (header.height - 1) + (row_bits + 7) / 8)
        return cut_off(context, "BMP");
    return decode_with_stb(context, file, "BMP", &result->picture);
}

static bool starts_as_bmp(bytes head)
{
    return bytes_match(head, 0, "BM");
}

const picture_format bmp_format = {starts_as_bmp, decode_bmp};
