/* What the SVG of a picture and that of a maze share. */
#ifndef IMAGE_SVG_H
#define IMAGE_SVG_H

#include "core/sink.h"

/* Follows each long element. libxml2 gives up after 10 MB unless it can forget what it has read,
 * which it does only when a block of its input ends between two elements. */
static inline void pad_svg(sink *out)
{
    for (int line = 0; line < 64; line++)
        sink_printf(out, "%79s\n", "");
}

static inline void end_svg(sink *out)
{
    sink_end_with_mark(out, "<!-- ", " -->\n", "</svg>\n");
}

#endif
