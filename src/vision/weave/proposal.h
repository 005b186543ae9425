/* A weave as a proposal, so that it is listed, given ends and explained as any other maze is. Its
 * floor runs on under the bridges, and its walls include theirs. */
#ifndef VISION_WEAVE_PROPOSAL_H
#define VISION_WEAVE_PROPOSAL_H

#include "image/image.h"
#include "vision/score/proposal.h"
#include "vision/weave/weave.h"

/* Its planes are `scale` times smaller than the picture. Release it even if this fails. */
bool propose_weave(const weave *woven, const image *picture, int32_t scale, proposal *made);

position middle_of_weave_cell(const weave *woven, uint32_t cell);

/* The cell whose corridor is at a pixel of the area, or else the nearest that has any. Beside a
 * bridge that is the end of the passage beneath. */
uint32_t cell_at_pixel(const weave *woven, point pixel);

#endif
