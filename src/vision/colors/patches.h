/* Small flat areas, bounded by edges, of a colour that is rare in their place. They stand out
 * whichever colours the floor and the walls have. */
#ifndef VISION_COLORS_PATCHES_H
#define VISION_COLORS_PATCHES_H

#include "vision/colors/classes.h"

/* Release the patches even if this fails. */
bool find_patches(plane *patches, const canvas *sheet, const plane *edges, rect box);

/* Adds the few spots that are as dark, or as light, as coloured walls but have not their colour. */
bool add_colorless_spots(plane *patches, const canvas *sheet, const color_scheme *scheme);

#endif
