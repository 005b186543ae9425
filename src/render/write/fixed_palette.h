/* A palette that follows from the style alone, so that an index means one colour in a whole batch.
 */
#ifndef RENDER_WRITE_FIXED_PALETTE_H
#define RENDER_WRITE_FIXED_PALETTE_H

#include "image/image.h"
#include "render/theme.h"

/* The canvas is a drawn scene. It keeps the palette as far as the last colour that it uses. A rare
 * blend of three colours, or one with a heat colour, becomes the nearest that the palette has. */
void use_fixed_palette(image *canvas, const theme *look);

#endif
