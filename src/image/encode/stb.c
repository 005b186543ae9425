/* JPEG and BMP, through stb_image_write. Neither keeps transparency. */
#include <limits.h>

#include "core/source.h"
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

enum { JFIF_END = 20, BMP_SIZE_AT = 2, BMP_PIXELS_AT = 10, BMP_HEADER_END = 54 };

/* stb writes no comments, so an answer's mark is put in after the header. */
typedef struct {
    sink *out;
    size_t header_size; /* 0 if there is no mark to write */
    uint8_t header[BMP_HEADER_END];
    size_t held;
} marking;

static void add_to_field(uint8_t *field, uint32_t more)
{
    const uint32_t sum = bytes_little_endian((bytes){field, 4}, 0, 4) + more;
    for (size_t i = 0; i < 4; i++)
        field[i] = (uint8_t)(sum >> 8 * i);
}

/* A JPEG's comment segment. A BMP may have any bytes before its pixels. */
static void write_marked_header(marking *file)
{
    static const char mark[] = "\xFF\xFE\0\x16" ANSWER_MARK;
    _Static_assert(sizeof mark - 1 == 2 + 0x16, "the segment states its length");
    if (file->header_size == BMP_HEADER_END) {
        add_to_field(file->header + BMP_SIZE_AT, sizeof mark - 1);
        add_to_field(file->header + BMP_PIXELS_AT, sizeof mark - 1);
    }
    sink_write(file->out, file->header, file->header_size);
    sink_write(file->out, mark, sizeof mark - 1);
}

static void on_write(void *user, void *data, int size)
{
    marking *file = user;
    const size_t taken = min_size(file->header_size - file->held, (size_t)size);
    memcpy(file->header + file->held, data, taken);
    file->held += taken;
    if (taken && file->held == file->header_size) write_marked_header(file);
    sink_write(file->out, (const uint8_t *)data + taken, (size_t)size - taken);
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

void encode_jpeg(sink *out, const image *picture)
{
    marking file = {out, .header_size = picture->is_answer ? JFIF_END : 0};
    uint8_t *samples = flatten(out, picture);
    if (samples && !stbi_write_jpg_to_func(on_write, &file, picture->width, picture->height,
                                           CHANNELS, samples, JPEG_QUALITY))
        sink_fail(out, MAZEIMG_CANNOT_WRITE, "the JPEG encoder failed");
    free(samples);
}

void encode_bmp(sink *out, const image *picture)
{
    marking file = {out, .header_size = picture->is_answer ? BMP_HEADER_END : 0};
    uint8_t *samples = flatten(out, picture);
    if (samples && !stbi_write_bmp_to_func(on_write, &file, picture->width, picture->height,
                                           CHANNELS, samples))
        sink_fail(out, MAZEIMG_CANNOT_WRITE, "the BMP encoder failed");
    free(samples);
}
