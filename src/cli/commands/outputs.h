/* Checks on where a command is told to write, made before any work is done. */
#ifndef CLI_COMMANDS_OUTPUTS_H
#define CLI_COMMANDS_OUTPUTS_H

#include "base/paths.h"
#include "cli/invocation.h"

/* From --format, else the extension. Standard output without --format gets `streamed`. */
mazeimg_status choose_format(invocation *call, const char *path, mazeimg_format streamed,
                             mazeimg_format *format);

/* Refuses an output that is `input` (which may be NULL) or a file that an option reads, or that
 * would mix with the JSON. */
mazeimg_status check_output(invocation *call, const char *path, const char *input);

/* For a command none of whose outputs is a still picture. */
void warn_of_idle_answers(invocation *call);

/* Refuses two outputs that name one file. */
mazeimg_status check_distinct(invocation *call, const char *path, const char *other);

/* And is no link to somewhere else. */
bool lies_in_working_folder(const char *path);

/* Whether --solved and --answer apply. */
static inline bool can_show_route(mazeimg_format format)
{
    return format != MAZEIMG_FORMAT_HEX && format != MAZEIMG_FORMAT_JSON &&
           format != MAZEIMG_FORMAT_CSV && format != MAZEIMG_FORMAT_ROUTE;
}

/* For a file that we name, without its dot. */
const char *extension_of_format(mazeimg_format format);

/* The path as a summary should name it. */
const char *output_name(const char *path);

#endif
