/* Any EXIF block gives one of the eight orientations or none, and that keeps every pixel. */
#include "image/decode/exif.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const unsigned orientation = exif_orientation((bytes){data, size});
    image picture;
    insist(orientation <= 8 && image_create(&picture, 3, 2, DEPTH_RGBA));
    insist(turn_upright(&picture, orientation) && picture.width * picture.height == 6);
    image_release(&picture);
    insist(exif_pixels_per_metre((bytes){data, size}) <= 1U + INT32_MAX);
    return 0;
}
