/* Errors, warnings and the summary: text on standard error, and their part of the JSON. */
#ifndef CLI_REPORT_REPORT_H
#define CLI_REPORT_REPORT_H

#include <stdio.h>

#include "base/json.h"
#include "cli/invocation.h"

/* For text that may hold anything, such as a file name. Control characters and bytes that are not
 * UTF-8 appear as \xNN. */
void print_for_terminal(FILE *stream, const char *text);

void print_labelled(bool is_error, const char *label, const char *message);

/* Opens an object. */
json_writer begin_json(FILE *stream);

/* Opens the object that errors, warnings and problems all are. */
void open_notice(json_writer *json, const char *key, const char *code, const char *message);

void put_error(json_writer *json, const invocation *call, mazeimg_status status);
void report_failure(const invocation *call, mazeimg_status status);

/* Prints a warning and keeps it for the JSON. `user` is the invocation. */
mazeimg_warning_callback report_warning;
void warn_user(invocation *call, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);

/* For a stream of open_memstream. Returns its text, or NULL if memory ran out. */
char *close_memory_stream(FILE *stream, char **text);

/* Prints the "warnings" member and closes the JSON object. */
void finish_json(json_writer *json, const invocation *call);

/* The one line that says what was done. */
void report_summary(const invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
