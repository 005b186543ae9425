/* Through libjpeg-turbo, which writes RGBA itself. */
#include <setjmp.h>
#include <stdio.h>

#include "image/decode/decode.h"
#include "image/decode/exif.h"

#include <jpeglib.h>

#include <jerror.h>

/* Real files have about ten. Each is a pass over the picture, and takes only a few bytes to ask
 * for. */
enum { MOST_SCANS = 500 };
enum { EXIF_SEGMENT = JPEG_APP0 + 1, PROFILE_SEGMENT = JPEG_APP0 + 2, LONGEST_SEGMENT = 0xFFFF };

/* Owned by the caller of setjmp's function, so that it outlives the longjmp. */
typedef struct {
    mazeimg_context *context;
    mazeimg_status status;
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    rgba *row;
    bool has_run_out;
} jpeg_reader;

static void require(jpeg_reader *reader, mazeimg_status status)
{
    reader->status = status;
    if (status != MAZEIMG_OK) longjmp(reader->escape, 1);
}

static mazeimg_status explain_error(jpeg_reader *reader)
{
    char cause[JMSG_LENGTH_MAX];
    if (reader->has_run_out && reader->errors.msg_code != JERR_OUT_OF_MEMORY)
        return cut_off(reader->context, "JPEG");
    switch (reader->errors.msg_code) {
    case JERR_OUT_OF_MEMORY: return out_of_memory(reader->context);
    case JERR_IMAGE_TOO_BIG:
        return FAIL(reader->context, MAZEIMG_TOO_LARGE, "a JPEG may have %ld pixels a side",
                    JPEG_MAX_DIMENSION);
    case JERR_BAD_PRECISION:
    case JERR_SOF_UNSUPPORTED:
    case JERR_EMPTY_IMAGE: /* its height follows its pixels */
    case JERR_CONVERSION_NOTIMPL:
    case JERR_FRACT_SAMPLE_NOTIMPL:
    case JERR_NOT_COMPILED: return not_read(reader->context, "JPEG");
    default:
        reader->errors.format_message((j_common_ptr)&reader->jpeg, cause);
        return damaged(reader->context, "JPEG", cause);
    }
}

static void on_error(j_common_ptr jpeg)
{
    require(jpeg->client_data, explain_error(jpeg->client_data));
}

/* A negative level is a warning, after most of which libjpeg would make up the missing pixels.
 * A file may lack only its end marker, so running out is no fault until pixels are missed. */
static void on_message(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    ((jpeg_reader *)jpeg->client_data)->has_run_out |= code == JWRN_JPEG_EOF;
    if (level < 0 && code != JWRN_JPEG_EOF && code != JWRN_EXTRANEOUS_DATA &&
        code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL &&
        code != JWRN_BOGUS_PROGRESSION && code != JWRN_BOGUS_ICC)
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg)
{
    jpeg_reader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number > MOST_SCANS)
        require(reader, damaged(reader->context, "JPEG", "too many scans"));
}

static uint32_t pixels_per_metre(const struct jpeg_decompress_struct *jpeg)
{
    enum { PER_INCH = 1, PER_CENTIMETRE = 2 };
    const uint32_t density = jpeg->X_density == jpeg->Y_density ? jpeg->X_density : 0;
    if (jpeg->density_unit == PER_INCH) return (density * 10000 + 127) / 254;
    return jpeg->density_unit == PER_CENTIMETRE ? density * 100 : 0;
}

/* Print files hold four inks, each as the light that it lets through. */
static void mix_inks(rgba *row, size_t count)
{
    for (rgba *each = row; each < row + count; each++)
        *each = (rgba){(uint8_t)((each->r * each->a + OPAQUE / 2) / OPAQUE),
                       (uint8_t)((each->g * each->a + OPAQUE / 2) / OPAQUE),
                       (uint8_t)((each->b * each->a + OPAQUE / 2) / OPAQUE), OPAQUE};
}

/* libjpeg does not miss a scan that never began, nor anything under arithmetic coding. */
static bool has_all_scans(const struct jpeg_decompress_struct *jpeg)
{
    for (int i = 0; i < jpeg->num_components; i++) {
        if (!jpeg->comp_info[i].quant_table) return false;
        for (int k = 0; jpeg->progressive_mode && k < DCTSIZE2; k++)
            if (jpeg->coef_bits[i][k] != 0) return false;
    }
    return !jpeg->arith_code;
}

static void read_rows(jpeg_reader *reader, image *picture)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (jpeg->out_color_space != JCS_CMYK) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    reader->row = calloc(jpeg->output_width, sizeof *reader->row);
    bool stored = reader->row != NULL;
    for (int32_t y = 0; stored && y < picture->height; y++) {
        jpeg_read_scanlines(jpeg, (JSAMPROW[]){(JSAMPROW)reader->row}, 1);
        if (jpeg->out_color_space == JCS_CMYK) mix_inks(reader->row, jpeg->output_width);
        stored = image_put_row(picture, y, reader->row);
    }
    require(reader, status_of_allocation(reader->context, stored));
    if (reader->has_run_out && !has_all_scans(jpeg))
        require(reader, cut_off(reader->context, "JPEG"));
    jpeg_finish_decompress(jpeg);
}

static void read_profile(jpeg_reader *reader, byte_list *profile)
{
    unsigned size = 0;
    if (jpeg_read_icc_profile(&reader->jpeg, &profile->items, &size))
        profile->count = profile->capacity = size;
}

static void read_file(jpeg_reader *reader, bytes file, decoded *result)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->escape)) return;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, file.data, file.size);
    jpeg_save_markers(jpeg, EXIF_SEGMENT, LONGEST_SEGMENT);
    jpeg_save_markers(jpeg, PROFILE_SEGMENT, LONGEST_SEGMENT);
    jpeg_read_header(jpeg, TRUE);
    read_profile(reader, &result->profile);
    require(reader, begin_picture(reader->context, &result->picture, jpeg->image_width,
                                  jpeg->image_height));
    uint32_t *density = &result->picture.pixels_per_metre;
    *density = pixels_per_metre(jpeg);
    for (jpeg_saved_marker_ptr each = jpeg->marker_list; each; each = each->next) {
        const bytes exif = {each->data, each->data_length};
        if (!result->orientation) result->orientation = exif_orientation(exif);
        if (!*density) *density = exif_pixels_per_metre(exif);
    }
    read_rows(reader, &result->picture);
}

static mazeimg_status decode_jpeg(mazeimg_context *context, bytes file, decoded *result)
{
    jpeg_reader reader = {.context = context, .progress = {.progress_monitor = on_progress}};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.jpeg.client_data = &reader;
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    read_file(&reader, file, result);
    jpeg_destroy_decompress(&reader.jpeg);
    free(reader.row);
    return reader.status;
}

static bool starts_as_jpeg(bytes head)
{
    return bytes_match(head, 0, "\xFF\xD8\xFF");
}

const picture_format jpeg_format = {starts_as_jpeg, decode_jpeg};
