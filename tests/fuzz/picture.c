/* Any bytes are a picture within the limit, or get a message. */
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mazeimg_context *context = small_context();
    mazeimg_picture *picture = NULL;
    if (succeeds(context, mazeimg_picture_load_memory(context, data, size, &picture)))
        insist(mazeimg_picture_width(picture) > 0 && mazeimg_picture_height(picture) > 0);
    mazeimg_picture_free(picture);
    mazeimg_context_free(context);
    return 0;
}
