#include <png.h>

#include "image/decode/decode.h"
#include "image/decode/exif.h"
#include "image/decode/png_rows.h"

/* All that must outlive libpng's longjmp is here, in a struct that the caller of setjmp's function
 * owns: that function's own locals would be indeterminate. */
typedef struct {
    mazeimg_context *context;
    mazeimg_status status;
    bytes file, unread;
    png_structp png;
    png_infop info;
    decoded *result;
    bool indexed;                      /* rows hold indices into `colors` rather than RGBA */
    rgba colors[PALETTE_CAPACITY];     /* by the file's index */
    uint8_t indices[PALETTE_CAPACITY]; /* the image's index for each of the file's */
    bool interned[PALETTE_CAPACITY];
    uint8_t *rows;
    png_rows inflated;
    bool has_all_rows;
} png_reader;

static void on_error(png_structp png, png_const_charp cause)
{
    png_reader *reader = png_get_error_ptr(png);
    if (reader->status == MAZEIMG_OK)
        reader->status = strstr(cause, "memory") ? out_of_memory(reader->context)
                         : strstr(cause, "unhandled critical")
                             ? not_read(reader->context, "PNG")
                             : damaged(reader->context, "PNG", cause);
    png_longjmp(png, 1);
}

/* Warnings concern colour profiles and text, and the pixels are sound without either. */
static void on_warning(png_structp png, png_const_charp text)
{
    (void)png, (void)text;
}

static void require(png_reader *reader, mazeimg_status status)
{
    reader->status = status;
    if (status != MAZEIMG_OK) png_longjmp(reader->png, 1);
}

static void on_read(png_structp png, png_bytep data, size_t size)
{
    png_reader *reader = png_get_io_ptr(png);
    if (size > reader->unread.size && reader->has_all_rows) png_longjmp(png, 1);
    if (size > reader->unread.size) require(reader, cut_off(reader->context, "PNG"));
    memcpy(data, reader->unread.data, size);
    reader->unread = bytes_slice(reader->unread, size, SIZE_MAX);
}

/* Grey of up to eight bits is read as a palette too. An index past the palette is black. */
static void read_colors(png_reader *reader)
{
    png_colorp entries = NULL;
    png_bytep alphas = NULL;
    png_color_16p clear = NULL;
    int entry_count = 0, alpha_count = 0;
    png_get_PLTE(reader->png, reader->info, &entries, &entry_count);
    png_get_tRNS(reader->png, reader->info, &alphas, &alpha_count, &clear);
    const bool grey = png_get_color_type(reader->png, reader->info) == PNG_COLOR_TYPE_GRAY;
    const int last = (1 << png_get_bit_depth(reader->png, reader->info)) - 1;
    for (int i = 0; i <= last; i++) {
        rgba color = rgba_grey((uint8_t)(grey ? i * UINT8_MAX / last : 0));
        if (grey && clear && clear->gray == i) color.a = 0;
        if (!grey && i < entry_count)
            color = (rgba){entries[i].red, entries[i].green, entries[i].blue,
                           alphas && i < alpha_count ? alphas[i] : OPAQUE};
        reader->colors[i] = color;
        if (last == 1) palette_append(&reader->result->picture.palette, color); /* kept as it is */
    }
}

static bool put_indexed_row(png_reader *reader, int32_t y, uint8_t *row)
{
    image *picture = &reader->result->picture;
    const size_t width = (size_t)picture->width;
    for (size_t x = 0; x < width; x++) {
        const uint8_t theirs = row[x];
        if (!reader->interned[theirs]) {
            if (!image_intern(picture, reader->colors[theirs], &reader->indices[theirs]))
                return false;
            reader->interned[theirs] = true;
        }
        row[x] = reader->indices[theirs];
    }
    pack_indices(image_row(picture, y), row, width, picture->depth);
    return true;
}

/* One-bit rows are already in the image's own layout. */
static void read_rows_in_place(png_reader *reader, int passes)
{
    image *picture = &reader->result->picture;
    for (int pass = 0; pass < passes; pass++)
        for (int32_t y = 0; y < picture->height; y++)
            png_read_row(reader->png, image_row(picture, y), NULL);
}

/* Only an interlaced file needs all its rows at once. */
static void stream_rows(png_reader *reader, int passes)
{
    image *picture = &reader->result->picture;
    const size_t row_size = png_get_rowbytes(reader->png, reader->info);
    reader->rows = calloc(passes > 1 ? (size_t)picture->height : 1, row_size);
    require(reader, status_of_allocation(reader->context, reader->rows != NULL));
    for (int pass = 1; pass <= passes; pass++) {
        for (int32_t y = 0; y < picture->height; y++) {
            uint8_t *row = reader->rows + (passes > 1 ? (size_t)y * row_size : 0);
            png_read_row(reader->png, row, NULL);
            if (pass < passes) continue;
            const bool stored = reader->indexed ? put_indexed_row(reader, y, row)
                                                : image_put_row(picture, y, (const rgba *)row);
            require(reader, status_of_allocation(reader->context, stored));
        }
    }
}

