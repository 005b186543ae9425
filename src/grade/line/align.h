/* Where a maze's own picture lies in a copy of it that has another size. */
#ifndef GRADE_LINE_ALIGN_H
#define GRADE_LINE_ALIGN_H

#include "image/image.h"
#include "render/scene.h"

/* From the own picture's pixels to the copy's. */
typedef struct {
    position scale, shift;
} alignment;

static inline position aligned(const alignment *fit, position at)
{
    return (position){at.x * fit->scale.x + fit->shift.x, at.y * fit->scale.y + fit->shift.y};
}

/* The colour there, on `paper`. Beyond the picture it is that of the nearest pixel. */
rgba color_on_paper(const image *picture, rgba paper, position at);

/* The copy may be stretched, padded or cropped to another shape, and a little out of place. `view`
 * is that of `own`. */
bool align_copy(const scene *view, const image *own, const image *copy, alignment *fit);

#endif
