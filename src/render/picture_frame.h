/* Where a picture lies in an answer or an animation that has a size or a title of its own. */
#ifndef RENDER_PICTURE_FRAME_H
#define RENDER_PICTURE_FRAME_H

#include "image/image.h"
#include "image/type.h"

typedef struct {
    point size; /* of the whole */
    rect place;
    double zoom;
    caption title; /* with no text if there is none */
} picture_frame;

static inline picture_frame plain_frame(const image *picture)
{
    return (picture_frame){{picture->width, picture->height}, image_rect(picture), .zoom = 1};
}

static inline bool is_plain_frame(const picture_frame *frame, const image *picture)
{
    return same_point(frame->size, (point){picture->width, picture->height}) && !frame->title.text;
}

static inline position place_in_frame(const picture_frame *frame, position at)
{
    return (position){frame->place.x + at.x * frame->zoom, frame->place.y + at.y * frame->zoom};
}

/* By the fit and the title of a style that was imported, and for a typed maze by its cell and
 * margin too. Fails with BAD_ARGUMENT or TOO_LARGE. */
mazeimg_status frame_picture(mazeimg_context *context, const image *picture,
                             const mazeimg_style *style, picture_frame *frame);

/* Release the canvas even if this fails. */
bool draw_framed(image *canvas, const image *picture, const picture_frame *frame);

#endif
