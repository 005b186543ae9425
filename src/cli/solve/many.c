/* Workers solve in any order, and their results are reported in that of the inputs. */
#include "cli/solve/many.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/paths.h"
#include "cli/input/input.h"
#include "cli/report/interrupt.h"
#include "cli/report/progress.h"
#include "cli/report/report.h"
#include "cli/solve/items.h"
#include "cli/workers.h"

enum { WINDOW = 512 }; /* results that may wait for an earlier one */

typedef enum { SOLVED, DOUBTFUL, SKIPPED, REFUSED, OUTCOMES } outcome;

typedef struct {
    bool is_done;
    mazeimg_status status;
    outcome kind;
    char *reason; /* unless it was simply solved; NULL also for want of memory */
    char *backup; /* the warning that one was kept, or NULL */
    char *json;   /* until it is printed */
} result;

typedef struct {
    invocation *call;
    mazeimg_format format;
    item_list list;
    result *results;
    uint64_t threads_each; /* more than one if there are few inputs */
    pthread_mutex_t lock;  /* guards all that follows */
    pthread_cond_t changed;
    size_t handed_out, printed;
    json_writer json;
    progress_bar bar;
} worker_pool;

static const warning *first_doubt(const invocation *call)
{
    const warning *each = call->warnings;
    while (each && !mazeimg_warning_is_doubt(each->code))
        each = each->next;
    return each;
}

static char *copy_of_backup_warning(const invocation *call)
{
    for (const warning *each = call->warnings; each; each = each->next)
        if (strcmp(each->code, "backup_kept") == 0) return strdup(each->message);
    return NULL;
}

static char *result_as_json(const invocation *call, const solve_item *item, const solve_job *job,
                            const result *done)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream) return NULL;
    json_writer json = begin_json(stream);
    json_put_text(&json, "input", item->input);
    if (item->is_of_several) json_put_count(&json, "page", item->page.number);
    json_put_text(&json, "output", done->status == MAZEIMG_OK ? item->output : NULL);
    if (done->kind == SKIPPED) json_put_truth(&json, "skipped", true);
    if (done->status == MAZEIMG_OK)
        put_solution(&json, call, job);
    else
        put_error(&json, call, done->status);
    finish_json(&json, call);
    return close_memory_stream(stream, &text);
}

static result solve_item_of(invocation *call, mazeimg_format format, const solve_item *item)
{
    solve_job job = {format, item->input, item->output, .page = item->page};
    page_list pages = {0};
    result done = {.is_done = true, .status = call->context ? MAZEIMG_OK : memory_error(call)};
    if (done.status == MAZEIMG_OK && item->is_uncounted)
        done.status = list_pages(call, item->input, &pages);
    if (done.status == MAZEIMG_OK && pages.items) job.page = pages.items[0];
    free(pages.items);
    if (done.status == MAZEIMG_OK) done.status = run_solve_job(call, &job);
    const warning *doubt = first_doubt(call);
    done.kind = done.status == MAZEIMG_OK ? (doubt ? DOUBTFUL : SOLVED)
                : done.status == MAZEIMG_NO_MAZE && item->is_of_several ? SKIPPED
                                                                        : REFUSED;
    if (done.kind != SOLVED)
        done.reason = strdup(done.kind == DOUBTFUL  ? doubt->message
                             : done.kind == SKIPPED ? "no maze was found"
                                                    : error_message(call));
    done.backup = copy_of_backup_warning(call);
    if (call->wants_json) done.json = result_as_json(call, item, &job, &done);
    solve_job_release(&job);
    return done;
}

static void print_json_result(worker_pool *pool, result *done)
{
    if (done->json) {
        json_put_verbatim(&pool->json, done->json, strlen(done->json) - 1);
    } else {
        json_open_object(&pool->json, NULL);
        open_notice(&pool->json, "error", "no_memory", "out of memory");
        json_close_object(&pool->json);
        json_close_object(&pool->json);
        done->status = MAZEIMG_NO_MEMORY, done->kind = REFUSED;
    }
    free(done->json);
    done->json = NULL;
}

static void hand_in(worker_pool *pool, size_t turn, result done)
{
    pool->results[turn] = done;
    for (; pool->printed < pool->list.count && pool->results[pool->printed].is_done;
         pool->printed++)
        if (pool->call->wants_json) print_json_result(pool, &pool->results[pool->printed]);
    progress_update(&pool->bar, pool->printed);
    pthread_cond_broadcast(&pool->changed);
}

