/* The maze of a reading that a call asks for, at full size, and the points that its route must
 * pass. Solving, explaining, extracting and animating all start from these. */
#ifndef VISION_ROUTE_FINDINGS_H
#define VISION_ROUTE_FINDINGS_H

#include "search/pixel_graph.h"
#include "vision/reading.h"

/* As far as it got. Starts zeroed. The plan and the stops count from `origin`. */
typedef struct {
    listed_maze maze;   /* with no proposal if there is none */
    size_t number;      /* in the reading, from 1; 0 if only given ends showed it to be a maze */
    const weave *woven; /* NULL unless it has bridges */
    point origin;
    mazeimg_solver solver;
    bool diagonal;
    double clearance;
    const uint8_t *weights; /* the reading's, or NULL */
    floor_plan plan;
    bool borrows_floor;  /* from the reading, which must outlive the findings */
    point_list stops;    /* from start to end, each on the plan's floor */
    point_list goals;    /* if there are several, the last stop is the nearest of them */
    bool has_typed_ends; /* so its gaps leave no doubt */
    mazeimg_ends source;
} findings;

static inline void findings_release(findings *found)
{
    if (!found->borrows_floor) plan_release(&found->plan);
    free(found->stops.items);
    free(found->goals.items);
}

static inline graph graph_of_findings(const findings *found)
{
    return (found->diagonal ? diagonal_graph : plane_graph)(&found->plan.floor, found->weights);
}

#endif
