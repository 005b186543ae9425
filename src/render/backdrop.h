/* What a route through a picture is drawn on: the picture, or a typed maze's blocks in a style. */
#ifndef RENDER_BACKDROP_H
#define RENDER_BACKDROP_H

#include "render/picture_frame.h"

/* Starts zeroed, and must not be moved. */
typedef struct {
    const image *picture; /* the one that was solved, or `blocks` */
    image blocks;
    picture_frame frame;
} backdrop;

/* The style was imported. `route` may be NULL. Fails with BAD_ARGUMENT or TOO_LARGE; release the
 * backdrop even then. */
mazeimg_status make_backdrop(mazeimg_context *context, const image *picture,
                             const mazeimg_route *route, const mazeimg_style *style,
                             backdrop *ground);

static inline void backdrop_release(backdrop *ground)
{
    image_release(&ground->blocks);
}

#endif
