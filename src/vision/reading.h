/* One way of reading a picture: a choice of which pixels are ink, and the maze that this gives. */
#ifndef VISION_READING_H
#define VISION_READING_H

#include "vision/corridor.h"
#include "vision/ends.h"
#include "vision/shade.h"

/* What every way of reading a picture starts from. */
typedef struct {
    const image *picture;
    rgba paper;
    const mazeimg_solve_options *options;
    const itinerary *asked;
    marker_list markers;
} reading_input;

/* How the ink was told from the paper. */
typedef struct {
    shade_kind kind;
    bool evened;
    mazeimg_ink ink;
    int threshold;
} ink_recipe;

/* `differs` is false if the recipe evens out light that is even already. Release the shades even if
 * this fails. */
bool make_shades(const reading_input *input, ink_recipe recipe, shades *levels, bool *differs);

/* Starts zeroed. */
typedef struct {
    floor_plan plan;
    double score;    /* comparable between readings of one picture; 0: no maze */
    bool sound;      /* it is a well-formed maze, with next to no floor cut off */
    bool conclusive; /* and so plainly one that other kinds of reading need no try */
    bool marked;     /* a marker is one of its ends */
    bool blocked;    /* it would be sound, but that its ends are on two floors */
    bool lone_gap;   /* it has one gap, and nothing yet for the other end */
    ink_recipe recipe;
    size_t inner_pieces; /* of wall, within the maze */
    size_t pieces;       /* of ink */
} reading;

typedef struct {
    const itinerary *asked;
    const marker_list *markers;
    uint64_t effort; /* spent so far, in runs and words */
} reading_task;

/* Release the plan even if this fails. */
bool read_walls(reading *result, const plane *walls, corridor_widths widths, reading_task *task);

#endif
