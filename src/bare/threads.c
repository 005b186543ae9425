/* Stands in for core/threads.c where there are no threads. */
#include "core/threads.h"

thread_pool *thread_pool_new(const mazeimg_context *context)
{
    (void)context;
    return NULL;
}

void thread_pool_free(thread_pool *pool)
{
    (void)pool;
}

bool run_tasks(thread_pool *pool, task_function *task, void *shared, size_t count)
{
    (void)pool;
    return run_tasks_in_turn(task, shared, count);
}
