/* Prints text that may hold anything, such as a file name, so that it stays text. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <stdio.h>

/* Control characters and bytes that are not UTF-8 appear as \xNN. */
void print_for_terminal(FILE *stream, const char *text);

/* A quoted JSON string on standard output. Bytes that are not UTF-8 become U+FFFD. */
void print_json_string(const char *text);

/* Opens the object that errors, warnings and problems all are. */
void begin_json_notice(const char *code, const char *message);

#endif
