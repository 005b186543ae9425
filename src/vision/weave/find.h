/* Looks for weaves in a picture that the other readers have read. */
#ifndef VISION_WEAVE_FIND_H
#define VISION_WEAVE_FIND_H

#include "image/image.h"
#include "vision/loop/state.h"
#include "vision/weave/weave.h"

enum { MOST_WEAVES = 12 };

/* Starts zeroed. Its owner releases each. */
typedef struct {
    weave items[MOST_WEAVES];
    size_t count;
    rect unread; /* in the proposals' pixels, a place with bridges that gave no weave; or empty */
} weave_list;

/* Each that is found becomes a proposal, in place of the others for that part of the picture.
 * Unless it `is_thorough`, it looks only where a weave is likeliest. */
bool find_weaves(const image *picture, picture_readings *found, bool is_thorough,
                 weave_list *weaves);

/* NULL unless the proposal is one of theirs. */
const weave *weave_of(const weave_list *weaves, const proposal *maze);

#endif
