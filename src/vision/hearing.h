/* Puts each sketch before the judge, and says when enough has been heard. */
#ifndef VISION_HEARING_H
#define VISION_HEARING_H

#include "vision/judge/docket.h"

/* Starts zeroed. */
typedef struct {
    docket proposals;
    int32_t scale;     /* how many times smaller than the picture their planes are */
    plane first_walls; /* of the first sketch: all there is to show if no maze is found */
} picture_readings;

/* For fitting the judge. */
typedef struct {
    bool goes_on; /* even once the judge is sure */
    /* Unless NULL, is shown each proposal, and cancels the reading by returning false. */
    bool (*see)(void *user, const proposal *maze, int32_t scale);
    void *user;
} pipeline_probe;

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
    bool has_seen_route; /* drawn in a likely maze at this place */
    double best_promise; /* at this place */
    double deadline;     /* the effort at which this place is left */
    double effort;
    double extension; /* of the limit on that */
    recollection memory[REMEMBERED];
    size_t heard;
} hearing;

/* Turns to a place. Returns false if it need not be read. */
bool open_place(hearing *court, const place *where);

/* Turns to another view of the picture, with a little more effort to spend, and lists its readings
 * in `found`. Returns false if the first view was clear, or blank. */
bool reopen_hearing(hearing *court, picture_readings *found);

/* A subject's `take`, whose user is the hearing. */
bool hear_sketch(void *user, const sketch *seen, plan_report *report);

/* Takes over the proposal. */
bool hear_proposal(hearing *court, proposal *maze);

#endif
