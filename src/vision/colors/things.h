/* What has neither the floor's colour nor the walls': dots, sprites, pellets, pen strokes, a route
 * that was drawn earlier. */
#ifndef VISION_COLORS_THINGS_H
#define VISION_COLORS_THINGS_H

#include "vision/colors/classes.h"
#include "vision/shapes/regions.h"

typedef enum {
    HUE_RED,
    HUE_YELLOW,
    HUE_GREEN,
    HUE_BLUE,
    HUE_PURPLE,
    HUE_GREY,
    HUE_INK, /* that of the walls: not found here, but by its shape */
    HUE_COUNT
} hue;

/* Starts zeroed. */
typedef struct {
    plane all;
    plane spots;   /* those that are compact and few, and so no wall whatever colours walls have */
    plane patches; /* those that are known to be rare */
    regions blobs[HUE_COUNT]; /* the last are the cells of a trail, or else those of all hues
                                 together */
    bool has_trail;
    bool has_cells; /* the patches are the rare cells of a grid */
} things;

/* What is known without regard to colours. Each may be NULL or absent. */
typedef struct {
    const plane *patches, *trail;
    const plane *plain; /* which has no things on it */
} known_things;

/* Release the things even if this fails. */
bool find_things(things *found, const canvas *sheet, const color_scheme *scheme,
                 known_things known);
void things_release(things *found);

hue hue_of(tone color);

/* Whether a colour is too far from both of a scheme's to be a blend or a shade of them. */
bool is_thing_color(const color_scheme *scheme, tone color);

/* How many blobs there are of about each size. */
typedef struct {
    uint32_t by_doubling[34];
} size_census;

void count_size(size_census *census, uint32_t area);
uint32_t count_of_like_size(const size_census *census, uint32_t area);

#endif
