/* Errors, warnings and the summary: text on standard error, and their part of the JSON. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/invocation.h"

/* The one way to fail that is the program's own: a batch finds no more mazes that will do. */
#define STATUS_EXHAUSTED ((mazeimg_status)100)

/* Records why the command failed, for report_failure. */
void set_error(invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* A macro, so that static analysis sees the result. */
#define USAGE_ERROR(call, ...) (set_error(call, __VA_ARGS__), MAZEIMG_BAD_ARGUMENT)

static inline mazeimg_status memory_error(invocation *call)
{
    set_error(call, "out of memory");
    return MAZEIMG_NO_MEMORY;
}

/* Names the input in a failure of the library that does not name it. Returns `status`. */
mazeimg_status blame_input(invocation *call, mazeimg_status status, const char *path);

/* A further member of a JSON object. */
void print_json_points(const char *key, const mazeimg_point *points, size_t count);

void report_failure(const invocation *call, mazeimg_status status);

/* Prints a warning and keeps it for the JSON. `user` is the invocation. */
mazeimg_warning_callback report_warning;

/* Prints the "warnings" member and closes the JSON object. */
void finish_json(const invocation *call);

/* The one line that says what was done. */
void report_summary(const invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
