/* Draws an outline round some of the pieces of ink, and judges what it encloses as a maze. */
#ifndef VISION_SURVEY_H
#define VISION_SURVEY_H

#include "vision/plan.h"
#include "vision/regions.h"

#define WIDEST_GAP 2.5 /* corridors; a wider one suggests that a wall is missing */

typedef struct {
    const regions *pieces; /* of ink */
    int32_t corridor;
    int32_t unit;  /* the corridor that sizes are measured by, the same for all that are compared */
    int32_t shave; /* pixels taken off the outline, to be rid of a hairline drawn round the maze */
    int32_t radius;          /* of the disc that is rolled round the maze; too big to enter a gap */
    const point_list *given; /* points that the maze must hold */
    const marker_list *markers;
} survey_brief;

/* Starts zeroed. The planes cover `window`; all points are the picture's. */
typedef struct {
    rect window;
    plane outside;
    plane floor;   /* the main floor, and any other that has an end in it */
    bool *foreign; /* for each piece: it pokes in from outside, as an arrow does, and is no wall */
    gap_list gaps;
    size_t split_gaps;   /* how many more there were before those at one mouth were merged */
    marker_list markers; /* those on the floor */
    bool marked;         /* two of them are its ends */
    bool hollow; /* the floor that it lacks is in one or two pieces: the insides of the walls */
    double size; /* grows with the length of the main floor's walls, and a little with its width */
    double coverage;    /* the main floor's share of the floor around it, 0..1 */
    double share;       /* and of all the floor inside the outline */
    double cells;       /* its area in squares of a corridor's width */
    double islands;     /* pieces of ink on it, for each such square */
    size_t piece_count; /* of wall on it */
    double openness;    /* its share that is open space and not corridor */
    double encircled;   /* the share of the walls that it runs right round */
    double fill;        /* its share of the outline's area */
    double cut_off;     /* its share that is not joined to its largest part */
    double nearness;    /* 1 if the given points are on it, less the further off they are */
    bool blocked;       /* the gaps or the given points are on different floors */
    bool enclosed;      /* next to all of the outline is wall */
    bool framed;        /* the outline is that of a plain closed line */
    point rival;        /* the middle of the largest floor apart from it */
    double rival_size;
    bool other_maze; /* such a floor, outside the outline, is about as large */
} survey;

/* `members` says which pieces shape the outline; at least one does. The rest are still walls.
 * Release the survey even if this fails. */
bool run_survey(survey *result, const survey_brief *brief, const bool *members);
void survey_release(survey *result);

#endif
