#define _GNU_SOURCE /* NOLINT: for sched_getaffinity */
#include "cli/workers.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include "cli/report/interrupt.h"

enum { STACK_BYTES = 8 << 20 /* some systems give a thread far less */ };

/* A cluster's scheduler or taskset may leave the process only some of the machine's. */
static long usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

mazeimg_status read_jobs(invocation *call, uint64_t *jobs)
{
    const long cores = usable_cores(), most = MAZEIMG_THREAD_CEILING;
    int64_t wanted = cores < 1 ? 1 : cores > most ? most : cores;
    const mazeimg_status status = read_own(call, "jobs", &wanted);
    *jobs = (uint64_t)wanted;
    return status;
}

void run_workers(uint64_t jobs, void *(*work)(void *pool), void *pool)
{
    pthread_t helpers[MAZEIMG_THREAD_CEILING];
    pthread_attr_t roomy;
    size_t started = 0; /* fewer than were asked for only make it slower */
    if (pthread_attr_init(&roomy) == 0) {
        pthread_attr_setstacksize(&roomy, STACK_BYTES);
        while (started + 1 < jobs && pthread_create(&helpers[started], &roomy, work, pool) == 0)
            started++;
        pthread_attr_destroy(&roomy);
    }
    work(pool);
    while (started)
        pthread_join(helpers[--started], NULL);
}

mazeimg_context *new_worker_context(invocation *call)
{
    mazeimg_context *context = mazeimg_context_new();
    prepare_context(call, context);
    defer_interrupts(context, NULL);
    return context;
}

void free_worker_context(mazeimg_context *context)
{
    resume_interrupts();
    mazeimg_context_free(context);
}
