/* The picture pipeline, for callers that show how it went. */
#ifndef VISION_SOLVE_H
#define VISION_SOLVE_H

#include "image/image.h"
#include "vision/stops.h"

/* As far as the pipeline got. Starts zeroed. The plan and the stops count from `origin`. */
typedef struct {
    point origin;
    mazeimg_solver solver;
    floor_plan plan;
    stop_list stops;
} findings;

/* The first half: the plan and the stops. Release the findings even if this fails. */
mazeimg_status find_maze(mazeimg_context *context, const image *picture,
                         const mazeimg_solve_options *options, findings *found);

/* As mazeimg_picture_solve. Release the findings even if this fails. */
mazeimg_status solve_picture(mazeimg_context *context, const image *picture,
                             const mazeimg_solve_options *options, findings *found,
                             mazeimg_route **route);
void findings_release(findings *found);

#endif
