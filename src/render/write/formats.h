/* The one table of the formats that are written. */
#ifndef RENDER_WRITE_FORMATS_H
#define RENDER_WRITE_FORMATS_H

#include "image/encode/encode.h"
#include "render/write/writers.h"

typedef struct {
    const char *name;
    const char *extensions; /* between bars */
    encoder *encode;        /* a picture; NULL if the format holds none */
    scene_writer *write;    /* a maze; NULL if that is drawn and then encoded */
    bool has_short_sides;   /* of at most 65,535 pixels */
    bool needs_squares, is_printed;
    bool is_plain_text; /* which might replace a config that has the same extension */
} output_format;

/* NULL for AUTO, and for a number that no format has. */
const output_format *format_row(int32_t format);

/* The format that is asked for, or with AUTO the one that the path names. Here and below, a NULL
 * path is memory. Fails with BAD_ARGUMENT. */
mazeimg_status resolve_format(mazeimg_context *context, const char *path, mazeimg_format asked,
                              const output_format **format);

/* Fails with TOO_LARGE. */
mazeimg_status check_format_limit(mazeimg_context *context, point size, const char *path,
                                  const output_format *format);

#endif
