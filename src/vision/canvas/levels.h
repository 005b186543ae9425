/* A level from 0 to 255 for each pixel of a rectangle, and cutting such levels in two. */
#ifndef VISION_CANVAS_LEVELS_H
#define VISION_CANVAS_LEVELS_H

#include "core/plane.h"
#include "image/color.h"

/* Starts zeroed; its owner frees `levels`. */
typedef struct {
    int32_t width, height;
    uint8_t *levels;
} level_map;

bool level_map_create(level_map *map, int32_t width, int32_t height);

static inline size_t level_count(const level_map *map)
{
    return (size_t)map->width * (size_t)map->height;
}

static inline uint8_t *level_row(const level_map *map, int32_t y)
{
    return map->levels + (size_t)y * (size_t)map->width;
}

/* Makes a plane of the pixels whose level is from `least` to `most`. */
bool select_levels(plane *selected, const level_map *map, int32_t least, int32_t most);

/* Otsu's method on the levels from `least` up: the first level of the upper class, for the cut that
 * sets the two furthest apart. 0 if there is only one level. */
int32_t best_cut(const double histogram[LEVELS], int32_t least);

/* The level below which this share of a histogram lies. */
int32_t level_at_share(const double histogram[LEVELS], double share);

#endif
