/* Puts each sketch before the judge, and says when enough has been heard. */
#ifndef VISION_HEARING_H
#define VISION_HEARING_H

#include "vision/pipeline.h"

enum { REMEMBERED = 256 };

/* Of a sketch or a plan, which need not be heard twice. */
typedef struct {
    uint64_t fingerprint;
    plan_report report;
} recollection;

typedef struct {
    mazeimg_context *context;
    const itinerary *asked;
    const pipeline_probe *probe;
    picture_readings *found;
    const edge_map *edges;
    const place *where;
    const sketch *seen;
    mazeimg_status status; /* CANCELLED, or OK */
    bool has_adjourned;    /* it wants no more of this place */
    bool is_sure_here, is_sure_elsewhere;
    double best_promise; /* at this place */
    double effort;
    recollection memory[REMEMBERED];
    size_t heard;
} hearing;

/* Turns to a place. Returns false if it need not be read. */
bool open_place(hearing *court, const place *where);

/* A subject's `take`, whose user is the hearing. */
bool hear_sketch(void *user, const sketch *seen, plan_report *report);

/* Takes over the proposal. */
bool hear_proposal(hearing *court, proposal *maze);

#endif
