/* Stands in for the decoders, giflib, libdeflate and Jansson, where the host decodes pictures. */
#include "image/encode/encode.h"
#include "image/encode/gif.h"
#include "image/load.h"
#include "maze/file/maze_file.h"

#define NO_CODECS "this build of the library has no codecs for that; pass pixels instead"

bool looks_like_picture(bytes head)
{
    (void)head;
    return false;
}

mazeimg_status load_picture(mazeimg_context *context, source *input, image **picture)
{
    (void)input;
    *picture = NULL;
    return FAIL(context, MAZEIMG_BAD_INPUT, NO_CODECS);
}

mazeimg_status parse_maze_json(mazeimg_context *context, span text, maze **board)
{
    (void)text, (void)board;
    return FAIL(context, MAZEIMG_BAD_INPUT, "this build of the library reads no JSON");
}

void encode_gif(sink *out, const image *picture)
{
    (void)picture;
    sink_fail(out, MAZEIMG_BAD_ARGUMENT, NO_CODECS);
}

bool can_deflate(void)
{
    return false;
}

void write_deflated(sink *out, const uint8_t *data, size_t size)
{
    (void)data, (void)size;
    sink_fail(out, MAZEIMG_BAD_ARGUMENT, NO_CODECS);
}

void gif_open(gif_writer *gif, sink *out, const image *canvas, gif_kind kind)
{
    *gif = (gif_writer){.out = out, .kind = kind};
    encode_gif(out, canvas);
}

void gif_add_frame(gif_writer *gif, const image *canvas, rect changed, int centiseconds)
{
    (void)gif, (void)canvas, (void)changed, (void)centiseconds;
}

void gif_close(gif_writer *gif)
{
    (void)gif;
}
