/* What the loop over a picture has found and spent so far, and whether it should go on. */
#ifndef VISION_LOOP_STATE_H
#define VISION_LOOP_STATE_H

#include "vision/score/proposal_list.h"

/* From these log odds on, there is no need to mend a sketch or to outline it another way. */
#define CLEAR_MAZE 1.5

/* Starts zeroed. */
typedef struct {
    proposal_list proposals;
    int32_t scale;     /* how many times smaller than the picture their planes are */
    plane first_walls; /* of the first sketch: all there is to show if no maze is found */
} picture_readings;

/* For fitting the scores. */
typedef struct {
    bool goes_on; /* even once a route is sure */
    /* Unless NULL, is shown each proposal, and cancels the reading by returning false. */
    bool (*see)(void *user, const proposal *maze, int32_t scale);
    void *user;
} pipeline_probe;

/* How a plan did, or the best plan of a sketch. */
typedef struct {
    double maze_odds;
    int32_t corridor; /* as measured on its floor */
    bool is_split;    /* a good part of its floor is cut off from the rest */
    bool lacks_gaps;  /* it is a likely maze with under two, and no route is sure */
    bool shows_route; /* a likely maze at this place has one drawn in it */
} plan_report;

#define NO_PLAN ((plan_report){.maze_odds = -INFINITY})

enum { REMEMBERED = 256, MOST_LISTED_MAZES = 200 };

typedef struct {
    mazeimg_context *context;
    thread_pool *threads;
    const itinerary *asked;
    const pipeline_probe *probe;
    picture_readings *found;
    const edge_map *edges;
    const place *where;
    mazeimg_status status; /* CANCELLED, or OK */
    bool is_sure_here, is_sure_elsewhere;
    bool has_seen_route; /* drawn in a likely maze at this place */
    double best_odds;    /* of a maze at this place */
    size_t clear_mazes;  /* in different parts of the picture */
    double effort;
    double deadline;  /* the effort at which this place is left */
    double extension; /* of the limit on that */
    struct {
        uint64_t fingerprint;
        plan_report report;
    } memory[REMEMBERED]; /* of sketches and plans, which need not be scored twice */
    size_t remembered;
} loop_state;

/* Turns to a place. Returns false if it need not be read. */
bool begin_place(loop_state *state, const place *where);

/* Turns to another view of the picture, with a little more effort to spend, and lists its readings
 * in `found`. Returns false if the first view was clear, or blank. */
bool begin_second_view(loop_state *state, picture_readings *found);

/* Lets a little more be tried, even if the effort is spent. Returns false, and does not, if a route
 * is likely already. */
bool allow_some_effort(loop_state *state);

/* A sketch that is begun is finished, unless that goes far past the limit on effort. */
bool wants_another_sketch(const loop_state *state);
bool wants_another_plan(const loop_state *state);

/* Adds to the effort, and tells the caller, who may cancel. */
void spend(loop_state *state, double effort);

uint64_t fingerprint_of(const plane *bits, uint64_t hash);
bool recall(const loop_state *state, uint64_t fingerprint, plan_report *report);
void remember(loop_state *state, uint64_t fingerprint, plan_report report);

/* These score what they are given, and take it over if it is worth keeping. */
bool score_plan(loop_state *state, const sketch *seen, floor_plan *plan, plan_report *report);
bool score_proposal(loop_state *state, proposal *maze);

#endif
