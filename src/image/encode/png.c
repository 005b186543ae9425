/* libpng writes the chunks. The pixels are compressed by libdeflate, which is faster than zlib but
 * needs them all at once; so libpng also streams those that are too many to copy.
 */
#include <libdeflate.h>
#include <png.h>
#include <zlib.h>

#include "core/memory.h"
#include "image/decode/png_rows.h"
#include "image/encode/encode.h"

/* Bytes of pixels, above which a thorough search for matches takes longer than solving does. */
enum { THOROUGH_LIMIT = 1 << 19 };
enum { THOROUGH_LEVEL = 4, QUICK_LEVEL = 1, SAMPLE_ROWS = 64, IDAT_SIZE = 1 << 20 };

/* Owned by the caller of setjmp's function, so that it outlives libpng's longjmp. */
typedef struct {
    sink *out;
    const image *picture;
    png_structp png;
    png_infop info;
    unsigned depth;  /* of a pixel in the file, which may be less than in the image */
    size_t row_size; /* in the file */
    bool is_runs;    /* once subtracted, so that no other match is worth a search */
    bool subtracts;  /* the row above from each */
    uint8_t *rows, *compressed;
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

static bool most_rows_repeat(const image *picture)
{
    int32_t lead = 0;
    for (int32_t y = 1; y < picture->height; y += 1 + 2 * (y % 3))
        lead += memcmp(image_row(picture, y), image_row(picture, y - 1), picture->stride) ? -1 : 1;
    return lead > 0;
}

static void write_header(const png_writer *writer)
{
    const image *picture = writer->picture;
    const bool indexed = image_is_indexed(picture);
    const int type = indexed                       ? PNG_COLOR_TYPE_PALETTE
                     : writer->depth == DEPTH_RGBA ? PNG_COLOR_TYPE_RGB_ALPHA
                                                   : PNG_COLOR_TYPE_RGB;
    png_set_IHDR(writer->png, writer->info, (png_uint_32)picture->width,
                 (png_uint_32)picture->height, indexed ? (int)writer->depth : 8, type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    if (indexed) set_palette(writer);
    if (picture->pixels_per_metre)
        png_set_pHYs(writer->png, writer->info, picture->pixels_per_metre,
                     picture->pixels_per_metre, PNG_RESOLUTION_METER);
    png_set_benign_errors(writer->png, 1); /* a profile that libpng dislikes is then left out */
    if (picture->profile.count)
        png_set_iCCP(writer->png, writer->info, "ICC profile", PNG_COMPRESSION_TYPE_BASE,
                     picture->profile.items, (png_uint_32)picture->profile.count);
    png_write_info(writer->png, writer->info);
}

static void write_ending(const png_writer *writer)
{
    enum { ENDING_SIZE = 16 }; /* the comment's CRC, and the last chunk */
    static const png_byte key[] = "Comment";
    if (writer->out->is_marked) {
        png_write_chunk_start(writer->png, (png_const_bytep) "tEXt", sizeof key + MARK_LENGTH);
        png_write_chunk_data(writer->png, key, sizeof key);
        const file_mark mark = mark_after(writer->out->checksum, ENDING_SIZE);
        png_write_chunk_data(writer->png, (png_const_bytep)mark.text, MARK_LENGTH);
        png_write_chunk_end(writer->png);
    }
    png_write_chunk(writer->png, (png_const_bytep) "IEND", NULL, 0);
}

static void copy_row(const png_writer *writer, int32_t y, uint8_t *to)
{
    const image *picture = writer->picture;
    const uint8_t *row = image_row(picture, y);
    if (writer->depth == picture->depth)
        memcpy(to, row, writer->row_size);
    else if (image_is_indexed(picture))
        pack_indices(to, row, (size_t)picture->width, writer->depth);
    else
        for (size_t x = 0; x < (size_t)picture->width; x++)
            memcpy(to + 3 * x, row + sizeof(rgba) * x, 3);
}

static void stream_pixels(png_writer *writer)
{
    writer->rows = malloc(writer->row_size);
    if (!writer->rows) png_error(writer->png, "out of memory");
    png_set_filter(writer->png, PNG_FILTER_TYPE_BASE,
                   writer->subtracts ? PNG_FILTER_UP : PNG_FILTER_NONE);
    png_set_compression_strategy(writer->png, writer->subtracts ? Z_RLE : Z_HUFFMAN_ONLY);
    for (int32_t y = 0; y < writer->picture->height; y++) {
        copy_row(writer, y, writer->rows);
        png_write_row(writer->png, writer->rows);
    }
}

VECTORISED static void subtract_row(uint8_t *restrict row, const uint8_t *restrict above,
                                    size_t size)
{
    for (size_t i = 0; i < size; i++)
        row[i] = (uint8_t)(row[i] - above[i]);
}

/* Each after the byte that names its filter; from the bottom up, as a row is needed unfiltered by
 * the one below it. */
static void filter_rows(const png_writer *writer)
{
    const size_t pitch = 1 + writer->row_size;
    for (int32_t y = writer->picture->height; y-- > 0;) {
        uint8_t *line = writer->rows + (size_t)y * pitch;
        line[0] = writer->subtracts ? PNG_FILTER_VALUE_UP : PNG_FILTER_VALUE_NONE;
        const image *picture = writer->picture;
        if (y + 1 < picture->height &&
            !memcmp(image_row(picture, y), image_row(picture, y + 1), picture->stride))
            memcpy(line + 1, line + pitch + 1, writer->row_size);
        else
            copy_row(writer, y, line + 1);
        if (writer->subtracts && y + 1 < writer->picture->height)
            subtract_row(line + pitch + 1, line + 1, writer->row_size);
    }
}

/* These two return the compressed size, or 0 when out of memory. */
static size_t deflate_runs(const png_writer *writer, size_t size, size_t capacity)
{
    enum { WINDOW_BITS = 14, MEMORY_LEVEL = 5 };
    z_stream stream = {.next_in = writer->rows,
                       .avail_in = (uInt)size,
                       .next_out = writer->compressed,
                       .avail_out = (uInt)capacity};
    const bool ok =
        deflateInit2(&stream, QUICK_LEVEL, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL, Z_RLE) == Z_OK &&
        deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return ok ? stream.total_out : 0;
}

static size_t deflate_matches(const png_writer *writer, size_t size, size_t capacity)
{
    struct libdeflate_compressor *compressor =
        libdeflate_alloc_compressor(size <= THOROUGH_LIMIT ? THOROUGH_LEVEL : QUICK_LEVEL);
    size = compressor ? libdeflate_zlib_compress(compressor, writer->rows, size, writer->compressed,
                                                 capacity)
                      : 0;
    libdeflate_free_compressor(compressor);
    return size;
}

static void compress_pixels(png_writer *writer, size_t size)
{
    const size_t capacity =
        writer->is_runs ? deflateBound(NULL, size) : libdeflate_zlib_compress_bound(NULL, size);
    writer->rows = calloc_large(size, 1);
    writer->compressed = malloc(capacity);
    if (!writer->rows || !writer->compressed) png_error(writer->png, "out of memory");
    filter_rows(writer);
    size = (writer->is_runs ? deflate_runs : deflate_matches)(writer, size, capacity);
    if (size == 0) png_error(writer->png, "out of memory");
    for (size_t at = 0; at < size; at += IDAT_SIZE)
        png_write_chunk(writer->png, (png_const_bytep) "IDAT", writer->compressed + at,
                        min_size(IDAT_SIZE, size - at));
}

static void write_png(png_writer *writer, size_t copy_limit)
{
    if (setjmp(png_jmpbuf(writer->png))) return;
    const image *picture = writer->picture;
    const uint64_t size = (uint64_t)(1 + writer->row_size) * (uint64_t)picture->height;
    writer->is_runs = size <= THOROUGH_LIMIT && most_rows_repeat(picture);
    /* Subtracting only adds noise to a very fine maze, and repeats to a small one that is not
     * square. */
    writer->subtracts = writer->is_runs || !image_is_indexed(picture) ||
                        (size > THOROUGH_LIMIT && rows_resemble_each_other(picture));
    png_set_write_fn(writer->png, writer->out, on_write, on_flush);
    png_set_user_limits(writer->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    write_header(writer);
    if (size <= copy_limit)
        compress_pixels(writer, (size_t)size);
    else
        stream_pixels(writer);
    write_ending(writer);
}

static unsigned depth_in_file(const image *picture)
{
    enum { DEPTH_RGB = 24 };
    if (picture->depth == DEPTH_BYTE) return depth_for_colors(picture->palette.count);
    return image_is_indexed(picture) || image_has_transparency(picture) ? picture->depth
                                                                        : DEPTH_RGB;
}

void encode_png_within(sink *out, const image *picture, size_t copy_limit)
{
    png_writer writer = {.out = out, .picture = picture, .depth = depth_in_file(picture)};
    writer.row_size = (size_t)(((uint64_t)picture->width * writer.depth + 7) / 8);
    writer.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, out, on_error, on_warning);
    writer.info = png_create_info_struct(writer.png);
    if (writer.info)
        write_png(&writer, copy_limit);
    else
        sink_out_of_memory(out);
    png_destroy_write_struct(&writer.png, &writer.info);
    free(writer.rows);
    free(writer.compressed);
}

void encode_png(sink *out, const image *picture)
{
    encode_png_within(out, picture, PNG_COPY_LIMIT);
}
