/* A maze typed as text, read as a picture with a pixel for each block.
 *
 *   text ─► rows and cells ─► table ─► layout of blocks ─► legend ─► picture */
#ifndef MAZE_TYPED_TYPED_H
#define MAZE_TYPED_TYPED_H

#include "core/text.h"
#include "maze/typed/blocks.h"

/* How many rows of such a maze the text holds: 0 if it is none. False when out of memory. */
bool count_typed_rows(span text, size_t *rows);

/* The picture keeps the text, so a doubt about its signs is left for the options of a reading to
 * settle. Fails with BAD_INPUT or TOO_LARGE, and a message that names the line. */
mazeimg_status load_typed(mazeimg_context *context, span text, image **picture);

static inline span text_of_picture(const image *picture)
{
    return (span){(const char *)picture->text.items, picture->text.count};
}

/* Reads a loaded picture's text by the options' walls, ink and ends. Fails with BAD_INPUT or
 * BAD_ARGUMENT. */
mazeimg_status read_typed_maze(mazeimg_context *context, const image *picture,
                               const mazeimg_solve_options *options, typed_maze *maze);

#endif
