/* What a reader is given, and what it gives: sketches of which pixels are walls. */
#ifndef VISION_READERS_SKETCH_H
#define VISION_READERS_SKETCH_H

#include "vision/colors/coloring.h"

typedef enum { READER_EXACT, READER_FREE_FORM, READER_CELLS, READER_EDGES } reader_kind;

/* Starts zeroed. The planes have the canvas's size, and all but the walls may be absent. */
typedef struct {
    reader_kind reader;
    plane walls;
    plane faint;           /* what a more wary reader would take for walls too */
    plane covered;         /* things, under which a wall may run */
    plane loose;           /* ink that is no wall */
    plane missed;          /* lines that may be walls, and that the reader has no place for */
    plane rare, trail;     /* cells */
    plane plain;           /* those whose own strokes and colours are no things */
    const things *objects; /* a coloring's, or else its own once it is complete */
    things own_objects;
    const canvas *sheet; /* once it is complete */
    color_scheme scheme;
    rect board;        /* where its cells end, if the reader knows */
    int32_t corridor;  /* if the reader knows it */
    int32_t thickened; /* pixels that it has added to each side of the walls */
    /* For cells: how unlike those of a group are, how much likelier another meaning is, and the
     * share of plain floor that has lines between them. */
    float misfit, outdone, ruled;
} sketch;

enum { MOST_SKETCHES = 12 };

/* Starts zeroed. */
typedef struct {
    sketch items[MOST_SKETCHES];
    size_t count;
} sketch_list;

sketch *add_sketch(sketch_list *list, reader_kind reader, color_scheme scheme,
                   const things *objects);
void sketch_release(sketch *seen);

/* Finds the things of a sketch that has none. Most sketches of a lattice are never needed. */
bool complete_sketch(sketch *seen, const coloring *colors);

/* One place of a canvas, and one way to read it. */
typedef struct {
    const canvas *sheet;
    const edge_map *edges;
    place where;
    mazeimg_ink ink;
    const coloring *colors; /* complete, unless a threshold was given */
    bool things_are_floor;  /* all of them, and not only the spots */
    thread_pool *threads;
} subject;

static inline const plane *things_on_floor(const subject *task)
{
    return task->things_are_floor ? &task->colors->objects.all : &task->colors->objects.spots;
}

/* Sets `missed` to the lines that are as dark as the walls at full size, and that averaging has
 * paled into floor. */
bool find_fine_walls(sketch *seen, const subject *task);

#endif
