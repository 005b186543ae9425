/* Reads any shape of maze, pixel by pixel: a wall is what stands out from the floor's colour. */
#ifndef VISION_READERS_FREE_FORM_H
#define VISION_READERS_FREE_FORM_H

#include "vision/readers/sketch.h"

/* By two cuts of each coloring, which are enough for most pictures. */
reader read_free_form;

/* By other cuts, for faint walls and patterned floors, and with broken walls mended. */
reader read_free_form_again;

/* By the luma threshold that the options give. */
reader read_at_threshold;

#endif
