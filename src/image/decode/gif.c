/* The first frame, through giflib. As in a browser, the screen round a smaller frame is clear. */
#include <gif_lib.h>

#include "image/decode/decode.h"

typedef struct {
    mazeimg_context *context;
    bytes unread;
    bool has_run_out;
    GifFileType *gif;
    int clear; /* the transparent index */
} gif_reader;

static int on_read(GifFileType *gif, GifByteType *data, int size)
{
    gif_reader *reader = gif->UserData;
    reader->has_run_out = (size_t)size > reader->unread.size;
    if (reader->has_run_out) return 0;
    memcpy(data, reader->unread.data, (size_t)size);
    reader->unread = bytes_slice(reader->unread, (size_t)size, SIZE_MAX);
    return size;
}

static mazeimg_status explain_error(const gif_reader *reader, int error)
{
    if (error == D_GIF_ERR_NOT_ENOUGH_MEM) return out_of_memory(reader->context);
    if (reader->has_run_out) return cut_off(reader->context, "GIF");
    return damaged(reader->context, "GIF",
                   GifErrorString(error) ? GifErrorString(error) : "no frame");
}

static bool read_extension(gif_reader *reader)
{
    int code = 0;
    GifByteType *block = NULL;
    GraphicsControlBlock control;
    bool ok = DGifGetExtension(reader->gif, &code, &block) == GIF_OK;
    if (ok && block && code == GRAPHICS_EXT_FUNC_CODE &&
        DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK)
        reader->clear = control.TransparentColor;
    while (ok && block)
        ok = DGifGetExtensionNext(reader->gif, &block) == GIF_OK;
    return ok;
}

static bool find_frame(gif_reader *reader)
{
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(reader->gif, &type) == GIF_OK && type == EXTENSION_RECORD_TYPE)
        if (!read_extension(reader)) return false;
    return type == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(reader->gif) == GIF_OK;
}

static rgba color_of(const gif_reader *reader, int index)
{
    const GifFileType *gif = reader->gif;
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    const GifColorType entry =
        map && index < map->ColorCount ? map->Colors[index] : (GifColorType){0, 0, 0};
    return (rgba){entry.Red, entry.Green, entry.Blue, index == reader->clear ? 0 : OPAQUE};
}

/* `row` is as wide as the picture, and clear outside the frame. */
static mazeimg_status read_rows(gif_reader *reader, image *picture, rgba *row, uint8_t *indices)
{
    static const point passes[] = {
        {0, 8}, {4, 8}, {2, 4}, {1, 2}}; /* the first row, and the step */
    const GifImageDesc *frame = &reader->gif->Image;
    for (size_t pass = 0; pass < (frame->Interlace ? COUNT_OF(passes) : 1); pass++) {
        for (int y = passes[pass].x; y < frame->Height;
             y += frame->Interlace ? passes[pass].y : 1) {
            if (DGifGetLine(reader->gif, indices, frame->Width) != GIF_OK)
                return explain_error(reader, reader->gif->Error);
            for (int x = 0; x < frame->Width; x++)
                row[frame->Left + x] = color_of(reader, indices[x]);
            if (!image_put_row(picture, frame->Top + y, row)) return out_of_memory(reader->context);
        }
    }
    return MAZEIMG_OK;
}

static mazeimg_status read_frame(gif_reader *reader, image *picture)
{
    const GifFileType *gif = reader->gif;
    const GifImageDesc *frame = &gif->Image;
    if (frame->Width < 1 || frame->Height < 1) return damaged(reader->context, "GIF", "no pixels");
    const int32_t width = max_int(gif->SWidth, frame->Left + frame->Width),
                  height = max_int(gif->SHeight, frame->Top + frame->Height);
    mazeimg_status status =
        begin_picture(reader->context, picture, (uint64_t)width, (uint64_t)height);
    if (status != MAZEIMG_OK) return status;
    if (frame->Height < height) palette_append(&picture->palette, (rgba){0, 0, 0, 0});
    rgba *row = calloc((size_t)width, sizeof *row + 1);
    status = row ? read_rows(reader, picture, row, (uint8_t *)(row + width))
                 : out_of_memory(reader->context);
    free(row);
    return status;
}

static mazeimg_status decode_gif(mazeimg_context *context, bytes file, decoded *result)
{
    gif_reader reader = {.context = context, .unread = file, .clear = NO_TRANSPARENT_COLOR};
    int error = 0;
    reader.gif = DGifOpen(&reader, on_read, &error);
    if (!reader.gif) return explain_error(&reader, error);
    const mazeimg_status status = find_frame(&reader) ? read_frame(&reader, &result->picture)
                                                      : explain_error(&reader, reader.gif->Error);
    DGifCloseFile(reader.gif, &error);
    return status;
}

static bool starts_as_gif(bytes head)
{
    return bytes_match(head, 0, "GIF8");
}

const picture_format gif_format = {starts_as_gif, decode_gif};
