/* The whole program as a function, which the tests can also call. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include <stddef.h>

/* `words` are those after the program's name. Returns the exit code. */
int run_program(size_t count, char *const *words);

#endif
