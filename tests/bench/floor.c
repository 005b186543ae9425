/* floor IN OUT: reads a picture, makes one pixel red and writes it. No solver on one thread can be
 * faster. */
#include <stdio.h>

#include "image/image.h"

int main(int argc, char **argv)
{
    mazeimg_picture *picture = NULL;
    const bool ok = argc == 3 && mazeimg_picture_load(NULL, argv[1], &picture) == MAZEIMG_OK &&
                    image_put(picture, 0, 0, (rgba){UINT8_MAX, 0, 0, OPAQUE}) &&
                    mazeimg_picture_save(NULL, picture, argv[2], MAZEIMG_FORMAT_PNG) == MAZEIMG_OK;
    mazeimg_picture_free(picture);
    if (!ok) fputs("floor IN OUT: failed\n", stderr);
    return !ok;
}
