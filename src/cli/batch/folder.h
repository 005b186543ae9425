/* Whose batch a folder holds, so that two never mix. */
#ifndef CLI_BATCH_FOLDER_H
#define CLI_BATCH_FOLDER_H

#include "cli/batch/plan.h"

/* Until a manifest has a line to tell which batch it is, an empty file does, by its name. */
#define CLAIM ".batch-"

/* Seals the plan, and makes its folder. Without --seed, it takes up the seed of the batch that is
 * there. */
mazeimg_status claim_folder(invocation *call, batch_plan *plan);

#endif
