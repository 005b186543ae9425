/* Stands in for libpng. stb_image_write compresses; its own PNGs have no palette, and for a maze
 * take several times as long. */
#include <limits.h>

#include "image/encode/encode.h"

#ifdef __clang_analyzer__
unsigned char *stbi_zlib_compress(unsigned char *data, int size, int *packed_size, int quality);
#else
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>
#endif

enum { TYPE_PALETTE = 3, TYPE_RGBA = 6, FILTER_UP = 2, QUICKEST = 5 };

static uint32_t add_to_crc(uint32_t crc, const uint8_t *data, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        crc ^= data[i];
        for (int bit = 0; bit < CHAR_BIT; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return crc;
}

#define BIG_ENDIAN_BYTES(n)                                                                        \
    (uint8_t)((n) >> 24), (uint8_t)((n) >> 16), (uint8_t)((n) >> 8), (uint8_t)(n)

static void write_chunk(sink *out, const char type[4], const uint8_t *data, size_t size)
{
    const uint32_t crc = ~add_to_crc(add_to_crc(UINT32_MAX, (const uint8_t *)type, 4), data, size);
    sink_write(out, (uint8_t[]){BIG_ENDIAN_BYTES(size)}, 4);
    sink_write(out, type, 4);
    if (size) sink_write(out, data, size);
    sink_write(out, (uint8_t[]){BIG_ENDIAN_BYTES(crc)}, 4);
}

static void write_palette(sink *out, const palette *colors)
{
    uint8_t samples[3 * PALETTE_CAPACITY], alphas[PALETTE_CAPACITY];
    for (size_t i = 0; i < colors->count; i++) {
        memcpy(&samples[3 * i], &colors->colors[i], 3);
        alphas[i] = colors->colors[i].a;
    }
    write_chunk(out, "PLTE", samples, 3 * (size_t)colors->count);
    write_chunk(out, "tRNS", alphas, colors->count);
}

/* An image's rows are packed as a PNG's are. */
static void write_pixels(sink *out, const image *picture)
{
    const size_t length = (size_t)(((uint64_t)picture->width * picture->depth + 7) / 8);
    const uint64_t size = (uint64_t)(length + 1) * (uint64_t)picture->height;
    uint8_t *rows = size < INT_MAX / 4 ? malloc((size_t)size) : NULL; /* stb counts in int */
    for (int32_t y = 0; rows && y < picture->height; y++) {
        const uint8_t *row = image_row(picture, y), *above = y ? image_row(picture, y - 1) : NULL;
        uint8_t *filtered = rows + (size_t)y * (length + 1);
        *filtered++ = FILTER_UP;
        for (size_t i = 0; i < length; i++)
            filtered[i] = (uint8_t)(row[i] - (above ? above[i] : 0));
    }
    int packed_size = 0;
    uint8_t *packed = rows ? stbi_zlib_compress(rows, (int)size, &packed_size, QUICKEST) : NULL;
    if (packed)
        write_chunk(out, "IDAT", packed, (size_t)packed_size);
    else
        sink_out_of_memory(out);
    free(packed);
    free(rows);
}

void encode_png(sink *out, const image *picture)
{
    const bool indexed = image_is_indexed(picture);
    const uint8_t header[13] = {BIG_ENDIAN_BYTES(picture->width), BIG_ENDIAN_BYTES(picture->height),
                                indexed ? (uint8_t)picture->depth : 8,
                                indexed ? TYPE_PALETTE : TYPE_RGBA};
    sink_text(out, "\x89PNG\r\n\x1A\n");
    write_chunk(out, "IHDR", header, sizeof header);
    if (indexed) write_palette(out, &picture->palette);
    write_pixels(out, picture);
    write_chunk(out, "IEND", NULL, 0);
}