static bool put_inflated_row(png_reader *reader, int32_t y)
{
    image *picture = &reader->result->picture;
    const png_rows *rows = &reader->inflated;
    const uint8_t *row = png_row(rows, (size_t)y);
    if (png_get_bit_depth(reader->png, reader->info) == 1) {
        memcpy(image_row(picture, y), row, rows->size);
    } else if (y > 0 && memcmp(row, png_row(rows, (size_t)y - 1), rows->size) == 0) {
        memcpy(image_row(picture, y), image_row(picture, y - 1), picture->stride);
    } else if (reader->indexed) {
        return put_indexed_row(reader, y, memcpy(reader->rows, row, rows->size));
    } else {
        rgba *colors = (rgba *)reader->rows;
        for (int32_t x = 0; x < picture->width; x++, row += rows->pixel_size)
            colors[x] = (rgba){row[0], row[1], row[2], rows->pixel_size == 4 ? row[3] : OPAQUE};
        return image_put_row(picture, y, colors);
    }
    return true;
}

/* Returns false if libpng must read the pixels. */
static bool take_short_cut(png_reader *reader)
{
    png_structp png = reader->png;
    png_infop info = reader->info;
    const int depth = png_get_bit_depth(png, info);
    const image *picture = &reader->result->picture;
    png_rows *rows = &reader->inflated;
    *rows = (png_rows){(size_t)picture->height, png_get_rowbytes(png, info),
                       png_get_channels(png, info), NULL};
    const bool is_plain = reader->indexed ? depth == 1 || depth == DEPTH_BYTE
                                          : depth == DEPTH_BYTE && rows->pixel_size >= 3 &&
                                                !png_get_valid(png, info, PNG_INFO_tRNS);
    if (!is_plain || png_get_interlace_type(png, info) != PNG_INTERLACE_NONE ||
        !inflate_png_rows(reader->file, rows))
        return false;
    reader->rows = malloc((size_t)picture->width * DEPTH_RGBA / 8);
    bool ok = reader->rows != NULL;
    for (int32_t y = 0; ok && y < picture->height; y++)
        ok = put_inflated_row(reader, y);
    require(reader, status_of_allocation(reader->context, ok));
    return true;
}

static void read_pixels(png_reader *reader)
{
    png_structp png = reader->png;
    const int type = png_get_color_type(png, reader->info);
    const int depth = png_get_bit_depth(png, reader->info);
    reader->indexed = type == PNG_COLOR_TYPE_PALETTE || (type == PNG_COLOR_TYPE_GRAY && depth <= 8);
    if (reader->indexed) read_colors(reader);
    if (take_short_cut(reader)) return;
    if (reader->indexed) {
        if (depth > 1) png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, OPAQUE, PNG_FILLER_AFTER);
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);
    (depth == 1 ? read_rows_in_place : stream_rows)(reader, passes);
    reader->has_all_rows = true;
    png_read_end(png, reader->info); /* EXIF may follow the pixels; the end chunk may be missing */
}

static void read_file(png_reader *reader)
{
    png_structp png = reader->png;
    png_infop info = reader->info;
    if (setjmp(png_jmpbuf(png))) return;
    png_set_read_fn(png, reader, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* we limit the area instead */
    png_read_info(png, info);
    image *picture = &reader->result->picture;
    require(reader, begin_picture(reader->context, picture, png_get_image_width(png, info),
                                  png_get_image_height(png, info)));
    read_pixels(reader);
}

static bool read_metadata(const png_reader *reader)
{
    png_structp png = reader->png;
    png_infop info = reader->info;
    reader->result->picture.pixels_per_metre = png_get_pixels_per_meter(png, info);
    png_bytep exif = NULL;
    png_uint_32 exif_size = 0;
    if (png_get_eXIf_1(png, info, &exif_size, &exif))
        reader->result->orientation = exif_orientation((bytes){exif, exif_size});
    png_bytep profile = NULL;
    png_uint_32 profile_size = 0;
    return !png_get_iCCP(png, info, &(png_charp){NULL}, &(int){0}, &profile, &profile_size) ||
           byte_list_append(&reader->result->profile, profile, profile_size);
}

static mazeimg_status decode_png(mazeimg_context *context, bytes file, decoded *result)
{
    png_reader reader = {.context = context, .file = file, .unread = file, .result = result};
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    reader.info = png_create_info_struct(reader.png);
    if (reader.info)
        read_file(&reader);
    else
        reader.status = out_of_memory(context);
    if (reader.status == MAZEIMG_OK)
        reader.status = status_of_allocation(context, read_metadata(&reader));
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.rows);
    free(reader.inflated.lines);
    return reader.status;
}

static bool starts_as_png(bytes head)
{
    return bytes_match(head, 0, "\x89PNG");
}

const picture_format png_format = {starts_as_png, decode_png};
