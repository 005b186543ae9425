/* One decoder for each picture format. */
#ifndef IMAGE_DECODE_H
#define IMAGE_DECODE_H

#include "core/source.h"
#include "image/image.h"

/* Starts zeroed. Its owner releases `picture` whether or not decoding succeeds. */
typedef struct {
    image picture;        /* as stored, not yet upright */
    unsigned orientation; /* EXIF's 1..8; 0 if the file has none */
} decoded;

typedef mazeimg_status decoder(mazeimg_context *context, bytes file, decoded *result);

decoder decode_png, decode_jpeg, decode_bmp, decode_gif, decode_pnm, decode_webp;

/* Lets stb_image decode a BMP or GIF that is known to be whole and within the limits. */
mazeimg_status decode_with_stb(mazeimg_context *context, bytes file, const char *format,
                               image *picture);

/* Checks the size against the limit, then makes a one-bit image that deepens as rows come. */
mazeimg_status begin_picture(mazeimg_context *context, image *picture, uint64_t width,
                             uint64_t height);

/* Builds the image from whole rows of RGBA. */
mazeimg_status adopt_colors(mazeimg_context *context, image *picture, const uint8_t *colors,
                            int width, int height);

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
