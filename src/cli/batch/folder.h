/* Whose batch a folder holds, so that two never mix. */
#ifndef CLI_BATCH_FOLDER_H
#define CLI_BATCH_FOLDER_H

#include <limits.h>

#include "cli/batch/plan.h"

/* Until a manifest has a line to tell which batch it is, an empty file does, by its name. The
 * batch's shards hold a lock on it while they run. */
typedef struct {
    char path[PATH_MAX + 64];
    int descriptor; /* -1 if none is held */
} folder_claim;

/* Seals the plan, makes its folder and claims it. Without --seed, it takes up the seed of the batch
 * that is there. Give the claim up even if this fails. */
mazeimg_status claim_folder(invocation *call, batch_plan *plan, folder_claim *claim);

/* It stays only while nothing else tells whose mazes the folder has. */
void give_up_claim(const batch_plan *plan, folder_claim *claim, bool is_listed);

#endif
