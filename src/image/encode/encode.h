/* One encoder for each picture format. Failures are left in the sink. */
#ifndef IMAGE_ENCODE_ENCODE_H
#define IMAGE_ENCODE_ENCODE_H

#include "core/sink.h"
#include "image/image.h"

typedef void encoder(sink *out, const image *picture);

encoder encode_png, encode_jpeg, encode_bmp, encode_gif, encode_svg;

/* All but the end, so that more can be drawn over it. */
encoder begin_svg_of_picture;
/* A PNG as a data URL. */
encoder encode_data_url;

/* A zlib stream, which a build without codecs cannot write. */
bool can_deflate(void);
void write_deflated(sink *out, const uint8_t *data, size_t size);

#endif
