#include "image/decode/png_rows.h"

#include <libdeflate.h>

#include "core/memory.h"

enum { SIGNATURE_SIZE = 8, FIELD_SIZE = 4, CHUNK_FRAME = 3 * FIELD_SIZE, LARGEST_PIXEL = 4 };
enum { COPY_LIMIT = 48 << 20 }; /* bytes of pixels that are held at once */
enum { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH };

/* A chunk is its length, its type, its data, and a checksum of those two. Nothing but the end may
 * follow the pixels, since that would go unread. */
static bool gather_pixel_data(bytes file, byte_list *stream)
{
    for (bytes rest = bytes_slice(file, SIGNATURE_SIZE, SIZE_MAX); rest.size >= CHUNK_FRAME;) {
        const size_t length = bytes_big_endian(rest, 0, FIELD_SIZE);
        if (length > rest.size - CHUNK_FRAME) return false;
        const bytes checked = bytes_slice(rest, FIELD_SIZE, FIELD_SIZE + length);
        if (libdeflate_crc32(0, checked.data, checked.size) !=
            bytes_big_endian(rest, FIELD_SIZE + checked.size, FIELD_SIZE))
            return false;
        if (bytes_match(checked, 0, "IDAT")) {
            if (!byte_list_append(stream, checked.data + FIELD_SIZE, length)) return false;
        } else if (stream->count) {
            return bytes_match(checked, 0, "IEND");
        }
        rest = bytes_slice(rest, CHUNK_FRAME + length, SIZE_MAX);
    }
    return false;
}

/* Whichever of the three is nearest to left + above - corner. */
static inline int paeth(int left, int above, int corner)
{
    const int to_left = abs(above - corner), to_above = abs(left - corner);
    const int to_corner = abs(left + above - 2 * corner);
    const int upper = to_above <= to_corner ? above : corner;
    return to_left <= min_int(to_above, to_corner) ? left : upper;
}

/* Inlined with constants for the last two, which keeps the pixel to the left in registers. */
static inline __attribute__((always_inline)) void add_predictions(uint8_t *restrict row,
                                                                  const uint8_t *restrict above,
                                                                  size_t size, size_t pixel_size,
                                                                  unsigned filter)
{
    int left[LARGEST_PIXEL] = {0}, corner[LARGEST_PIXEL] = {0};
    for (size_t at = 0; at < size; at += pixel_size) {
#pragma GCC unroll 4
        for (size_t i = 0; i < pixel_size; i++) {
            const int up = above[at + i];
            const int guess = filter == FILTER_SUB       ? left[i]
                              : filter == FILTER_AVERAGE ? (left[i] + up) / 2
                                                         : paeth(left[i], up, corner[i]);
            left[i] = row[at + i] = (uint8_t)(row[at + i] + guess);
            corner[i] = up;
        }
    }
}

static inline __attribute__((always_inline)) void
unfilter(uint8_t *restrict row, const uint8_t *restrict above, size_t size, size_t pixel_size)
{
    switch (row[-1]) {
    case FILTER_SUB: add_predictions(row, above, size, pixel_size, FILTER_SUB); break;
    case FILTER_AVERAGE: add_predictions(row, above, size, pixel_size, FILTER_AVERAGE); break;
    case FILTER_PAETH: add_predictions(row, above, size, pixel_size, FILTER_PAETH); break;
    case FILTER_UP:
        for (size_t i = 0; i < size; i++)
            row[i] = (uint8_t)(row[i] + above[i]);
        break;
    default: break;
    }
}

static bool unfilter_rows(const png_rows *rows)
{
    for (size_t y = 0; y < rows->count; y++) {
        uint8_t *row = png_row(rows, y);
        const uint8_t *above = row - (1 + rows->size);
        if (row[-1] > FILTER_PAETH) return false;
        if (rows->pixel_size == 1) unfilter(row, above, rows->size, 1);
        if (rows->pixel_size == 3) unfilter(row, above, rows->size, 3);
        if (rows->pixel_size == 4) unfilter(row, above, rows->size, 4);
    }
    return true;
}

bool inflate_png_rows(bytes file, png_rows *rows)
{
    const size_t pitch = 1 + rows->size;
    if (rows->count > COPY_LIMIT / pitch) return false;
    byte_list stream = {0};
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    rows->lines = calloc_large(rows->count + 1, pitch);
    const bool ok =
        inflater && rows->lines && gather_pixel_data(file, &stream) &&
        libdeflate_zlib_decompress(inflater, stream.items, stream.count, rows->lines + pitch,
                                   rows->count * pitch, NULL) == LIBDEFLATE_SUCCESS &&
        unfilter_rows(rows);
    libdeflate_free_decompressor(inflater);
    free(stream.items);
    return ok;
}
