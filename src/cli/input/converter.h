/* Runs another program on a file: with no shell, within limits, in a folder that is then removed.
 */
#ifndef CLI_INPUT_CONVERTER_H
#define CLI_INPUT_CONVERTER_H

#include <limits.h>

#include "cli/invocation.h"

/* What a converter prints is in this file of its folder, until the run is ended. */
#define PRINTED "printed"

/* Starts zeroed. */
typedef struct {
    char folder[PATH_MAX];
} converter_run;

typedef struct {
    const char *const *words; /* ending in NULL; the file is its standard input, and so never one */
    const char *package;      /* of Debian's, that has the program */
    const char *format;       /* of the file, for messages */
    const char *path;
    uint64_t most_pixels;
} converter_job;

/* Fails with BAD_INPUT, TOO_LARGE or CANCELLED. End the run even if this fails. */
mazeimg_status run_converter(invocation *call, converter_run *run, const converter_job *job);
void end_converter_run(converter_run *run);

typedef struct {
    char text[PATH_MAX + NAME_MAX + 2];
} path_text;

path_text file_of_run(const converter_run *run, const char *name);

#endif
