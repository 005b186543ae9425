/* The picture that gives a maze its shape: a recipe's mask, a built-in shape, or a word. */
#ifndef MAZE_SHAPE_STENCIL_H
#define MAZE_SHAPE_STENCIL_H

#include "image/image.h"
#include "maze/grid/grid.h"
#include "maze/shape/lettering.h"

/* Starts zeroed. */
typedef struct {
    const image *picture; /* NULL if the maze fills its grid */
    image own;
    bool keeps_proportions;
    mazeimg_shape polygon; /* one that follows rows of cells, in place of the picture */
    lettering text;        /* with no lines unless it is text */
    bool fills_page;       /* it was cut for a size that is left open */
} stencil;

bool is_size_open(const mazeimg_recipe *recipe);

/* Of a grid that is not round and looks this wide and high. */
double columns_a_row(const grid_shape *kind, double width, double height);

/* The recipe has been imported. Release the stencil even if this fails. */
bool cut_stencil(stencil *shape, const mazeimg_recipe *recipe);
void stencil_release(stencil *shape);

/* The recipe's grid, made narrower or lower if the stencil keeps its proportions. Fails with
 * BAD_ARGUMENT or TOO_LARGE. */
mazeimg_status fit_grid(mazeimg_context *context, const mazeimg_recipe *recipe,
                        const stencil *shape, grid *cells);

void warn_if_illegible(mazeimg_context *context, const stencil *shape, const grid *cells);

uint8_t luma_under(const stencil *shape, const grid *cells, uint32_t cell);

#endif
