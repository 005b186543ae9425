/* The connected regions of a bit plane, held as horizontal runs. */
#ifndef VISION_REGIONS_H
#define VISION_REGIONS_H

#include "core/array.h"
#include "core/plane.h"

#define NO_REGION UINT32_MAX

/* Walls join at corners and floors do not, or the two could cross each other. */
typedef enum { JOIN_AT_SIDES = 0, JOIN_AT_CORNERS = 1 } joining;

/* Pixels from..to-1 of row y. */
typedef struct {
    int32_t y, from, to;
    uint32_t region;
} run;

typedef struct {
    rect box;
    uint32_t area, runs;
    uint32_t first_run;
} region;

/* Runs and regions are both in reading order. */
typedef struct {
    run *runs;
    size_t run_count;
    region *items;
    size_t count;
} regions;

/* About half of it, which thin walls have as much of as thick ones. */
static inline double outline_length(const region *shape)
{
    return (double)shape->runs + shape->box.width;
}

/* A piece of wall is long or bent, and a mark is not. */
static inline bool is_compact(const region *shape, int32_t longest)
{
    const int32_t length = longer_side(shape->box);
    return length <= longest && 10.0 * shape->area >= 3.0 * length * length;
}

static inline bool reaches_edge(rect box, rect whole)
{
    return rect_area(rect_overlap(box, rect_grown(whole, -1))) < rect_area(box);
}

/* Release the regions even if this fails. */
bool find_regions(regions *found, const plane *bits, joining joins);
void regions_release(regions *found);

/* Sets the pixels of one region, or of each chosen one, on a plane whose corner is at `corner`. */
void paint_region(plane *bits, point corner, const regions *found, uint32_t which);
void paint_regions(plane *bits, point corner, const regions *found, const bool *chosen);

/* NO_REGION for a pixel that is in none. */
uint32_t region_at(const regions *found, point p);

/* The region's own pixel that is nearest to the middle of its box. */
point middle_of_region(const regions *found, uint32_t which);

#endif
