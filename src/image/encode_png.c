#include <png.h>
#include <zlib.h>

#include "image/encode.h"

/* Above this many bytes of pixels zlib's search for matches takes longer than solving does. */
enum { THOROUGH_COMPRESSION_LIMIT = 1 << 19, SAMPLE_ROWS = 64 };

/* Owned by the caller of setjmp's function, so that it outlives libpng's longjmp. */
typedef struct {
    sink *out;
    const image *picture;
    png_structp png;
    png_infop info;
    unsigned depth;  /* of the file, which may be less than the image's */
    uint8_t *packed; /* one row at that depth */
} png_writer;

static void on_error(png_structp png, png_const_charp cause)
{
    sink_fail(png_get_error_ptr(png),
              strstr(cause, "memory") ? MAZEIMG_NO_MEMORY : MAZEIMG_CANNOT_WRITE, cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp text)
{
    (void)png, (void)text;
}

static void on_write(png_structp png, png_bytep data, size_t size)
{
    sink *out = png_get_io_ptr(png);
    sink_write(out, data, size);
    if (out->status != MAZEIMG_OK) png_longjmp(png, 1);
}

static void on_flush(png_structp png)
{
    (void)png;
}

static void set_palette(const png_writer *writer)
{
    const palette *colors = &writer->picture->palette;
    png_color entries[PALETTE_CAPACITY] = {{0}};
    png_byte alphas[PALETTE_CAPACITY];
    int alpha_count = 0;
    for (unsigned i = 0; i < colors->count; i++) {
        const rgba color = colors->colors[i];
        entries[i] = (png_color){color.r, color.g, color.b};
        alphas[i] = color.a;
        if (color.a != OPAQUE) alpha_count = (int)i + 1;
    }
    png_set_PLTE(writer->png, writer->info, entries, (int)colors->count);
    if (alpha_count) png_set_tRNS(writer->png, writer->info, alphas, alpha_count, NULL);
    png_set_check_for_invalid_index(writer->png, 0); /* a pass over every pixel */
}

static bool rows_resemble_each_other(const image *picture)
{
    size_t same = 0, total = 0;
    for (int32_t y = 1; y < picture->height; y += picture->height / SAMPLE_ROWS + 1) {
        const uint8_t *row = image_row(picture, y), *above = image_row(picture, y - 1);
        for (size_t i = 0; i < picture->stride; i++)
            same += row[i] == above[i];
        total += picture->stride;
    }
    return 2 * same > total;
}

/* A large picture gets run-length coding, after subtracting the row above unless it is a maze so
 * fine that this would only add noise. */
static void choose_compression(const png_writer *writer)
{
    const image *picture = writer->picture;
    const uint64_t pixels = (uint64_t)picture->width * (uint64_t)picture->height;
    if (pixels * writer->depth / 8 <= THOROUGH_COMPRESSION_LIMIT) return;
    const bool subtract = !image_is_indexed(picture) || rows_resemble_each_other(picture);
    png_set_filter(writer->png, PNG_FILTER_TYPE_BASE, subtract ? PNG_FILTER_UP : PNG_FILTER_NONE);
    png_set_compression_strategy(writer->png, subtract ? Z_RLE : Z_HUFFMAN_ONLY);
}

static void write_header(const png_writer *writer)
{
    const image *picture = writer->picture;
    const bool indexed = image_is_indexed(picture);
    const int type = indexed                           ? PNG_COLOR_TYPE_PALETTE
                     : image_has_transparency(picture) ? PNG_COLOR_TYPE_RGB_ALPHA
                                                       : PNG_COLOR_TYPE_RGB;
    png_set_IHDR(writer->png, writer->info, (png_uint_32)picture->width,
                 (png_uint_32)picture->height, indexed ? (int)writer->depth : 8, type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    if (indexed) set_palette(writer);
    if (picture->pixels_per_metre)
        png_set_pHYs(writer->png, writer->info, picture->pixels_per_metre,
                     picture->pixels_per_metre, PNG_RESOLUTION_METER);
    choose_compression(writer);
    png_write_info(writer->png, writer->info);
    if (type == PNG_COLOR_TYPE_RGB) png_set_filler(writer->png, 0, PNG_FILLER_AFTER);
}

static void write_rows(const png_writer *writer)
{
    const image *picture = writer->picture;
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *row = image_row(picture, y);
        if (writer->depth != picture->depth) {
            pack_indices(writer->packed, row, (size_t)picture->width, writer->depth);
            row = writer->packed;
        }
        png_write_row(writer->png, row);
    }
}

static void write_png(const png_writer *writer)
{
    if (setjmp(png_jmpbuf(writer->png))) return;
    png_set_write_fn(writer->png, writer->out, on_write, on_flush);
    png_set_user_limits(writer->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    write_header(writer);
    write_rows(writer);
    png_write_end(writer->png, NULL);
}

void encode_png(sink *out, const image *picture)
{
    png_writer writer = {.out = out, .picture = picture, .depth = picture->depth};
    if (picture->depth == DEPTH_BYTE) writer.depth = depth_for_colors(picture->palette.count);
    writer.packed = malloc(picture->stride);
    writer.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, out, on_error, on_warning);
    writer.info = png_create_info_struct(writer.png);
    if (writer.info && writer.packed)
        write_png(&writer);
    else
        sink_out_of_memory(out);
    png_destroy_write_struct(&writer.png, &writer.info);
    free(writer.packed);
}
