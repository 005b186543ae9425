/* A maze typed as text, read as a picture of blocks: 0 and 1, # and space, or lines such as +--+.
 * Walls are black and floor is white, and an end that is stated is a green or a red pixel. */
#ifndef IMAGE_TYPED_H
#define IMAGE_TYPED_H

#include "core/text.h"
#include "image/image.h"

/* Also the picture's palette indices. */
typedef enum { BLOCK_FLOOR, BLOCK_WALL, BLOCK_START, BLOCK_END } block_kind;

/* Whether most of the text's lines are the rows of such a maze. */
bool looks_typed(span text);

/* The text looks typed. Fails with BAD_INPUT or TOO_LARGE, and a message that names the line. */
mazeimg_status load_typed(mazeimg_context *context, span text, image **picture);

#endif
