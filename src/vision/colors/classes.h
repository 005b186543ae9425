/* The picture's own colours: which of them lie along its edges, and how far each pixel is from one.
 */
#ifndef VISION_COLORS_CLASSES_H
#define VISION_COLORS_CLASSES_H

#include "vision/canvas/canvas.h"

enum { MOST_CLASSES = 3 };

typedef struct {
    tone color;
    double weight;
} swatch;

/* Starts zeroed; its owner frees the items. */
typedef struct {
    swatch *items;
    size_t count, capacity;
} swatch_list;

bool swatch_list_push(swatch_list *swatches, swatch sample);

/* The colour of each stretch between two edges, along some of a box's rows and columns. A wide one
 * counts for more, but far less than its area. */
bool sample_swatches(swatch_list *swatches, const canvas *sheet, rect box, int32_t step);

/* Lists the clusters of colour, the weightiest first, and returns how many there are. */
size_t find_classes(const swatch_list *swatches, tone classes[MOST_CLASSES]);

/* The cluster with the widest stretches: beside textured walls, a plain floor has few of them. */
tone find_plainest_class(const swatch_list *swatches);

/* One colour taken for the floor, and what that makes of the rest. */
typedef struct {
    tone floor, wall;
    int32_t cut;    /* the contrast that best parts the two; 0 if all is floor */
    int32_t spread; /* the contrast within which most of the floor stays */
} color_scheme;

color_scheme scheme_for_floor(const swatch_list *swatches, tone floor);

/* How far each pixel is from the floor's colour. Luma counts only on the walls' side of it, so that
 * glare and a whiter page are floor too. */
bool measure_contrast(level_map *contrast, const canvas *sheet, const color_scheme *scheme);

#endif
