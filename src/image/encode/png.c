/* libpng writes the chunks. The pixels are filtered and compressed in strips, which stay in the
 * processor's cache and which threads can share. */
#include <libdeflate.h>
#include <png.h>
#include <zlib.h>

#include "core/threads.h"
#include "image/encode/encode.h"
#include "image/encode/strip.h"

enum { STRIP_BYTES = 1 << 18, STRIPS_AT_ONCE = 32, SAMPLE_ROWS = 64, IDAT_SIZE = 1 << 20 };

typedef struct {
    byte_list compressed;
    uint32_t checksum; /* of the filtered rows */
    size_t size;       /* likewise */
} strip;

/* Owned by the caller of setjmp's function, so that it outlives libpng's longjmp. */
typedef struct {
    sink *out;
    const image *picture;
    png_structp png;
    png_infop info;
    unsigned depth;  /* of a pixel in the file, which may be less than in the image */
    size_t row_size; /* in the file */
    bool subtracts;  /* the row above from each */
    size_t strip_rows, first_strip;
    strip strips[STRIPS_AT_ONCE]; /* from that one on */
    thread_pool *threads;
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

VECTORISED static void subtract_row(uint8_t *restrict row, const uint8_t *restrict above,
                                    size_t size)
{
    for (size_t i = 0; i < size; i++)
        row[i] = (uint8_t)(row[i] - above[i]);
}

/* Each after the byte that names its filter, and after the row above the first, or zeros. They are
 * subtracted from the bottom up, as a row is needed unfiltered by the one below it. */
static void filter_rows(const png_writer *writer, int32_t top, size_t count, uint8_t *lines)
{
    const image *picture = writer->picture;
    const size_t pitch = 1 + writer->row_size;
    if (top == 0) memset(lines, 0, pitch);
    for (int32_t y = max_int(top - 1, 0); y < top + (int32_t)count; y++) {
        uint8_t *line = lines + (size_t)(y - top + 1) * pitch;
        line[0] = writer->subtracts ? PNG_FILTER_VALUE_UP : PNG_FILTER_VALUE_NONE;
        if (y > 0 && y >= top &&
            !memcmp(image_row(picture, y), image_row(picture, y - 1), picture->stride))
            memcpy(line, line - pitch, pitch);
        else
            copy_row(writer, y, line + 1);
    }
    for (size_t i = count; writer->subtracts && i > 0; i--)
        subtract_row(lines + i * pitch + 1, lines + (i - 1) * pitch + 1, writer->row_size);
}

static bool compress_strip(void *shared, size_t index)
{
    png_writer *writer = shared;
    strip *each = &writer->strips[index];
    const size_t pitch = 1 + writer->row_size, height = (size_t)writer->picture->height,
                 top = (writer->first_strip + index) * writer->strip_rows,
                 count = min_size(writer->strip_rows, height - top);
    uint8_t *lines = malloc((count + 1) * pitch);
    if (!lines) return false;
    filter_rows(writer, (int32_t)top, count, lines);
    const bytes rows = {lines + pitch, count * pitch};
    each->size = rows.size;
    each->checksum = libdeflate_adler32(1, rows.data, rows.size);
    const bool ok = deflate_strip(&each->compressed, rows, pitch, top + count == height);
    free(lines);
    return ok;
}

/* The zlib stream's header goes before the first strip, and its checksum after the last. */
static void write_strip(const png_writer *writer, bytes before, const byte_list *data, bytes after)
{
    for (size_t at = 0; at < data->count; at += IDAT_SIZE, before.size = 0) {
        const size_t size = min_size(IDAT_SIZE, data->count - at),
                     ending = at + size == data->count ? after.size : 0;
        png_write_chunk_start(writer->png, (png_const_bytep) "IDAT",
                              (png_uint_32)(before.size + size + ending));
        png_write_chunk_data(writer->png, before.data, before.size);
        png_write_chunk_data(writer->png, data->items + at, size);
        png_write_chunk_data(writer->png, after.data, ending);
        png_write_chunk_end(writer->png);
    }
}

static void write_pixels(png_writer *writer)
{
    static const uint8_t header[] = {0x78, 0x01};
    const size_t total = ((size_t)writer->picture->height - 1) / writer->strip_rows + 1;
    uLong checksum = 1;
    if (total > 1) writer->threads = thread_pool_new(writer->out->context);
    for (size_t i = 0; i < total; i++) {
        strip *each = &writer->strips[i % STRIPS_AT_ONCE];
        writer->first_strip = i;
        if (each == writer->strips && !run_tasks(writer->threads, compress_strip, writer,
                                                 min_size(STRIPS_AT_ONCE, total - i)))
            png_error(writer->png, "out of memory");
        uint8_t ending[4];
        checksum = adler32_combine(checksum, each->checksum, (z_off_t)each->size);
        png_save_uint_32(ending, (png_uint_32)checksum);
        write_strip(writer, (bytes){header, i == 0 ? sizeof header : 0}, &each->compressed,
                    (bytes){ending, i + 1 == total ? sizeof ending : 0});
        free(each->compressed.items);
        *each = (strip){0};
    }
}

static void write_png(png_writer *writer)
{
    if (setjmp(png_jmpbuf(writer->png))) return;
    const image *picture = writer->picture;
    writer->strip_rows = STRIP_BYTES / (1 + writer->row_size) + 1;
    /* Subtracting only adds noise to a very fine maze, and variety to a small one. */
    writer->subtracts =
        !image_is_indexed(picture) ||
        ((size_t)picture->height > 2 * writer->strip_rows && rows_resemble_each_other(picture));
    png_set_write_fn(writer->png, writer->out, on_write, on_flush);
    png_set_user_limits(writer->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    write_header(writer);
    write_pixels(writer);
    write_ending(writer);
}

static unsigned depth_in_file(const image *picture)
{
    enum { DEPTH_RGB = 24 };
    if (picture->depth == DEPTH_BYTE) return depth_for_colors(picture->palette.count);
    return image_is_indexed(picture) || image_has_transparency(picture) ? picture->depth
                                                                        : DEPTH_RGB;
}

void encode_png(sink *out, const image *picture)
{
    png_writer writer = {.out = out, .picture = picture, .depth = depth_in_file(picture)};
    writer.row_size = (size_t)(((uint64_t)picture->width * writer.depth + 7) / 8);
    writer.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, out, on_error, on_warning);
    writer.info = png_create_info_struct(writer.png);
    if (writer.info)
        write_png(&writer);
    else
        sink_out_of_memory(out);
    png_destroy_write_struct(&writer.png, &writer.info);
    thread_pool_free(writer.threads);
    for (size_t i = 0; i < STRIPS_AT_ONCE; i++)
        free(writer.strips[i].compressed.items);
}
