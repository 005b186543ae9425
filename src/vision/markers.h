/* Spots of colour that may mark a maze's ends: dots, cells, arrows, letters and words. */
#ifndef VISION_MARKERS_H
#define VISION_MARKERS_H

#include "core/plane.h"
#include "image/image.h"

typedef enum { NO_HUE, HUE_RED, HUE_YELLOW, HUE_GREEN, HUE_BLUE, HUE_PURPLE, HUE_COUNT } hue;

enum { MOST_MARKERS = 32 };

typedef struct {
    rect box;
    point middle;
    uint32_t area;
    hue tone;
    rgba color;
} marker;

typedef struct {
    marker items[MOST_MARKERS];
    size_t count;
} marker_list;

/* NO_HUE for a colour that is too close to grey. */
hue hue_of(rgba color);

bool find_markers(const image *picture, rgba paper, marker_list *markers);

/* Makes floor of a marker's pixels, and of the blend of its colour with the floor's round them. */
void erase_marker(plane *walls, const image *picture, rgba paper, const marker *spot,
                  mazeimg_ink ink);

void erase_markers(plane *walls, const image *picture, rgba paper, const marker_list *markers,
                   mazeimg_ink ink);

/* Joins markers of one hue that stand as close as the letters of a word. */
void group_markers(marker_list *markers);

#endif
