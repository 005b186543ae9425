/* Workers generate and write in parallel, but candidates are judged in their own order and the
 * manifest is written in the mazes' order. So the result does not depend on the number of workers.
 */
#include "cli/batch/run.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "cli/batch/files.h"
#include "cli/report/interrupt.h"
#include "cli/report/progress.h"
#include "cli/report/report.h"
#include "cli/workers.h"

enum { WINDOW = 512 }; /* mazes that may be finished ahead of the manifest */

#define NOT_OURS UINT64_MAX

typedef struct {
    invocation *call;
    const batch_plan *plan;
    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t changed;
    mazeimg_status status;
    uint64_t handed_out, judged; /* turns, each of which is one candidate */
    uint64_t accepted;
    manifest *list;
    uint64_t listed;
    char *lines[WINDOW];
    batch_totals totals;
    progress_bar bar;
} worker_pool;

typedef struct {
    mazeimg_recipe recipe;
    mazeimg_maze *maze;
    mazeimg_description facts;
} candidate;

/* With no conditions candidate i is maze i, and a shard need not make the others' at all. */
static bool has_conditions(const batch_plan *plan)
{
    return plan->chosen.batch->unique || plan->chosen.batch->min_steps > 0 ||
           plan->chosen.batch->excluded_count > 0;
}

static bool is_over(const worker_pool *pool)
{
    return pool->status != MAZEIMG_OK ||
           pool->accepted >=
               (has_conditions(pool->plan) ? pool->plan->chosen.batch->count : pool->totals.mazes);
}

/* Keeps the first failure. `context` is NULL if the message has been set. */
static void note_failure(worker_pool *pool, mazeimg_status status, const mazeimg_context *context)
{
    if (status == MAZEIMG_OK || pool->status != MAZEIMG_OK) return;
    pool->status = status;
    if (context) set_error(pool->call, "%s", mazeimg_context_message(context));
    pthread_cond_broadcast(&pool->changed);
}

static bool meets_conditions(worker_pool *pool, mazeimg_description facts)
{
    if (pool->plan->compares_ends) facts.layout_hash = facts.hash;
    mazeimg_context *context = pool->call->context;
    bool accepted = false;
    note_failure(pool, mazeimg_batch_admit(context, pool->plan->mazes, &facts, &accepted), context);
    pool->totals.rejected += !accepted;
    return accepted && pool->status == MAZEIMG_OK;
}

/* The lock is held on entry and on return, but not during the work. */
static void make_maze(worker_pool *pool, mazeimg_context *context, candidate *made)
{
    mazeimg_maze_free(made->maze);
    pthread_mutex_unlock(&pool->lock);
    mazeimg_status status = mazeimg_maze_generate(context, &made->recipe, &made->maze);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(context, made->maze, &made->facts, sizeof made->facts);
    pthread_mutex_lock(&pool->lock);
    note_failure(pool, status, context);
}

static bool is_same_recipe(const mazeimg_recipe *a, const mazeimg_recipe *b)
{
    return a->grid == b->grid && a->generator == b->generator && a->width == b->width &&
           a->height == b->height && a->rings == b->rings && a->shape == b->shape &&
           a->difficulty == b->difficulty;
}

/* In a mixed batch a recipe depends on the maze's number, which is known only once all earlier
 * candidates are judged. It was guessed, and if wrongly the candidate is made again. */
static void await_turn(worker_pool *pool, mazeimg_context *context, uint64_t turn, candidate *made)
{
    while (!is_over(pool) && pool->judged != turn)
        pthread_cond_wait(&pool->changed, &pool->lock);
    if (is_over(pool) || !has_conditions(pool->plan)) return;
    const mazeimg_recipe guessed = made->recipe;
    mazeimg_batch_recipe(pool->plan->mazes, turn, pool->accepted, &made->recipe,
                         sizeof made->recipe);
    if (!is_same_recipe(&guessed, &made->recipe)) make_maze(pool, context, made);
}

