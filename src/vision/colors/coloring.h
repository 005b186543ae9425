/* A canvas under each of the few ways in which its colours may be meant. */
#ifndef VISION_COLORS_COLORING_H
#define VISION_COLORS_COLORING_H

#include "vision/colors/things.h"
#include "vision/locate/places.h"

enum { MOST_COLORINGS = MOST_CLASSES + 3 };

typedef struct {
    const canvas *sheet; /* the plain one, or the evenly lit */
    color_scheme scheme;
    const plane *patches; /* of its place, or NULL */
    /* These two are made when they are first needed. */
    level_map contrast;
    things objects;
} coloring;

/* Starts zeroed. The likeliest come first. */
typedef struct {
    coloring items[MOST_COLORINGS];
    size_t count;
} coloring_list;

/* `evened` is NULL if the light is even. Keeps to `ink`. */
bool list_colorings(coloring_list *list, const canvas *plain, const canvas *evened, rect box,
                    int32_t step, mazeimg_ink ink);
bool complete_coloring(coloring *colors);
void coloring_release(coloring *colors);

static inline bool has_dark_walls(const color_scheme *scheme)
{
    return scheme->wall.of[LUMA] <= scheme->floor.of[LUMA];
}

static inline bool suits_ink(const color_scheme *scheme, mazeimg_ink ink)
{
    return ink != (has_dark_walls(scheme) ? MAZEIMG_INK_LIGHT : MAZEIMG_INK_DARK);
}

#endif
