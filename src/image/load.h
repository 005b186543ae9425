/* Tells a picture's format from its first bytes and decodes it. */
#ifndef IMAGE_LOAD_H
#define IMAGE_LOAD_H

#include "core/source.h"
#include "image/image.h"

#define PICTURE_FORMATS "PNG, JPEG, BMP, GIF, PNM, WebP, PSD or TGA picture"

/* Whether the file starts like a picture, be it one that we read or one that must be converted. */
bool looks_like_picture(bytes head);

/* Reads the rest of an opened source. Messages do not name the file. */
mazeimg_status load_picture(mazeimg_context *context, source *input, image **picture);

#endif
