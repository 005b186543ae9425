/* The colours of a drawn maze. */
#ifndef RENDER_THEME_H
#define RENDER_THEME_H

#include "image/color.h"

enum { HEAT_STOPS = 4, HEAT_LEVELS = 48 };

typedef struct {
    rgba floor, wall, route;
    rgba ground;   /* between a weave's corridors, and where none is carved yet */
    rgba pattern;  /* fully closed cells, such as the 42 */
    rgba disputed; /* a wall that only one of its two cells has */
    rgba start, end, checkpoint;
    rgba frontier, head;   /* of an algorithm at work: what it has yet to try, and where it is */
    rgba heat[HEAT_STOPS]; /* from near to far */
    unsigned glow;         /* percent: how much brighter than that a search is while it runs */
    unsigned afterglow;    /* eighths of that colour that stay on the floor afterwards */
    int32_t wall_divisor;  /* a wall is this many times thinner than a cell */
} theme;

/* The style's theme, with the colours that the style sets itself. */
theme theme_for(const mazeimg_style *style);

/* `level` is in 0..HEAT_LEVELS-1. */
rgba heat_color(const theme *look, uint32_t level);

/* A floor of this colour, shaded for a weight from 1 to 9. */
rgba weighed_color(const theme *look, rgba floor, unsigned weight);

#endif