/* Returns the candidate's place among this shard's mazes, or NOT_OURS. */
static uint64_t judge(worker_pool *pool, const mazeimg_description *facts)
{
    const batch_plan *plan = pool->plan;
    uint64_t place = NOT_OURS;
    if (!is_over(pool) && meets_conditions(pool, *facts)) {
        const uint64_t number = pool->accepted++;
        place = !has_conditions(plan)                  ? number
                : number % plan->shards == plan->shard ? number / plan->shards
                                                       : NOT_OURS;
    }
    pool->judged++;
    pthread_cond_broadcast(&pool->changed);
    while (place != NOT_OURS && place >= pool->listed + WINDOW) {
        if (pool->status != MAZEIMG_OK) return NOT_OURS;
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    return place;
}

/* Takes the line over, and lists it and any that waited for it once all before them are listed. */
static void hand_in(worker_pool *pool, uint64_t place, char *line)
{
    pool->lines[place % WINDOW] = line;
    if (!line) note_failure(pool, memory_error(pool->call), NULL);
    for (char **next; *(next = &pool->lines[pool->listed % WINDOW]); pool->listed++) {
        const mazeimg_status status = pool->listed < pool->totals.resumed
                                          ? MAZEIMG_OK
                                          : manifest_append(pool->call, pool->list, *next);
        free(*next);
        *next = NULL;
        if (status == MAZEIMG_OK) continue;
        pool->status = status;
        break;
    }
    progress_update(&pool->bar, pool->listed);
    pthread_cond_broadcast(&pool->changed);
}

/* Likewise, the lock is let go during the work. */
static void make_candidate(worker_pool *pool, mazeimg_context *context, uint64_t turn)
{
    const batch_plan *plan = pool->plan;
    const uint64_t number = has_conditions(plan) ? turn : turn * plan->shards + plan->shard,
                   guess = pool->totals.rejected > pool->accepted ? pool->accepted
                                                                  : number - pool->totals.rejected;
    candidate made = {.maze = NULL};
    mazeimg_batch_recipe(plan->mazes, number, guess, &made.recipe, sizeof made.recipe);
    make_maze(pool, context, &made);
    await_turn(pool, context, turn, &made);
    const uint64_t place = judge(pool, &made.facts);
    if (place != NOT_OURS) {
        const uint64_t index = place * plan->shards + plan->shard;
        const bool trusted = place < pool->totals.resumed;
        pthread_mutex_unlock(&pool->lock);
        const mazeimg_status status =
            write_batch_files(context, plan, &made.recipe, made.maze, index, trusted);
        char *line = status == MAZEIMG_OK
                         ? manifest_line(plan, &made.recipe, made.maze, &made.facts, index)
                         : NULL;
        pthread_mutex_lock(&pool->lock);
        note_failure(pool, status, context);
        if (status == MAZEIMG_OK) hand_in(pool, place, line);
    }
    mazeimg_maze_free(made.maze);
}

/* Any other warning would be the same for every maze, and has been given for the first. */
static void report_backup(void *user, const char *code, const char *message)
{
    worker_pool *pool = user;
    if (strcmp(code, "backup_kept") != 0) return;
    pthread_mutex_lock(&pool->lock);
    report_warning(pool->call, code, message);
    pthread_mutex_unlock(&pool->lock);
}

static void *work(void *argument)
{
    worker_pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    mazeimg_context *context = new_worker_context(pool->call);
    if (!context) note_failure(pool, memory_error(pool->call), NULL);
    mazeimg_context_on_warning(context, report_backup, pool);
    while (!is_over(pool) &&
           (has_conditions(pool->plan) || pool->handed_out < pool->totals.mazes)) {
        make_candidate(pool, context, pool->handed_out++);
        if (was_interrupted()) note_failure(pool, MAZEIMG_CANCELLED, context);
    }
    pthread_mutex_unlock(&pool->lock);
    free_worker_context(context);
    return NULL;
}

mazeimg_status run_batch(invocation *call, const batch_plan *plan, manifest *list,
                         batch_totals *totals)
{
    worker_pool pool = {.call = call,
                        .plan = plan,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .changed = PTHREAD_COND_INITIALIZER,
                        .list = list};
    pool.totals.mazes = (plan->chosen.batch->count + plan->shards - 1 - plan->shard) / plan->shards;
    pool.totals.resumed = list->lines < pool.totals.mazes ? list->lines : pool.totals.mazes;
    pool.bar = progress_begin(call, pool.totals.resumed, pool.totals.mazes);
    run_workers(plan->jobs, work, &pool);
    progress_end(&pool.bar);
    for (size_t i = 0; i < WINDOW; i++)
        free(pool.lines[i]);
    *totals = pool.totals;
    return pool.status;
}
