/* Makes a batch's mazes on several threads. */
#ifndef CLI_BATCH_RUN_H
#define CLI_BATCH_RUN_H

#include "cli/batch/manifest.h"

typedef struct {
    uint64_t mazes;    /* of this shard */
    uint64_t resumed;  /* of those, the ones that the manifest already listed */
    uint64_t rejected; /* candidates */
} batch_totals;

mazeimg_status run_batch(invocation *call, const batch_plan *plan, manifest *list,
                         batch_totals *totals);

#endif
