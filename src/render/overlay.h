/* The line of a route on the picture that it was found in. */
#ifndef RENDER_OVERLAY_H
#define RENDER_OVERLAY_H

#include "line/curve.h"
#include "render/picture_frame.h"

/* It borrows the route. */
typedef struct {
    const mazeimg_route *route;
    picture_frame frame;
    double width; /* the usual one */
    double hint;  /* the share of it that is drawn */
    bool follows_corridors;
    double casing; /* its width on each side; 0 unless the line would be lost among its like */
    rgba color, casing_color;
} overlay;

/* The style was imported, and the picture is not yet drawn on. */
overlay plan_overlay(const image *picture, const picture_frame *frame, const mazeimg_route *route,
                     const mazeimg_style *style);

/* From start to end, in the frame's pixels. */
typedef void overlay_pen(void *user, curve piece, double width);
void trace_overlay(const overlay *line, overlay_pen *draw, void *user);

#endif
