#include "image/load.h"

#include <ctype.h>

#include "image/decode.h"
#include "image/exif.h"

enum {
    MOST_BYTES_PER_PIXEL = 18, /* a plain-text PPM of 16-bit samples */
    METADATA_ALLOWANCE = 64 << 20,
};

static bool is_pnm(bytes head)
{
    return head.size > 2 && head.data[0] == 'P' && head.data[1] >= '1' && head.data[1] <= '6' &&
           (isspace(head.data[2]) || head.data[2] == '#');
}

static decoder *decoder_for(bytes head)
{
    if (bytes_match(head, 0, "\x89PNG")) return decode_png;
    if (bytes_match(head, 0, "\xFF\xD8\xFF")) return decode_jpeg;
    if (bytes_match(head, 0, "GIF8")) return decode_gif;
    if (bytes_match(head, 0, "BM")) return decode_bmp;
    if (bytes_match(head, 0, "RIFF") && bytes_match(head, 8, "WEBP")) return decode_webp;
    return is_pnm(head) ? decode_pnm : NULL;
}

static bool contains(bytes head, const char *text)
{
    for (size_t at = 0; at < head.size; at++)
        if (bytes_match(head, at, text)) return true;
    return false;
}

/* For formats that people have mazes in and we do not read. */
static const char *conversion_advice(bytes head)
{
    if (bytes_match(head, 0, "%PDF"))
        return "this is a PDF; convert it first: pdftoppm -png -r 200 -singlefile FILE.pdf maze";
    if (contains(head, "<html") || contains(head, "<!DOCTYPE html"))
        return "this is a web page; open it and save the picture itself";
    if (contains(head, "<svg"))
        return "this is an SVG; convert it first: "
               "rsvg-convert -b white -w 2000 FILE.svg -o maze.png";
    if (bytes_match(head, 4, "ftyp"))
        return "this is a HEIC or AVIF picture, or a video; convert it first: "
               "heif-convert FILE maze.png";
    if (bytes_match(head, 0, "II*") || bytes_big_endian(head, 0, 4) == 0x4D4D002A)
        return "this is a TIFF; convert it first: convert FILE.tiff maze.png";
    return NULL;
}

bool looks_like_picture(bytes head)
{
    return decoder_for(head) || conversion_advice(head);
}

static mazeimg_status refuse(mazeimg_context *context, bytes head)
{
    const char *advice = head.size ? conversion_advice(head) : "the file is empty";
    return FAIL(context, MAZEIMG_BAD_INPUT, "%s",
                advice ? advice : "this is not a PNG, JPEG, BMP, GIF, PNM or WebP picture");
}

mazeimg_status load_picture(mazeimg_context *context, source *input, image **picture)
{
    *picture = NULL;
    decoder *decode = decoder_for(source_bytes(input));
    if (!decode) return refuse(context, source_bytes(input));
    decoded result = {0};
    mazeimg_status status = source_read_all(
        context, input, max_pixels(context) * MOST_BYTES_PER_PIXEL + METADATA_ALLOWANCE);
    if (status == MAZEIMG_OK) status = decode(context, source_bytes(input), &result);
    if (status == MAZEIMG_OK && turn_upright(&result.picture, result.orientation))
        *picture = malloc(sizeof **picture);
    if (!*picture) {
        image_release(&result.picture);
        return status == MAZEIMG_OK ? out_of_memory(context) : status;
    }
    **picture = result.picture;
    return MAZEIMG_OK;
}

static mazeimg_status load(mazeimg_context *context, provenance from, image **picture)
{
    *picture = NULL;
    source input;
    mazeimg_status status = source_open(context, &input, from);
    if (status == MAZEIMG_OK) status = load_picture(context, &input, picture);
    blame(context, status, input.name);
    source_close(&input);
    return status;
}

mazeimg_status mazeimg_picture_load(mazeimg_context *context, const char *path,
                                    mazeimg_picture **picture)
{
    return load(context, (provenance){.path = path}, picture);
}

mazeimg_status mazeimg_picture_load_memory(mazeimg_context *context, const void *data, size_t size,
                                           mazeimg_picture **picture)
{
    return load(context, (provenance){.memory = {data, size}}, picture);
}
