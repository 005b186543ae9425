/* Read here, because stb_image reads no run-length BMP, takes a cut-off one for whole, and fills
 * an OS/2 palette from memory that it never wrote. */
#include "image/decode/decode.h"

enum { FILE_HEADER_SIZE = 14, OLD_HEADER_SIZE = 12, USUAL_HEADER_SIZE = 40, OS2_HEADER_SIZE = 64 };
enum { HEADER_WITH_ALPHA_SIZE = 56, LARGEST_HEADER_SIZE = 124, MASKS_AT = 54 };
enum { PLAIN = 0, RUNS_OF_8_BITS = 1, RUNS_OF_4_BITS = 2, MASKED = 3, MASKED_WITH_ALPHA = 6 };
enum { END_OF_ROW = 0, END_OF_PICTURE = 1, JUMP = 2 };

typedef struct {
    uint32_t size, width, height, depth, compression;
    bool is_top_down;
    uint32_t masks[4]; /* red, green, blue, alpha */
    bytes colors, pixels;
} bmp_header;

static void read_masks(bytes file, bmp_header *header)
{
    static const uint32_t of_16_bits[4] = {0x7C00, 0x3E0, 0x1F},
                          of_more[4] = {0xFF0000, 0xFF00, 0xFF};
    const bool has_alpha =
        header->size >= HEADER_WITH_ALPHA_SIZE || header->compression == MASKED_WITH_ALPHA;
    for (size_t i = 0; i < 3U + has_alpha; i++)
        header->masks[i] = header->compression != PLAIN
                               ? bytes_little_endian(file, MASKS_AT + 4 * i, 4)
                               : (header->depth == 16 ? of_16_bits : of_more)[i];
}

static bmp_header read_header(bytes file)
{
    const uint32_t size = bytes_little_endian(file, FILE_HEADER_SIZE, 4);
    const size_t side = size == OLD_HEADER_SIZE ? 2 : 4;
    const uint32_t height = bytes_little_endian(file, 18 + side, side);
    bmp_header header = {
        .size = size,
        .width = bytes_little_endian(file, 18, side),
        .height = height > INT32_MAX ? 0 - height : height,
        .is_top_down = height > INT32_MAX,
        .depth = bytes_little_endian(file, 20 + 2 * side, 2),
        .compression = size < USUAL_HEADER_SIZE ? PLAIN : bytes_little_endian(file, 30, 4),
        .colors = bytes_slice(file, FILE_HEADER_SIZE + size, SIZE_MAX),
        .pixels = bytes_slice(file, bytes_little_endian(file, 10, 4), SIZE_MAX),
    };
    read_masks(file, &header);
    return header;
}

static rgba color_at(const bmp_header *header, size_t index)
{
    const size_t entry_size = header->size == OLD_HEADER_SIZE ? 3 : 4;
    return rgba_from_color(
        (mazeimg_color)bytes_little_endian(header->colors, entry_size * index, 3));
}

static int32_t row_in_picture(const bmp_header *header, int32_t stored)
{
    return header->is_top_down ? stored : (int32_t)header->height - 1 - stored;
}

/* Puts `count` pixels at the pen. Their bytes are `advance` apart in `data`: 0 repeats one byte.
 * Pixels past the edge are padding. */
static bool put_pixels(const bmp_header *header, image *picture, point *pen, bytes data,
                       size_t advance, size_t count)
{
    const bool nibbles = header->compression == RUNS_OF_4_BITS;
    for (size_t i = 0; i < count && rect_contains(image_rect(picture), *pen); i++, pen->x++) {
        const uint32_t byte = bytes_little_endian(data, (nibbles ? i / 2 : i) * advance, 1);
        const uint32_t index = !nibbles ? byte : i % 2 ? byte & 0xF : byte >> 4;
        if (!image_put(picture, pen->x, row_in_picture(header, pen->y), color_at(header, index)))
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

static uint8_t masked_level(uint32_t value, uint32_t mask, uint8_t otherwise)
{
    if (!mask) return otherwise;
    const unsigned shift = (unsigned)__builtin_ctz(mask);
    const uint64_t level = (value & mask) >> shift, most = mask >> shift;
    return (uint8_t)(most == UINT8_MAX ? level : level * UINT8_MAX / most);
}

static rgba pixel_at(const bmp_header *header, bytes row, size_t x)
{
    const uint32_t depth = header->depth, *masks = header->masks;
    const size_t bit = x * depth;
    if (depth <= DEPTH_BYTE)
        return color_at(header,
                        (unsigned)row.data[bit / 8] >> (8 - depth - bit % 8) & ((1U << depth) - 1));
    const uint32_t value = bytes_little_endian(row, bit / 8, depth / 8);
    return (rgba){masked_level(value, masks[0], 0), masked_level(value, masks[1], 0),
                  masked_level(value, masks[2], 0), masked_level(value, masks[3], OPAQUE)};
}

static mazeimg_status read_rows(mazeimg_context *context, const bmp_header *header, image *picture)
{
    const uint64_t row_bits = (uint64_t)header->width * header->depth;
    const uint64_t padded_row = (row_bits + 31) / 32 * 4;
    if (header->pixels.size < padded_row * (header->height - 1) + (row_bits + 7) / 8)
        return cut_off(context, "BMP");
    rgba *row = malloc(header->width * sizeof *row);
    bool stored = row != NULL;
    for (int32_t y = 0; stored && y < picture->height; y++) {
        const bytes samples = bytes_slice(header->pixels, (size_t)padded_row * (size_t)y, SIZE_MAX);
        for (size_t x = 0; x < header->width; x++)
            row[x] = pixel_at(header, samples, x);
        stored = image_put_row(picture, row_in_picture(header, y), row);
    }
    free(row);
    return status_of_allocation(context, stored);
}

/* The rest hold a JPEG or a PNG, 64 bits a pixel, or one of OS/2's own compressions. */
static bool is_read(const bmp_header *header)
{
    const uint32_t depth = header->depth;
    switch (header->compression) {
    case PLAIN: return depth == 24 || (depth && depth <= 32 && !(depth & (depth - 1)));
    case RUNS_OF_8_BITS: return depth == 8;
    case RUNS_OF_4_BITS: return depth == 4;
    case MASKED:
    case MASKED_WITH_ALPHA: return (depth == 16 || depth == 32) && header->size != OS2_HEADER_SIZE;
    default: return false;
    }
}

static mazeimg_status decode_bmp(mazeimg_context *context, bytes file, decoded *result)
{
    const bmp_header header = read_header(file);
    if (header.pixels.size == 0 || header.colors.size == 0) return cut_off(context, "BMP");
    if (!is_read(&header)) return not_read(context, "BMP");
    const mazeimg_status status =
        begin_picture(context, &result->picture, header.width, header.height);
    if (status != MAZEIMG_OK) return status;
    const bool has_runs =
        header.compression == RUNS_OF_8_BITS || header.compression == RUNS_OF_4_BITS;
    return (has_runs ? expand_runs : read_rows)(context, &header, &result->picture);
}

/* Text may start with the same two letters. */
static bool starts_as_bmp(bytes head)
{
    return bytes_match(head, 0, "BM") &&
           bytes_little_endian(head, FILE_HEADER_SIZE, 4) <= LARGEST_HEADER_SIZE;
}

const picture_format bmp_format = {starts_as_bmp, decode_bmp};
