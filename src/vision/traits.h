/* Measures the floors that a survey has found. */
#ifndef VISION_TRAITS_H
#define VISION_TRAITS_H

#include "vision/survey.h"

/* The floors inside an outline. Points are those of the survey's window. */
typedef struct {
    const survey_brief *brief;
    regions floors;
    double *sizes;
    bool *kept;
    plane fringe;
    double area; /* within the outline */
} interior;

/* Of those that are kept, or of the others; NO_REGION if there is none. */
uint32_t largest_floor(const interior *inside, bool kept);

/* Sets the survey's sizes and shares, once at least one floor is kept. */
void weigh_floors(const interior *inside, survey *result);

/* Needs the survey's floor painted. */
bool measure_openness(const interior *inside, survey *result);

bool is_plain_loop(const region *shape);

/* Whether the outermost member is a plain loop. */
bool is_framed(const regions *pieces, const bool *members);

#endif
