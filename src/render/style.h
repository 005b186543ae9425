/* The caller's choices about how things look. */
#ifndef RENDER_STYLE_H
#define RENDER_STYLE_H

#include "core/context.h"

enum { ROUTE_RED = 0xFF0000 };

/* Fills in the defaults and checks each value's range. */
mazeimg_status import_style(mazeimg_context *context, const mazeimg_style *given,
                            mazeimg_style *style);

/* About a third of the corridor, and odd, so that the line has a middle pixel. */
int32_t route_width_for(int32_t corridor);

#endif
