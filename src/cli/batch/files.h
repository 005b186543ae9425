/* The files that each maze of a batch gets. */
#ifndef CLI_BATCH_FILES_H
#define CLI_BATCH_FILES_H

#include "cli/batch/plan.h"

/* Leaves whole files alone if `trusted`, which means that the manifest lists them. */
mazeimg_status write_batch_files(mazeimg_context *context, const batch_plan *plan,
                                 const mazeimg_recipe *recipe, const mazeimg_maze *maze,
                                 uint64_t index, bool trusted);

#endif
