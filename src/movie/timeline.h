/* When each part of an animation begins and ends, as shares of its moving time. */
#ifndef MOVIE_TIMELINE_H
#define MOVIE_TIMELINE_H

#include <stdbool.h>

typedef struct {
    double from, to;
} period;

typedef struct {
    period carving, flooding, dimming, tracing;
} timeline;

/* The space before the flood is a pause on the finished maze. */
static inline timeline timeline_for(bool generating, bool solving)
{
    if (!solving) return (timeline){.carving = {0, 1}};
    if (!generating) return (timeline){{0, 0}, {0.04, 0.66}, {0.68, 0.73}, {0.73, 1}};
    return (timeline){{0, 0.48}, {0.54, 0.81}, {0.82, 0.86}, {0.86, 1}};
}

static inline double moment_in(period part, double done, double total)
{
    return total > 0 ? part.from + (part.to - part.from) * done / total : part.to;
}

#endif
