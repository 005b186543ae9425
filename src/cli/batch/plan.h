/* What a batch is to hold, and the making of one of its mazes. */
#ifndef CLI_BATCH_PLAN_H
#define CLI_BATCH_PLAN_H

#include <inttypes.h>

#include "cli/options/given.h"

#define FILE_NAME "maze-%06" PRIu64 "%s"

enum { MOST_BATCH_FILES = 2 * MAZEIMG_FORMAT_BLOCKS /* each format, and its answer */ };

/* One of the files that each maze gets. */
typedef struct {
    mazeimg_format format; /* a GIF is an animation */
    bool solved;
    char ending[24]; /* of its name, such as "-solved.png" */
} batch_file;

/* Starts zeroed. */
typedef struct {
    const char *folder;
    mazeimg_structs chosen; /* its recipe's seed is the batch's */
    batch_file files[MOST_BATCH_FILES];
    size_t file_count;
    mazeimg_batch *mazes; /* once the plan is sealed; its owner frees it */
    uint64_t shard, shards, jobs;
    bool sharded;
    bool compares_ends;   /* as the release did that began its folder */
    uint64_t fingerprint; /* of all that decides what maze i's files are */
} batch_plan;

mazeimg_status read_batch_plan(invocation *call, batch_plan *plan);

/* Settles the seed and sets the fingerprint. Makes the first candidate for that, which also shows
 * whether the recipe can be made at all. `stored` is its folder's fingerprint, or NULL. */
mazeimg_status seal_batch_plan(invocation *call, batch_plan *plan, const uint64_t *stored);

/* The manifest's line, for the caller to free; NULL when out of memory. */
char *manifest_line(const batch_plan *plan, const mazeimg_recipe *recipe, const mazeimg_maze *maze,
                    const mazeimg_description *facts, uint64_t index);

#endif
