/* stb_image reads a cut-off GIF as a success, so the first frame's blocks are walked first. */
#include "image/decode/decode.h"

enum { SCREEN_END = 13, DESCRIPTOR_SIZE = 10, EXTENSION = 0x21, FRAME = 0x2C };

static size_t color_table_size(uint32_t flags)
{
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

/* The offset after a chain of data blocks; past the file's end if the chain is cut off. */
static size_t skip_blocks(bytes file, size_t at)
{
    while (at < file.size && file.data[at])
        at += 1 + (size_t)file.data[at];
    return at + 1;
}

static mazeimg_status check_first_frame(mazeimg_context *context, bytes file)
{
    size_t at = SCREEN_END + color_table_size(bytes_little_endian(file, 10, 1));
    while (at < file.size && file.data[at] == EXTENSION)
        at = skip_blocks(file, at + 2);
    if (at >= file.size) return cut_off(context, "GIF");
    if (file.data[at] != FRAME) return damaged(context, "GIF", "no frame");
    at += DESCRIPTOR_SIZE + color_table_size(bytes_little_endian(file, at + 9, 1));
    return skip_blocks(file, at + 1) > file.size ? cut_off(context, "GIF") : MAZEIMG_OK;
}

static mazeimg_status decode_gif(mazeimg_context *context, bytes file, decoded *result)
{
    if (file.size < SCREEN_END) return cut_off(context, "GIF");
    mazeimg_status status = check_pixel_limit(context, bytes_little_endian(file, 6, 2),
                                              bytes_little_endian(file, 8, 2));
    if (status == MAZEIMG_OK) status = check_first_frame(context, file);
    if (status == MAZEIMG_OK) status = decode_with_stb(context, file, "GIF", &result->picture);
    return status;
}

static bool starts_as_gif(bytes head)
{
    return bytes_match(head, 0, "GIF8");
}

const picture_format gif_format = {starts_as_gif, decode_gif};
