/* The points that a caller gives, and where each falls in a maze. */
#ifndef VISION_ENDS_GIVEN_H
#define VISION_ENDS_GIVEN_H

#include "core/context.h"
#include "vision/ends/candidates.h"

typedef struct {
    bool is_name;
    point at; /* a pixel of the area that is read; or for a name, -1, 0 or 1 each way */
} waypoint;

/* Starts zeroed; its owner frees the stops. */
typedef struct {
    waypoint *stops; /* the start, the via points and the end, as far as they were given */
    size_t count;
    bool has_start, has_end;
} itinerary;

/* `area` is the part of a picture of this size that is read. Fails with BAD_ARGUMENT. */
mazeimg_status make_itinerary(mazeimg_context *context, const mazeimg_solve_options *options,
                              point size, rect area, itinerary *asked);

/* The end that a name most likely means, or else the floor at that side or corner. */
point find_named_point(const floor_plan *plan, const candidate_list *ends, point name);

/* The floor for a point: itself, that beside the drawing that it lies in, the way in that it stands
 * before, or the floor nearest to it. */
point snap_to_floor(const floor_plan *plan, const candidate_list *ends, point given);

#endif
