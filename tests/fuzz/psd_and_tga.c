/* What stb_image decodes, apart from the other pictures so that it gets all of a fuzzer's time. */
#include "image/decode/decode.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bytes file = {data, size};
    const picture_format *format = tga_format.starts(file) ? &tga_format : &psd_format;
    if (!format->starts(file)) return -1;
    mazeimg_context *context = small_context();
    decoded result = {0};
    if (succeeds(context, format->decode(context, file, &result)))
        insist(result.picture.width > 0 && result.picture.height > 0);
    image_release(&result.picture);
    free(result.profile.items);
    mazeimg_context_free(context);
    return 0;
}
