/* Runs another program on a file: with no shell, within limits, in a folder that is then removed.
 */
#ifndef CLI_INPUT_CONVERTER_H
#define CLI_INPUT_CONVERTER_H

#include <limits.h>

#include "base/documents.h"
#include "cli/invocation.h"

/* What a converter prints is in this file of its folder, until the run is ended. */
#define PRINTED "printed"

/* Starts zeroed. */
typedef struct {
    char folder[PATH_MAX];
} converter_run;

/* `words` end in NULL, and the file is the program's standard input. Fails with BAD_INPUT,
 * TOO_LARGE or CANCELLED. End the run even if this fails. */
mazeimg_status run_converter(invocation *call, converter_run *run, const char *const *words,
                             document_kind kind, const char *path);
void end_converter_run(converter_run *run);

typedef struct {
    char text[PATH_MAX + NAME_MAX + 2];
} path_text;

path_text file_of_run(const converter_run *run, const char *name);

/* For messages. */
const char *name_of_document(document_kind kind);

/* What --max-pixels allows. */
uint64_t most_pixels(invocation *call);

#endif
