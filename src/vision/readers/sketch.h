/* What a reader is given, and what it gives: sketches of which pixels are walls. */
#ifndef VISION_READERS_SKETCH_H
#define VISION_READERS_SKETCH_H

#include "vision/colors/coloring.h"

typedef enum { READER_EXACT, READER_FREE_FORM, READER_TILES, READER_EDGES } reader_kind;

/* Starts zeroed. The planes have the canvas's size, and all but the walls may be absent. */
typedef struct {
    reader_kind reader;
    plane walls;
    plane faint;           /* what a more wary reader would take for walls too */
    plane covered;         /* things, under which a wall may run */
    plane loose;           /* ink that is no wall */
    const things *objects; /* a coloring's, or else its own */
    things own_objects;
    color_scheme scheme;
    int32_t corridor;  /* if the reader knows it */
    int32_t thickened; /* pixels that it has added to each side of the walls */
} sketch;

enum { MOST_SKETCHES = 10 };

/* Starts zeroed. */
typedef struct {
    sketch items[MOST_SKETCHES];
    size_t count;
} sketch_list;

static inline sketch *add_sketch(sketch_list *list, reader_kind reader, color_scheme scheme,
                                 const things *objects)
{
    sketch *seen = &list->items[list->count++];
    *seen = (sketch){reader, .objects = objects ? objects : &seen->own_objects, .scheme = scheme};
    return seen;
}

static inline void sketch_release(sketch *seen)
{
    plane_release(&seen->walls);
    plane_release(&seen->faint);
    plane_release(&seen->covered);
    plane_release(&seen->loose);
    things_release(&seen->own_objects);
}

/* One place of a canvas, and one way to read it. */
typedef struct {
    const canvas *sheet;
    const edge_map *edges;
    place where;
    mazeimg_ink ink;
    const coloring *colors; /* complete */
    bool things_are_floor;  /* all of them, and not only the spots */
} subject;

#endif
