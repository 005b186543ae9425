#include "image/encode/gif.h"

#include <gif_lib.h>

#include "image/encode/encode.h"
#include "image/quantize.h"

static int on_write(GifFileType *file, const GifByteType *data, int size)
{
    sink *out = file->UserData;
    sink_write(out, data, (size_t)size);
    return out->status == MAZEIMG_OK ? size : 0;
}

/* The sink has noted any failed write, and all else that can fail is an allocation. */
static void note_result(gif_writer *gif, bool succeeded)
{
    if (!succeeded) sink_out_of_memory(gif->out);
}

static bool put_screen(const gif_writer *gif, const image *canvas)
{
    GifColorType entries[PALETTE_CAPACITY] = {{0}};
    for (unsigned i = 0; i < canvas->palette.count; i++) {
        const rgba color = canvas->palette.colors[i];
        entries[i] = (GifColorType){color.r, color.g, color.b};
    }
    const int bits = GifBitSize((int)canvas->palette.count + (gif->kind != GIF_STILL));
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = entries};
    EGifSetGifVersion(gif->file, true);
    return EGifPutScreenDesc(gif->file, canvas->width, canvas->height, 8, 0, &map) == GIF_OK;
}

static bool put_endless_loop(GifFileType *file)
{
    static const char application[] = "NETSCAPE2.0";
    static const GifByteType for_ever[] = {1, 0, 0};
    return EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(file, sizeof application - 1, application) == GIF_OK &&
           EGifPutExtensionBlock(file, sizeof for_ever, for_ever) == GIF_OK &&
           EGifPutExtensionTrailer(file) == GIF_OK;
}

void gif_open(gif_writer *gif, sink *out, const image *canvas, gif_kind kind)
{
    int error = 0;
    *gif = (gif_writer){.out = out,
                        .kind = kind,
                        .clear = (uint8_t)canvas->palette.count,
                        .row = malloc(canvas->stride)};
    if (kind != GIF_STILL) gif->shown = calloc((size_t)canvas->height, canvas->stride);
    if (gif->row && (gif->shown || kind == GIF_STILL)) gif->file = EGifOpen(out, on_write, &error);
    note_result(gif, gif->file && put_screen(gif, canvas) &&
                         (kind != GIF_LOOP || put_endless_loop(gif->file)));
}

/* A frame cannot be empty, so where nothing differs it is one transparent pixel. */
static rect find_differences(const gif_writer *gif, const image *canvas, rect changed)
{
    rect box = {0};
    for (int32_t y = changed.y; y < changed.y + changed.height; y++) {
        const uint8_t *now = image_row(canvas, y),
                      *before = gif->shown + (size_t)y * canvas->stride;
        int32_t left = changed.x, right = changed.x + changed.width - 1;
        if (memcmp(now + left, before + left, (size_t)changed.width) == 0) continue;
        while (now[left] == before[left])
            left++;
        while (now[right] == before[right])
            right--;
        box = rect_union(box, (rect){left, y, right - left + 1, 1});
    }
    return box.width ? box : (rect){0, 0, 1, 1};
}

static void clear_unchanged(uint8_t *restrict row, const uint8_t *restrict before, size_t width,
                            uint8_t clear)
{
    for (size_t x = 0; x < width; x++)
        row[x] = row[x] == before[x] ? clear : row[x];
}

/* giflib writes to the row that it is given, so it gets a copy. */
static bool put_row(gif_writer *gif, const image *canvas, rect box, int32_t y)
{
    const uint8_t *now = image_row(canvas, y) + box.x;
    const size_t width = (size_t)box.width;
    memcpy(gif->row, now, width);
    if (gif->shown) {
        uint8_t *before = gif->shown + (size_t)y * canvas->stride + box.x;
        if (gif->started) clear_unchanged(gif->row, before, width, (uint8_t)gif->clear);
        memcpy(before, now, width);
    }
    return EGifPutLine(gif->file, gif->row, box.width) == GIF_OK;
}

static bool put_timing(const gif_writer *gif, int centiseconds)
{
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = centiseconds,
                                          .TransparentColor =
                                              gif->started ? gif->clear : NO_TRANSPARENT_COLOR};
    GifByteType block[4];
    return EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE,
                            (int)EGifGCBToExtension(&control, block), block) == GIF_OK;
}

void gif_add_frame(gif_writer *gif, const image *canvas, rect changed, int centiseconds)
{
    if (gif->out->status != MAZEIMG_OK) return;
    const rect box = gif->started ? find_differences(gif, canvas, changed) : image_rect(canvas);
    bool written =
        (gif->kind == GIF_STILL || put_timing(gif, centiseconds)) &&
        EGifPutImageDesc(gif->file, box.x, box.y, box.width, box.height, false, NULL) == GIF_OK;
    for (int32_t y = box.y; written && y < box.y + box.height; y++)
        written = put_row(gif, canvas, box, y);
    gif->started = true;
    note_result(gif, written);
}

/* Not by EGifPutComment, since the mark depends on the bytes that open the comment. */
static void put_mark(sink *out)
{
    enum { ENDING_SIZE = 2 }; /* the comment's zero, and the file's trailer */
    sink_write(out, (uint8_t[]){'!', COMMENT_EXT_FUNC_CODE, MARK_LENGTH}, 3);
    sink_write(out, mark_after(out->checksum, ENDING_SIZE).text, MARK_LENGTH + 1);
}

void gif_close(gif_writer *gif)
{
    int error = 0;
    if (gif->file && gif->out->is_marked) put_mark(gif->out);
    if (gif->file) EGifCloseFile(gif->file, &error);
    free(gif->shown);
    free(gif->row);
}

void encode_gif(sink *out, const image *picture)
{
    image indexed;
    gif_writer gif = {.out = out};
    note_result(&gif, quantize(&indexed, picture, PALETTE_CAPACITY));
    if (out->status == MAZEIMG_OK) gif_open(&gif, out, &indexed, GIF_STILL);
    gif_add_frame(&gif, &indexed, image_rect(&indexed), 0);
    gif_close(&gif);
    image_release(&indexed);
}
