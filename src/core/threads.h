/* Shares a call's work among as many threads as its context allows.
 *
 * Which thread runs a task is left to chance, so a task writes only what is its own, and the result
 * is the same for any number of threads. */
#ifndef CORE_THREADS_H
#define CORE_THREADS_H

#include "core/context.h"

/* NULL is a pool of the calling thread alone. */
typedef struct thread_pool thread_pool;

/* NULL if the context allows one thread, or when out of memory. Threads start when there is first a
 * task for them, and end with the pool, which must not outlive the library's call. */
thread_pool *thread_pool_new(const mazeimg_context *context);
void thread_pool_free(thread_pool *pool);

/* Returns false if it fails. */
typedef bool task_function(void *shared, size_t index);

/* Runs the tasks with indices below `count`, and returns whether all succeeded. After a failure,
 * those that have not begun are left out. Task 0 runs on the calling thread, so it alone may use
 * the context. A task may run tasks of its own. */
bool run_tasks(thread_pool *pool, task_function *task, void *shared, size_t count);

/* The plain twin of run_tasks. */
static inline bool run_tasks_in_turn(task_function *task, void *shared, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!task(shared, i)) return false;
    return true;
}

#endif
