/* How a race's picture is shared out: a title, and for each solver a name, counts and a maze. */
#ifndef MOVIE_PANELS_H
#define MOVIE_PANELS_H

#include "render/scene.h"

typedef struct {
    position size; /* of the whole */
    point corner;  /* of the first panel */
    point step;    /* from one panel to the next */
    int32_t columns;
    int32_t type, label_height; /* pixels; the label is a panel's top */
    caption title;              /* with no text if there is none */
    mazeimg_style style;        /* of each maze */
} panel_layout;

/* Fails with BAD_ARGUMENT. */
mazeimg_status lay_out_panels(mazeimg_context *context, panel_layout *layout, const maze *board,
                              const mazeimg_style *style, int32_t count);

static inline rect label_of_panel(const panel_layout *layout, int32_t index)
{
    return (rect){layout->corner.x + index % layout->columns * layout->step.x,
                  layout->corner.y + index / layout->columns * layout->step.y, layout->step.x,
                  layout->label_height};
}

#endif
