/* The caller's choices about how things look. */
#ifndef RENDER_STYLE_H
#define RENDER_STYLE_H

#include "core/context.h"
#include "core/numbers.h"
#include "image/color.h"

enum { LONGEST_LENGTH = 10000 }; /* pixels */

enum { SMALLEST_PAPER = 50, LARGEST_PAPER = 5000 }; /* millimetres */

enum { ROUTE_RED = 0xFF0000 };

/* Fills in the defaults and checks each value's range. */
mazeimg_status import_style(mazeimg_context *context, const mazeimg_style *given,
                            mazeimg_style *style);

#define A4_PAPER ((position){210, 297}) /* millimetres */

static inline position paper_of(const mazeimg_style *style)
{
    return (position){style->paper_width, style->paper_height};
}

/* Height over width: of a maze that fills the style's fit, or else its paper. */
double proportions_to_fill(const mazeimg_style *style);

/* The same for a room on a page, of which the marks at the ends take some. */
double proportions_for_room(position room);

/* Settles what is left open as a PDF wants it, where the page gives the size. */
void suit_style_to_print(mazeimg_style *style);

rgba route_color(const mazeimg_style *style);

#endif
