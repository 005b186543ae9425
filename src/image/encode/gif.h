/* Writes a GIF frame by frame, with one palette. Failures are left in the sink. */
#ifndef IMAGE_ENCODE_GIF_H
#define IMAGE_ENCODE_GIF_H

#include "core/sink.h"
#include "image/image.h"

typedef enum { GIF_STILL, GIF_PLAY_ONCE, GIF_LOOP } gif_kind;

typedef struct {
    sink *out;
    struct GifFileType *file;
    gif_kind kind;
    uint8_t clear;  /* the transparent index of an animation: the first that the palette lacks */
    uint8_t *shown; /* what the frames so far add up to */
    uint8_t *row;
    bool started;
} gif_writer;

/* `canvas` has 8 bits a pixel and, for an animation, at most 255 colours. Always close the writer.
 */
void gif_open(gif_writer *gif, sink *out, const image *canvas, gif_kind kind);

/* Writes what differs from the last frame, all of which lies within `changed`. */
void gif_add_frame(gif_writer *gif, const image *canvas, rect changed, int centiseconds);

/* The next frame is written whole, which is smaller if it has little in common with the last. */
static inline void gif_start_afresh(gif_writer *gif)
{
    gif->started = false;
}

void gif_close(gif_writer *gif);

#endif
