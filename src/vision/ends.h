/* Which of a plan's gaps, markers and other features are its start and its end. */
#ifndef VISION_ENDS_H
#define VISION_ENDS_H

#include "core/context.h"
#include "vision/plan.h"

typedef struct {
    point_list given; /* start, via points and end, in the plan's coordinates */
    bool has_start, has_end;
    point origin; /* of the plan in the whole picture, which is what messages speak of */
} itinerary;

static inline size_t ends_to_find(const itinerary *asked)
{
    return (size_t)!asked->has_start + !asked->has_end;
}

/* Whether two of the markers on a floor clearly mark its ends, and which: the start first. */
bool choose_marker_pair(const marker_list *markers, size_t gap_count, const marker *pair[2]);

/* Sets those of `ends` that were not given, and says where they came from. Fails with NO_ENDS. */
mazeimg_status find_ends(mazeimg_context *context, const floor_plan *plan, const itinerary *asked,
                         point ends[2], mazeimg_ends *origin);

#endif
