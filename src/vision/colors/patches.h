/* Small flat areas, bounded by edges, of a colour that is rare in their place. They stand out
 * whichever colours the floor and the walls have. */
#ifndef VISION_COLORS_PATCHES_H
#define VISION_COLORS_PATCHES_H

#include "vision/canvas/canvas.h"

/* Release the patches even if this fails. */
bool find_patches(plane *patches, const canvas *sheet, const plane *edges, rect box);

#endif