/* Each item has an invocation of its own, for its own error and warnings. */
static void *work(void *argument)
{
    worker_pool *pool = argument;
    invocation own = *pool->call;
    own.warnings = NULL;
    own.holds_warnings = true;
    own.context = new_worker_context(&own);
    mazeimg_context_set_threads(own.context, pool->threads_each);
    mazeimg_context_on_warning(own.context, report_warning, &own);
    pthread_mutex_lock(&pool->lock);
    while (pool->handed_out < pool->list.count && !was_interrupted()) {
        if (pool->handed_out >= pool->printed + WINDOW) {
            pthread_cond_wait(&pool->changed, &pool->lock);
            continue;
        }
        const size_t turn = pool->handed_out++;
        pthread_mutex_unlock(&pool->lock);
        const result done = solve_item_of(&own, pool->format, &pool->list.items[turn]);
        forget_findings(&own);
        pthread_mutex_lock(&pool->lock);
        hand_in(pool, turn, done);
    }
    pthread_mutex_unlock(&pool->lock);
    free_worker_context(own.context);
    return NULL;
}

/* A page with no maze is no failure, unless no page of its file has one. */
static void refuse_empty_documents(worker_pool *pool)
{
    const solve_item *items = pool->list.items;
    for (size_t first = 0, end = 0; first < pool->list.count; first = end) {
        bool is_empty = true;
        for (; end < pool->list.count && strcmp(items[end].input, items[first].input) == 0; end++)
            is_empty &= pool->results[end].kind == SKIPPED;
        if (is_empty) raise_exit_code(pool->call, MAZEIMG_NO_MAZE);
    }
}

/* Most messages start with the input's name, which is given here anyway. */
static void report_item(const invocation *call, const solve_item *item, const result *done)
{
    static const char *const labels[] = {"", "doubtful", "skipped", "refused"};
    const char *reason = done->reason ? done->reason : "out of memory";
    const size_t length = strlen(item->input);
    char page[32] = "", line[ERROR_CAPACITY];
    if (item->is_of_several) snprintf(page, sizeof page, ", page %u", (unsigned)item->page.number);
    if (strncmp(reason, item->input, length) == 0 && strncmp(reason + length, ": ", 2) == 0)
        reason += length + 2;
    snprintf(line, sizeof line, "%s%s: %s", item->input, page, reason);
    if (done->kind == REFUSED || !has_option(call, "quiet"))
        print_labelled(done->kind == REFUSED, labels[done->kind], line);
}

static void report(worker_pool *pool, const char *folder)
{
    size_t counts[OUTCOMES] = {0};
    for (size_t i = 0; i < pool->list.count; i++) {
        const result *done = &pool->results[i];
        counts[done->kind]++;
        if (done->kind != SOLVED) report_item(pool->call, &pool->list.items[i], done);
        if (done->kind == REFUSED) raise_exit_code(pool->call, done->status);
        if (done->backup && !has_option(pool->call, "quiet"))
            print_labelled(false, "warning", done->backup);
        free(done->reason);
        free(done->backup);
    }
    refuse_empty_documents(pool);
    report_summary(pool->call,
                   "solved %zu of %zu (%zu doubtful), %zu refused, %zu skipped; wrote into %s",
                   counts[SOLVED] + counts[DOUBTFUL], pool->list.count, counts[DOUBTFUL],
                   counts[REFUSED], counts[SKIPPED], folder);
}

static void run_pool(worker_pool *pool, uint64_t jobs)
{
    invocation *call = pool->call;
    if (call->wants_json) {
        pool->json = begin_json(stdout);
        json_open_array(&pool->json, "results");
    }
    pool->bar = progress_begin(call, 0, pool->list.count);
    defer_interrupts(call->context, pool->list.items[0].output);
    const uint64_t workers = jobs < pool->list.count ? jobs : pool->list.count;
    pool->threads_each = jobs / workers;
    run_workers(workers, work, pool);
    progress_end(&pool->bar);
    resume_interrupts();
    if (!call->wants_json) return;
    json_close_array(&pool->json);
    finish_json(&pool->json, call);
}

mazeimg_status solve_many(invocation *call, mazeimg_format format)
{
    const char *folder = option_text(call, "into");
    worker_pool pool = {call, format, .lock = PTHREAD_MUTEX_INITIALIZER,
                        .changed = PTHREAD_COND_INITIALIZER};
    uint64_t jobs = 1;
    mazeimg_status status = read_jobs(call, &jobs);
    if (status == MAZEIMG_OK) status = list_items(call, folder, format, &pool.list);
    if (status == MAZEIMG_OK && !make_folders(folder)) status = cannot_make_folder(call, folder);
    if (status == MAZEIMG_OK && !(pool.results = calloc(pool.list.count, sizeof *pool.results)))
        status = memory_error(call);
    if (status == MAZEIMG_OK) {
        run_pool(&pool, jobs);
        report(&pool, folder);
    }
    free(pool.results);
    items_release(&pool.list);
    return status;
}
