/* Which levels are worth trying as the line between ink and paper. */
#ifndef VISION_THRESHOLDS_H
#define VISION_THRESHOLDS_H

#include "image/color.h"

enum { MOST_THRESHOLDS = 4 };

typedef struct {
    int levels[MOST_THRESHOLDS]; /* the likeliest first */
    size_t count;                /* 0 for a picture of one tone */
} threshold_list;

threshold_list choose_thresholds(const uint64_t histogram[LEVELS], mazeimg_ink ink);

/* The commonest level on the floor's side of a threshold. */
int paper_level(const uint64_t histogram[LEVELS], mazeimg_ink ink, int threshold);

/* Just `given`, unless that is MAZEIMG_AUTO. */
threshold_list thresholds_to_try(const uint64_t histogram[LEVELS], mazeimg_ink ink, int given);

#endif
