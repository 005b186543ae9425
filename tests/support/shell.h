/* Runs the program as a user would. The environment variable MAZEIMG holds its path. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "testing.h"

/* Runs a line of shell in which `mazeimg` is the program, and fails the test unless it exits with
 * `wanted`. */
#define assert_exits(wanted, line) expect_exit(wanted, line, __FILE__, __LINE__)
void expect_exit(int wanted, const char *command, const char *file, int line);

/* What the last line printed. */
const char *printed(void);
const char *complained(void);

#endif
