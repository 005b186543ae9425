/* `solve --into`: many inputs, on all cores. */
#ifndef CLI_SOLVE_MANY_H
#define CLI_SOLVE_MANY_H

#include "cli/solve/job.h"

/* An input that fails does not fail this, but raises the exit code. */
mazeimg_status solve_many(invocation *call, mazeimg_format format);

#endif
