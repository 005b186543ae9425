/* The one table of the formats that pictures are read from. */
#include "image/decode/decode.h"
#include "image/decode/exif.h"
#include "image/load.h"

enum {
    MOST_BYTES_PER_PIXEL = 18, /* a plain-text PPM of 16-bit samples */
    METADATA_ALLOWANCE = 64 << 20,
};

static const picture_format *const formats[] = {&png_format, &jpeg_format, &bmp_format,
                                                &gif_format, &pnm_format,  &webp_format};

static decoder *decoder_for(bytes head)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->starts(head)) return formats[i]->decode;
    return NULL;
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
    if (status == MAZEIMG_OK)
        status = status_of_allocation(context, turn_upright(&result.picture, result.orientation));
    return hand_over_picture(context, status, &result.picture, picture);
}
