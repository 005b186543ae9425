/* Reads mazes on a square lattice. Each cell or edge is decided once, from its average look, so
 * textures, dashes, grid lines, pellets and blocks that touch at a corner stop mattering. */
#ifndef VISION_READERS_LATTICE_H
#define VISION_READERS_LATTICE_H

#include "vision/readers/comb.h"
#include "vision/readers/sketch.h"
#include "vision/shapes/projection.h"

/* Cell x,y lies between lines x and x + 1 across, and y and y + 1 down. */
typedef struct {
    comb lines[AXES];
    int32_t columns, rows;
    rect bounds; /* of the canvas */
} lattice;

/* Numbers the combs' lines from the last before `box`, and counts the cells up to the first after.
 */
lattice lattice_over(const comb lines[AXES], rect box, rect bounds);

/* The pixels between two points that are measured in cells, as far as they are on the canvas. */
rect lattice_rect(const lattice *grid, position from, position to);

/* Of the cell with this index in reading order, less a share of it on each side. */
rect cell_rect(const lattice *grid, size_t index, double border);

#define LEAST_STRENGTH 0.12
#define MOST_OBLONG 2.6 /* a character of text is about twice as high as wide */

/* Lists the pitches that are worth a try, given a profile along each axis. */
enum { MOST_SPACINGS = 2 };
bool find_spacings(const profile along[AXES], comb spacings[MOST_SPACINGS][AXES], size_t *count);

/* Walls are whole cells; or they are lines between the cells. */
bool read_cells(const subject *task, sketch_list *out);
bool read_edges(const subject *task, sketch_list *out);

/* Both, on a place that `map` straightens. Each sketch must be turned back onto the canvas. */
bool read_slanted(const subject *task, const projection *map, sketch_list *out);
bool turn_back(sketch *seen, const projection *map, rect whole);

/* The upright view that those read. Release it even if this fails. */
bool straighten_canvas(canvas *upright, const canvas *sheet, const projection *map);

#endif
