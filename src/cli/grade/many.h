/* Grades a file of answers on all cores. */
#ifndef CLI_GRADE_MANY_H
#define CLI_GRADE_MANY_H

#include "cli/invocation.h"

mazeimg_status grade_many(invocation *call, const char *folder, const char *path,
                          mazeimg_unit unit);

#endif
