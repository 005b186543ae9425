/* The one table of the formats that pictures are read from. */
#include "base/documents.h"
#include "image/decode/decode.h"
#include "image/decode/exif.h"
#include "image/load.h"

#define CONVERT "the mazeimg command reads one that is named as a file; otherwise convert it: "

enum {
    MOST_BYTES_PER_PIXEL = 18, /* a plain-text PPM of 16-bit samples */
    METADATA_ALLOWANCE = 64 << 20,
};

static const picture_format *const formats[] = {
    &png_format, &jpeg_format, &bmp_format, &gif_format,
    &pnm_format, &webp_format, &psd_format, &tga_format /* last, as it has no signature */};

static decoder *decoder_for(bytes head)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->starts(head)) return formats[i]->decode;
    return NULL;
}

static const char *const advice[] = {
    [NO_DOCUMENT] = ("this is not a " PICTURE_FORMATS),
    [DOCUMENT_PDF] = "this is a PDF; " CONVERT "pdftoppm -png -r 200 -singlefile FILE.pdf maze",
    [DOCUMENT_SVG] =
        "this is an SVG; " CONVERT "rsvg-convert -b white -w 2000 FILE.svg -o maze.png",
    [DOCUMENT_HEIF] =
        "this is a HEIC or AVIF picture, or a video; " CONVERT "heif-convert FILE maze.png",
    [DOCUMENT_TIFF] = "this is a TIFF; " CONVERT "convert FILE.tiff maze.png",
    [DOCUMENT_GZIP] = "this file is compressed; unpack it with gunzip",
    [DOCUMENT_WEB_PAGE] = "this is a web page; open it and save the picture itself",
};

bool looks_like_picture(bytes head)
{
    return decoder_for(head) || kind_of_document(head.data, head.size) != NO_DOCUMENT;
}

static mazeimg_status refuse(mazeimg_context *context, bytes head)
{
    return FAIL(context, MAZEIMG_BAD_INPUT, "%s",
                head.size ? advice[kind_of_document(head.data, head.size)] : "the file is empty");
}

/* All that we write is RGB, which a profile for grey or for inks does not describe. */
static void attach_profile(decoded *result)
{
    enum { COLOR_SPACE_AT = 16 };
    if (bytes_match((bytes){result->profile.items, result->profile.count}, COLOR_SPACE_AT, "RGB "))
        result->picture.profile = result->profile;
    else
        free(result->profile.items);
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
    attach_profile(&result);
    return hand_over_picture(context, status, &result.picture, picture);
}
