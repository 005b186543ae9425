#include <gif_lib.h>

#include "image/encode.h"
#include "image/quantize.h"

static int on_write(GifFileType *gif, const GifByteType *data, int size)
{
    sink *out = gif->UserData;
    sink_write(out, data, (size_t)size);
    return out->status == MAZEIMG_OK ? size : 0;
}

static bool put_screen(GifFileType *gif, const image *picture)
{
    GifColorType entries[PALETTE_CAPACITY] = {{0}};
    for (unsigned i = 0; i < picture->palette.count; i++) {
        const rgba color = picture->palette.colors[i];
        entries[i] = (GifColorType){color.r, color.g, color.b};
    }
    const int bits = GifBitSize((int)picture->palette.count);
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = entries};
    return EGifPutScreenDesc(gif, picture->width, picture->height, 8, 0, &map) == GIF_OK;
}

/* giflib writes to the rows that it is given, so the picture must be a scratch copy. */
static bool put_frame(GifFileType *gif, image *scratch)
{
    bool written =
        EGifPutImageDesc(gif, 0, 0, scratch->width, scratch->height, false, NULL) == GIF_OK;
    for (int32_t y = 0; written && y < scratch->height; y++)
        written = EGifPutLine(gif, image_row(scratch, y), scratch->width) == GIF_OK;
    return written;
}

void encode_gif(sink *out, const image *picture)
{
    image indexed;
    int error = 0;
    GifFileType *gif = quantize(&indexed, picture) ? EGifOpen(out, on_write, &error) : NULL;
    /* The sink has noted any failed write, and all else that can fail here is an allocation. */
    if (!gif || !put_screen(gif, &indexed) || !put_frame(gif, &indexed)) sink_out_of_memory(out);
    if (gif) EGifCloseFile(gif, &error);
    image_release(&indexed);
}
