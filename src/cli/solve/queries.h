/* mazeimg solve --queries: many routes through one map, which is read once. */
#ifndef CLI_SOLVE_QUERIES_H
#define CLI_SOLVE_QUERIES_H

#include "cli/invocation.h"

mazeimg_status solve_queries(invocation *call);

#endif
