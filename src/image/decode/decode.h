/* One decoder for each picture format. */
#ifndef IMAGE_DECODE_DECODE_H
#define IMAGE_DECODE_DECODE_H

#include "core/source.h"
#include "image/pixels.h"

/* Starts zeroed. Its owner releases `picture` and `profile` whether or not decoding succeeds. */
typedef struct {
    image picture;        /* as stored, not yet upright */
    unsigned orientation; /* EXIF's 1..8; 0 if the file has none */
    byte_list profile;    /* ICC, of any kind */
} decoded;

typedef mazeimg_status decoder(mazeimg_context *context, bytes file, decoded *result);

typedef struct {
    bool (*starts)(bytes head); /* whether a file starts as one of this format does */
    decoder *decode;
} picture_format;

extern const picture_format png_format, jpeg_format, bmp_format, gif_format, pnm_format,
    webp_format, psd_format, tga_format;

/* For a file that may well be sound. */
static inline mazeimg_status not_read(mazeimg_context *context, const char *format)
{
    return FAIL(context, MAZEIMG_BAD_INPUT, "this rare kind of %s is not read; save it as PNG",
                format);
}

static inline mazeimg_status cut_off(mazeimg_context *context, const char *format)
{
    return FAIL(context, MAZEIMG_BAD_INPUT, "the %s file is cut off; download or save it again",
                format);
}

static inline mazeimg_status damaged(mazeimg_context *context, const char *format,
                                     const char *cause)
{
    return FAIL(context, MAZEIMG_BAD_INPUT,
                "the %s file is damaged (%s); download or save it again", format, cause);
}

#endif
