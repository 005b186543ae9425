/* A shell in a tmux server of the test's own, with no colour codes in what is read from it. */
#ifndef TESTS_TERMINAL_H
#define TESTS_TERMINAL_H

#include "core/numbers.h"
#include "shell.h"

/* Types a line at a new shell whose prompt is "ready$". */
void start_terminal(point size, const char *line);

/* A cmocka teardown. */
int stop_terminal(void **state);

/* Runs a tmux command and returns what it prints. */
const char *tmux(const char *format, ...) PRINTF_LIKE(1, 2);

/* Keys by tmux's names, between spaces. */
void press(const char *keys);

/* Sends an SGR mouse report for a column and row counted from 0. `last` is 'M', or 'm' to release.
 */
void send_mouse(int code, point at, char last);

/* Polls until a tmux command's output has the text, or lacks it, and fails the test if that is
 * long in coming. Returns the output. */
const char *await_output(const char *command, const char *text, bool present);
const char *await_text(const char *text);
void await_absence(const char *text);

/* The column and row at which ASCII text first stands, once it does. */
point await_place(const char *text);

#endif
