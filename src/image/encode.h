/* One encoder for each picture format. Failures are left in the sink. */
#ifndef IMAGE_ENCODE_H
#define IMAGE_ENCODE_H

#include "core/sink.h"
#include "image/image.h"

typedef void encoder(sink *out, const image *picture);

encoder encode_png, encode_jpeg, encode_bmp, encode_gif, encode_svg;

/* As encode_png, which copies up to this many bytes of pixels to compress them faster. */
void encode_png_within(sink *out, const image *picture, size_t copy_limit);

mazeimg_status save_picture(mazeimg_context *context, const image *picture, destination to,
                            mazeimg_format format);

/* Replaces AUTO by the format that the path names. Here and below, a NULL path is memory. */
mazeimg_status resolve_format(mazeimg_context *context, const char *path, mazeimg_format *format);

/* Fails with TOO_LARGE. */
mazeimg_status check_format_limit(mazeimg_context *context, const image *picture, const char *path,
                                  mazeimg_format format);

#endif
