/* A batch's manifest: one object of JSON for each maze whose files are whole, in order. */
#ifndef CLI_BATCH_MANIFEST_H
#define CLI_BATCH_MANIFEST_H

#include <stdio.h>
#include <sys/types.h>

#include "cli/batch/plan.h"

typedef struct {
    char *path;
    int descriptor; /* -1 when closed */
    FILE *reader;   /* on that descriptor, and kept open because closing it would end the lock */
    uint64_t lines;
    off_t size;
} manifest;

/* Opens or creates it, locks it, and drops any entries from the first that is cut off or out of
 * order, with a backup if they were edited. Always close it. */
mazeimg_status manifest_open(invocation *call, const batch_plan *plan, manifest *list);

/* Adds the whole line or nothing. */
mazeimg_status manifest_append(invocation *call, manifest *list, const char *line);
mazeimg_status manifest_close(invocation *call, manifest *list, mazeimg_status status);

#endif
