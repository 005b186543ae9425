#include "core/threads.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

#include "core/numbers.h"

enum { STACK_BYTES = 8 << 20 /* some systems give a thread far less */ };

/* One call of run_tasks. */
typedef struct task_group {
    task_function *task;
    void *shared;
    size_t count, begun, running;
    bool has_failed;
    struct task_group *older;
} task_group;

struct thread_pool {
    pthread_mutex_t lock; /* guards all that follows, and the groups */
    pthread_cond_t changed;
    task_group *newest;
    bool is_ending;
    size_t most_helpers, helper_count, waiting;
    pthread_t helpers[];
};

thread_pool *thread_pool_new(const mazeimg_context *context)
{
    const size_t helpers = thread_count(context) - 1;
    thread_pool *pool = helpers ? malloc(sizeof *pool + helpers * sizeof *pool->helpers) : NULL;
    if (pool)
        *pool = (thread_pool){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
                              .most_helpers = helpers};
    return pool;
}

void thread_pool_free(thread_pool *pool)
{
    if (!pool) return;
    pthread_mutex_lock(&pool->lock);
    pool->is_ending = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->helper_count; i++)
        pthread_join(pool->helpers[i], NULL);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

static bool has_task_left(const task_group *group)
{
    return group->begun < group->count && !group->has_failed;
}

static void run_next_task(thread_pool *pool, task_group *group)
{
    const size_t index = group->begun++;
    group->running++;
    pthread_mutex_unlock(&pool->lock);
    const bool ok = group->task(group->shared, index);
    pthread_mutex_lock(&pool->lock);
    group->has_failed |= !ok;
    if (--group->running == 0 && !has_task_left(group)) pthread_cond_broadcast(&pool->changed);
}

/* Takes a task of a group that is newer than `own`, or else waits for a change. An older group's
 * task could keep the thread from its own work for long. */
static void help_or_wait(thread_pool *pool, const task_group *own)
{
    task_group *oldest = NULL;
    for (task_group *each = pool->newest; each != own; each = each->older)
        if (has_task_left(each)) oldest = each;
    if (oldest) {
        run_next_task(pool, oldest);
    } else {
        pool->waiting++;
        pthread_cond_wait(&pool->changed, &pool->lock);
        pool->waiting--;
    }
}

static void *help(void *argument)
{
    thread_pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (!pool->is_ending)
        help_or_wait(pool, NULL);
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* A helper blocks all signals, which are for the caller's threads to handle. One that cannot be
 * started only makes the work slower. */
static void start_helpers(thread_pool *pool, size_t more)
{
    const size_t wanted = min_size(pool->helper_count + more, pool->most_helpers);
    pthread_attr_t roomy;
    sigset_t all, before;
    if (wanted == pool->helper_count || pthread_attr_init(&roomy) != 0) return;
    pthread_attr_setstacksize(&roomy, STACK_BYTES);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (pool->helper_count < wanted &&
           pthread_create(&pool->helpers[pool->helper_count], &roomy, help, pool) == 0)
        pool->helper_count++;
    if (pool->helper_count < wanted) pool->most_helpers = pool->helper_count;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&roomy);
}

bool run_tasks(thread_pool *pool, task_function *task, void *shared, size_t count)
{
    if (!pool || count < 2) return run_tasks_in_turn(task, shared, count);
    pthread_mutex_lock(&pool->lock);
    task_group group = {task, shared, count, .older = pool->newest};
    pool->newest = &group;
    if (count - 1 > pool->waiting) start_helpers(pool, count - 1 - pool->waiting);
    pthread_cond_broadcast(&pool->changed);
    while (has_task_left(&group))
        run_next_task(pool, &group);
    while (group.running)
        help_or_wait(pool, &group);
    task_group **link = &pool->newest;
    while (*link != &group)
        link = &(*link)->older;
    *link = group.older;
    pthread_mutex_unlock(&pool->lock);
    return !group.has_failed;
}
