/* What each square shows, for the screen and for a saved picture alike. */
#ifndef VIEWER_LOOKS_H
#define VIEWER_LOOKS_H

#include "render/theme.h"
#include "viewer/state.h"

typedef enum {
    LOOK_OUTSIDE,
    LOOK_FLOOR,
    LOOK_WALL,
    LOOK_PATTERN,
    LOOK_WEIGHTED,
    LOOK_FRONTIER,
    LOOK_VISITED, /* in HEAT_STOPS shades, which the legs of a route take in turn */
    LOOK_ROUTE = LOOK_VISITED + HEAT_STOPS,
    LOOK_HEAD,
    LOOK_START,
    LOOK_END,
    LOOK_CHECKPOINT,
    LOOK_COUNT
} square_look;

/* `head` is the run's, which is too slow to find for each square. */
square_look look_at(const viewer *self, uint32_t head, point p);

/* What a step onto a square costs; 1 off the board. */
uint8_t weight_at(const viewer *self, point p);

/* 'S', 'E' or a digit for a stop; else 0. */
char label_at(const viewer *self, point p);

void look_colors(mazeimg_theme chosen, rgba colors[LOOK_COUNT]);

/* Where there are colours enough, a weight shades whatever the search has put on its square. */
rgba color_at(const viewer *self, const rgba colors[LOOK_COUNT], uint32_t head, point p);

typedef struct {
    square_look look;
    const char *name;
} legend_entry;

/* Ends with one that has no name. */
extern const legend_entry legend[];

typedef struct {
    square_look look;
    char label; /* or 0 */
} swatch;

enum { MOST_SWATCHES = STOP_END };

/* What shows an entry's look in the legend. With checkpoints, the visited squares have a shade for
 * each leg, which is labelled with the stop that it heads for. Returns their count. */
size_t list_swatches(const viewer *self, square_look look, swatch swatches[MOST_SWATCHES]);

#endif
