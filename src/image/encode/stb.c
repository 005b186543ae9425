/* JPEG and BMP, through stb_image_write. Neither keeps transparency. */
#include <limits.h>

#include "image/encode/encode.h"

#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#endif
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

enum {
    CHANNELS = 3,
    JPEG_QUALITY = 92, /* at 90 and below colour has half the resolution, which smears the route */
};

/* Where stb's files have what is amended here. */
enum { JFIF_UNIT_AT = 13, JFIF_END = 20, BMP_SIZE_AT = 2, BMP_DENSITY_AT = 38 };

static void on_write(void *out, void *data, int size)
{
    sink_write(out, data, (size_t)size);
}

static void set_little_endian(uint8_t *field, uint32_t value)
{
    for (size_t i = 0; i < 4; i++)
        field[i] = (uint8_t)(value >> 8 * i);
}

/* RGB as the picture looks on its paper; NULL after a failure. */
static uint8_t *flatten(sink *out, const image *picture)
{
    const uint64_t size = (uint64_t)picture->width * (uint64_t)picture->height * CHANNELS;
    if (size + (uint64_t)picture->height * CHANNELS > INT_MAX / 2) { /* stb counts in int */
        sink_fail(out, MAZEIMG_TOO_LARGE, "the picture is too large for JPEG and BMP; use PNG");
        return NULL;
    }
    uint8_t *samples = malloc((size_t)size);
    if (!samples) {
        sink_out_of_memory(out);
        return NULL;
    }
    const rgba paper = image_paper(picture);
    uint8_t *next = samples;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++, next += CHANNELS) {
            const rgba color = rgba_over(image_color(picture, x, y), paper);
            memcpy(next, &color, CHANNELS);
        }
    }
    return samples;
}

/* stb writes no metadata, so its file is collected and then amended. It is empty after a failure.
 */
static byte_list encode_plainly(sink *out, const image *picture, bool is_jpeg)
{
    sink plain = {.context = out->context};
    const int width = picture->width, height = picture->height;
    uint8_t *samples = flatten(out, picture);
    if (samples &&
        !(is_jpeg ? stbi_write_jpg_to_func(on_write, &plain, width, height, CHANNELS, samples,
                                           JPEG_QUALITY)
                  : stbi_write_bmp_to_func(on_write, &plain, width, height, CHANNELS, samples)))
        sink_fail(out, MAZEIMG_CANNOT_WRITE, "the encoder failed");
    free(samples);
    if (out->status == MAZEIMG_OK) out->status = plain.status;
    if (out->status == MAZEIMG_OK) return plain.memory;
    free(plain.memory.items);
    return (byte_list){0};
}

static void begin_segment(sink *out, uint8_t kind, size_t size)
{
    sink_write(out, (uint8_t[]){0xFF, kind, (uint8_t)((size + 2) >> 8), (uint8_t)(size + 2)}, 4);
}

/* In numbered pieces, as the ICC's specification has it. */
static void write_jpeg_profile(sink *out, const byte_list *profile)
{
    enum { APP2 = 0xE2, PIECE_SIZE = 65519 };
    static const char label[] = "ICC_PROFILE";
    const size_t pieces = (profile->count + PIECE_SIZE - 1) / PIECE_SIZE;
    for (size_t i = 0; i < pieces && pieces <= UINT8_MAX; i++) {
        const size_t size = min_size(PIECE_SIZE, profile->count - i * PIECE_SIZE);
        begin_segment(out, APP2, sizeof label + 2 + size);
        sink_write(out, label, sizeof label);
        sink_write(out, (uint8_t[]){(uint8_t)(i + 1), (uint8_t)pieces}, 2);
        sink_write(out, profile->items + i * PIECE_SIZE, size);
    }
}

void encode_jpeg(sink *out, const image *picture)
{
    enum { PER_INCH = 1, COMMENT = 0xFE };
    static const char ending[] = "\xFF\xD9";
    const byte_list file = encode_plainly(out, picture, true);
    if (!file.items) return;
    const long dpi = lround(picture->pixels_per_metre * 0.0254);
    const uint8_t high = (uint8_t)(dpi >> 8), low = (uint8_t)dpi;
    if (dpi > 0 && dpi <= UINT16_MAX)
        memcpy(file.items + JFIF_UNIT_AT, (uint8_t[]){PER_INCH, high, low, high, low}, 5);
    sink_write(out, file.items, JFIF_END);
    write_jpeg_profile(out, &picture->profile);
    sink_write(out, file.items + JFIF_END, file.count - JFIF_END - strlen(ending));
    if (out->is_marked) begin_segment(out, COMMENT, MARK_LENGTH);
    sink_end_with_mark(out, "", "", ending);
    free(file.items);
}

/* A BMP has no comments, but may have any bytes after its pixels. */
void encode_bmp(sink *out, const image *picture)
{
    const byte_list file = encode_plainly(out, picture, false);
    if (!file.items) return;
    set_little_endian(file.items + BMP_SIZE_AT,
                      (uint32_t)file.count + (out->is_marked ? MARK_LENGTH : 0));
    set_little_endian(file.items + BMP_DENSITY_AT, picture->pixels_per_metre);
    set_little_endian(file.items + BMP_DENSITY_AT + 4, picture->pixels_per_metre);
    sink_write(out, file.items, file.count);
    sink_end_with_mark(out, "", "", "");
    free(file.items);
}
