#include "cli/grade/many.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

#include "cli/report/description.h"
#include "cli/report/interrupt.h"
#include "cli/report/progress.h"
#include "cli/report/report.h"
#include "cli/workers.h"

enum { RESULTS = MAZEIMG_RESULT_UNCLEAR + 1 };

typedef struct {
    invocation *call;
    mazeimg_dataset *set;
    mazeimg_answers *answers;
    mazeimg_unit unit;
    size_t count;
    mazeimg_grade *grades; /* each is written by the worker that took it */
    pthread_mutex_t lock;  /* guards all that follows */
    size_t handed_out;
    mazeimg_status status;
    progress_bar bar;
} worker_pool;

static void *work(void *argument)
{
    worker_pool *pool = argument;
    mazeimg_context *context = new_worker_context(pool->call);
    mazeimg_status status = context ? MAZEIMG_OK : MAZEIMG_NO_MEMORY;
    pthread_mutex_lock(&pool->lock);
    while (status == MAZEIMG_OK && pool->status == MAZEIMG_OK && pool->handed_out < pool->count) {
        const size_t place = pool->handed_out++;
        progress_update(&pool->bar, place);
        pthread_mutex_unlock(&pool->lock);
        status = was_interrupted()
                     ? MAZEIMG_CANCELLED
                     : mazeimg_answers_grade(context, pool->answers, place, pool->set, pool->unit,
                                             &pool->grades[place], sizeof *pool->grades);
        pthread_mutex_lock(&pool->lock);
    }
    if (pool->status == MAZEIMG_OK) pool->status = status;
    pthread_mutex_unlock(&pool->lock);
    free_worker_context(context);
    return NULL;
}

static const char *name_of_result(int32_t result)
{
    return mazeimg_enum_name(MAZEIMG_ENUM_RESULT, result);
}

static void put_results(const worker_pool *pool, const size_t totals[RESULTS], size_t unanswered)
{
    json_writer json = begin_json(stdout);
    json_put_count(&json, "count", pool->count);
    for (int32_t result = 0; result < RESULTS; result++)
        json_put_count(&json, name_of_result(result), totals[result]);
    json_put_count(&json, "unanswered", unanswered);
    json_open_array(&json, "results");
    for (size_t i = 0; i < pool->count; i++) {
        json_open_object(&json, NULL);
        json_put_optional(&json, "index", mazeimg_answers_index(pool->answers, i));
        put_grade(&json, &pool->grades[i]);
        json_close_object(&json);
    }
    json_close_array(&json);
    finish_json(&json, pool->call);
}

static void print_results(const worker_pool *pool)
{
    for (size_t i = 0; i < pool->count; i++) {
        const int64_t index = mazeimg_answers_index(pool->answers, i);
        if (index < 0)
            putchar('-');
        else
            printf("%" PRId64, index);
        printf("\t%s\t", name_of_result((int32_t)pool->grades[i].result));
        print_for_terminal(stdout, pool->grades[i].reason);
        putchar('\n');
    }
    fflush(stdout);
}

static void report(const worker_pool *pool, size_t unanswered)
{
    size_t totals[RESULTS] = {0};
    for (size_t i = 0; i < pool->count; i++)
        totals[pool->grades[i].result]++;
    if (pool->call->wants_json)
        put_results(pool, totals, unanswered);
    else if (!has_option(pool->call, "quiet"))
        print_results(pool);
    char rest[256] = "";
    size_t used = 0;
    for (int32_t result = MAZEIMG_RESULT_SOLVED + 1; result < RESULTS; result++)
        if (totals[result])
            used += (size_t)snprintf(rest + used, sizeof rest - used, ", %zu %s", totals[result],
                                     name_of_result(result));
    if (unanswered)
        snprintf(rest + used, sizeof rest - used, "; %zu maze%s no answer", unanswered,
                 unanswered == 1 ? " has" : "s have");
    report_summary(pool->call, "graded: %zu of %zu solved%s", totals[MAZEIMG_RESULT_SOLVED],
                   pool->count, rest);
}

static mazeimg_status run_pool(worker_pool *pool, uint64_t jobs)
{
    pool->count = mazeimg_answers_count(pool->answers);
    pool->grades = calloc(pool->count, sizeof *pool->grades);
    if (!pool->grades) return memory_error(pool->call);
    pool->bar = progress_begin(pool->call, 0, pool->count);
    defer_interrupts(pool->call->context, NULL);
    run_workers(jobs, work, pool);
    progress_end(&pool->bar);
    resume_interrupts();
    return pool->status == MAZEIMG_NO_MEMORY ? memory_error(pool->call) : pool->status;
}

mazeimg_status grade_many(invocation *call, const char *folder, const char *path, mazeimg_unit unit)
{
    worker_pool pool = {.call = call, .unit = unit, .lock = PTHREAD_MUTEX_INITIALIZER};
    uint64_t jobs = 1;
    size_t unanswered = 0;
    mazeimg_status status = read_jobs(call, &jobs);
    if (status == MAZEIMG_OK) status = mazeimg_dataset_open(call->context, folder, &pool.set);
    if (status == MAZEIMG_OK) status = mazeimg_answers_load(call->context, path, &pool.answers);
    if (status == MAZEIMG_OK)
        status = mazeimg_answers_missing(call->context, pool.answers, pool.set, &unanswered);
    if (status == MAZEIMG_OK) status = run_pool(&pool, jobs);
    if (status == MAZEIMG_OK) report(&pool, unanswered);
    free(pool.grades);
    mazeimg_answers_free(pool.answers);
    mazeimg_dataset_free(pool.set);
    return status;
}
