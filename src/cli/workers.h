/* Work on all cores. */
#ifndef CLI_WORKERS_H
#define CLI_WORKERS_H

#include "cli/invocation.h"

/* --jobs, or else one for each core. */
mazeimg_status read_jobs(invocation *call, uint64_t *jobs);

/* Runs `work` on so many threads, this one among them, and waits for them all. */
void run_workers(uint64_t jobs, void *(*work)(void *pool), void *pool);

/* A context for one of them, with the command's limits and its way of being interrupted. It allows
 * one thread. NULL when out of memory. */
mazeimg_context *new_worker_context(invocation *call);
void free_worker_context(mazeimg_context *context);

#endif
