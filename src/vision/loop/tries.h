/* The ways to read one place, cheapest first, and which of them are still worth their cost. */
#ifndef VISION_LOOP_TRIES_H
#define VISION_LOOP_TRIES_H

#include "vision/loop/state.h"
#include "vision/shapes/projection.h"

typedef enum {
    TRY_THINGS_AS_FLOOR,
    TRY_THINGS_AS_WALLS,
    TRY_CUT,
    TRY_SLANTED,
    TRY_CELLS,
    TRY_EDGES,
    TRY_OTHER_CUT,
    TRY_MENDING,
    TRY_THRESHOLD, /* that the options give */
} try_kind;

typedef struct {
    try_kind kind;
    size_t coloring;
    double cut; /* as a share of the coloring's best */
} reading_try;

typedef struct {
    reading_try items[10 * MOST_COLORINGS];
    size_t count;
    subject task;
    int32_t threshold;
    coloring_list colorings;
    plan_report best[MOST_COLORINGS];      /* the best that each has done in free form */
    bool things_are_walls[MOST_COLORINGS]; /* in that reading */
    double best_first_cut;                 /* of any coloring, in log odds */
    bool is_slanted;
    projection slant;
    plane patches;
} try_list;

/* For the state's place. `evened` is NULL if the light is even. Release the list even if this
 * fails. */
bool list_tries(try_list *tries, const loop_state *state, const canvas *sheet, const canvas *evened,
                const mazeimg_solve_options *options);
void try_list_release(try_list *tries);

/* Gives none if the results so far make this try needless. */
bool make_sketches(try_list *tries, size_t which, sketch_list *out);
/* What is left to do to a sketch once it is known to be needed. */
bool finish_sketch(const try_list *tries, size_t which, sketch *seen);
void note_result(try_list *tries, size_t which, plan_report report);

#endif
