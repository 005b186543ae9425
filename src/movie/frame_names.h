/* The names of numbered frames. The pattern is the user's text, so it never reaches printf. */
#ifndef MOVIE_FRAME_NAMES_H
#define MOVIE_FRAME_NAMES_H

#include "core/context.h"

/* Starts zeroed. */
typedef struct {
    char *before, *after; /* the number */
    int digits;
    char *name; /* room for one */
    size_t capacity;
} frame_names;

/* Takes one %d or %0Nd in the file's own name, and %% for a percent sign. Fails with BAD_ARGUMENT.
 * Release the names even if this fails. */
mazeimg_status parse_frame_pattern(mazeimg_context *context, const char *pattern,
                                   frame_names *names);
void frame_names_release(frame_names *names);

/* Valid until the next call. */
const char *frame_name(frame_names *names, int32_t frame);

/* Makes the folder, and warns of frames in it that `count` new ones will not replace. Refuses to
 * replace `input`, which may be NULL. */
mazeimg_status prepare_frame_folder(mazeimg_context *context, frame_names *names, int32_t count,
                                    const char *input);

#endif
