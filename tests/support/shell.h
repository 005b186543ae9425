/* Runs the program as a user would. The environment variable MAZEIMG holds its path. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "testing.h"

/* Runs a line of shell in which `mazeimg` is the program, and fails the test unless it exits with
 * `wanted`. */
#define assert_exits(wanted, line) expect_exit(wanted, line, __FILE__, __LINE__)
void expect_exit(int wanted, const char *command, const char *file, int line);

/* A function for such a line. It compares two files but for the ending, where the first has the
 * mark of the command that wrote it. */
#define ALIKE "alike() { cmp -n $(($(wc -c <\"$1\") - 64)) \"$1\" \"$2\"; }; "

/* What the last line printed. */
const char *printed(void);
const char *complained(void);

#endif
