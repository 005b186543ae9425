/* What a reader is given, and what it gives: sketches of which pixels are walls. */
#ifndef VISION_READERS_SKETCH_H
#define VISION_READERS_SKETCH_H

#include "vision/colors/coloring.h"

typedef enum { READER_EXACT, READER_FREE_FORM, READER_TILES, READER_EDGES } reader_kind;

/* Starts zeroed. The planes have the canvas's size, and all but the walls may be absent. */
typedef struct {
    reader_kind reader;
    plane walls;
    plane faint;   /* what a more wary reader would take for walls too */
    plane covered; /* things, under which a wall may run */
    plane loose;   /* ink that is no wall */
    const things *objects;
    color_scheme scheme;
    int32_t corridor;  /* if the reader knows it */
    int32_t thickened; /* pixels that it has added to each side of the walls */
} sketch;

static inline void sketch_release(sketch *seen)
{
    plane_release(&seen->walls);
    plane_release(&seen->faint);
    plane_release(&seen->covered);
    plane_release(&seen->loose);
}

/* How the best plan of a sketch did. Starts with a promise of minus infinity. */
typedef struct {
    double promise;   /* the log odds that it is a maze */
    int32_t corridor; /* as measured on its floor */
    bool is_split;    /* a good part of its floor is cut off from the rest */
    bool shows_route; /* a likely maze at this place has one drawn in it */
} plan_report;

/* From this promise on, there is no need to mend a sketch or to outline it another way. */
#define CLEAR_MAZE 1.5

/* One place of a canvas. */
typedef struct {
    const canvas *sheet;
    const edge_map *edges;
    place where;
    mazeimg_ink ink;
    int32_t threshold; /* as in the options */
    coloring_list colorings;
    plan_report best[MOST_COLORINGS];      /* the best that each has done so far */
    bool things_are_floor[MOST_COLORINGS]; /* in that reading, and not only the spots */
    /* Takes each sketch, and says how it did. Returns false when no
     * more are wanted. */
    bool (*take)(void *user, const sketch *seen, plan_report *report);
    void *user;
} subject;

/* Each returns false when no more sketches are wanted, or when out of memory. */
typedef bool reader(subject *task);

#endif
