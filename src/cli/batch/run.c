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
} crew;

typedef struct {
    mazeimg_recipe recipe;
    mazeimg_maze *maze;
    mazeimg_description facts;
} candidate;

/* With no conditions candidate i is maze i, and a shard need not make the others' at all. */
static bool has_conditions(const batch_plan *plan)
{
    return plan->choice.options.unique || plan->choice.options.min_steps > 0 ||
           plan->choice.options.excluded_count > 0;
}

static bool is_over(const crew *team)
{
    return team->status != MAZEIMG_OK ||
           team->accepted >=
               (has_conditions(team->plan) ? team->plan->choice.options.count : team->totals.mazes);
}

/* Keeps the first failure. `context` is NULL if the message has been set. */
static void note_failure(crew *team, mazeimg_status status, const mazeimg_context *context)
{
    if (status == MAZEIMG_OK || team->status != MAZEIMG_OK) return;
    team->status = status;
    if (context) set_error(team->call, "%s", mazeimg_context_message(context));
    pthread_cond_broadcast(&team->changed);
}

static bool meets_conditions(crew *team, mazeimg_description facts)
{
    if (team->plan->compares_ends) facts.layout_hash = facts.hash;
    mazeimg_context *context = team->call->context;
    bool accepted = false;
    note_failure(team, mazeimg_batch_admit(context, team->plan->mazes, &facts, &accepted), context);
    team->totals.rejected += !accepted;
    return accepted && team->status == MAZEIMG_OK;
}

/* The lock is held on entry and on return, but not during the work. */
static void make_maze(crew *team, mazeimg_context *context, candidate *made)
{
    mazeimg_maze_free(made->maze);
    pthread_mutex_unlock(&team->lock);
    mazeimg_status status = mazeimg_maze_generate(context, &made->recipe, &made->maze);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(context, made->maze, &made->facts, sizeof made->facts);
    pthread_mutex_lock(&team->lock);
    note_failure(team, status, context);
}

static bool is_same_recipe(const mazeimg_recipe *a, const mazeimg_recipe *b)
{
    return a->grid == b->grid && a->generator == b->generator && a->width == b->width &&
           a->height == b->height && a->rings == b->rings;
}

/* In a mixed batch a recipe depends on the maze's number, which is known only once all earlier
 * candidates are judged. It was guessed, and if wrongly the candidate is made again. */
static void await_turn(crew *team, mazeimg_context *context, uint64_t turn, candidate *made)
{
    while (!is_over(team) && team->judged != turn)
        pthread_cond_wait(&team->changed, &team->lock);
    if (is_over(team) || !has_conditions(team->plan)) return;
    const mazeimg_recipe guessed = made->recipe;
    mazeimg_batch_recipe(team->plan->mazes, turn, team->accepted, &made->recipe,
                         sizeof made->recipe);
    if (!is_same_recipe(&guessed, &made->recipe)) make_maze(team, context, made);
}

/* Returns the candidate's place among this shard's mazes, or NOT_OURS. */
static uint64_t judge(crew *team, const mazeimg_description *facts)
{
    const batch_plan *plan = team->plan;
    uint64_t place = NOT_OURS;
    if (!is_over(team) && meets_conditions(team, *facts)) {
        const uint64_t number = team->accepted++;
        place = !has_conditions(plan)                  ? number
                : number % plan->shards == plan->shard ? number / plan->shards
                                                       : NOT_OURS;
    }
    team->judged++;
    pthread_cond_broadcast(&team->changed);
    while (place != NOT_OURS && place >= team->listed + WINDOW) {
        if (team->status != MAZEIMG_OK) return NOT_OURS;
        pthread_cond_wait(&team->changed, &team->lock);
    }
    return place;
}

/* Takes the line over, and lists it and any that waited for it once all before them are listed. */
static void hand_in(crew *team, uint64_t place, char *line)
{
    team->lines[place % WINDOW] = line;
    if (!line) note_failure(team, memory_error(team->call), NULL);
    for (char **next; *(next = &team->lines[team->listed % WINDOW]); team->listed++) {
        const mazeimg_status status = team->listed < team->totals.resumed
                                          ? MAZEIMG_OK
                                          : manifest_append(team->call, team->list, *next);
        free(*next);
        *next = NULL;
        if (status == MAZEIMG_OK) continue;
        team->status = status;
        break;
    }
    progress_update(&team->bar, team->listed);
    pthread_cond_broadcast(&team->changed);
}

/* Likewise, the lock is let go during the work. */
static void make_candidate(crew *team, mazeimg_context *context, uint64_t turn)
{
    const batch_plan *plan = team->plan;
    const uint64_t number = has_conditions(plan) ? turn : turn * plan->shards + plan->shard,
                   guess = team->totals.rejected > team->accepted ? team->accepted
                                                                  : number - team->totals.rejected;
    candidate made = {.maze = NULL};
    mazeimg_batch_recipe(plan->mazes, number, guess, &made.recipe, sizeof made.recipe);
    make_maze(team, context, &made);
    await_turn(team, context, turn, &made);
    const uint64_t place = judge(team, &made.facts);
    if (place != NOT_OURS) {
        const uint64_t index = place * plan->shards + plan->shard;
        const bool trusted = place < team->totals.resumed;
        pthread_mutex_unlock(&team->lock);
        const mazeimg_status status =
            write_batch_files(context, plan, &made.recipe, made.maze, index, trusted);
        char *line = status == MAZEIMG_OK
                         ? manifest_line(plan, &made.recipe, made.maze, &made.facts, index)
                         : NULL;
        pthread_mutex_lock(&team->lock);
        note_failure(team, status, context);
        if (status == MAZEIMG_OK) hand_in(team, place, line);
    }
    mazeimg_maze_free(made.maze);
}

/* Any other warning would be the same for every maze, and has been given for the first. */
static void report_backup(void *user, const char *code, const char *message)
{
    crew *team = user;
    if (strcmp(code, "backup_kept") != 0) return;
    pthread_mutex_lock(&team->lock);
    report_warning(team->call, code, message);
    pthread_mutex_unlock(&team->lock);
}

static void *work(void *argument)
{
    crew *team = argument;
    pthread_mutex_lock(&team->lock);
    mazeimg_context *context = new_worker_context(team->call);
    if (!context) note_failure(team, memory_error(team->call), NULL);
    mazeimg_context_on_warning(context, report_backup, team);
    while (!is_over(team) &&
           (has_conditions(team->plan) || team->handed_out < team->totals.mazes)) {
        make_candidate(team, context, team->handed_out++);
        if (was_interrupted()) note_failure(team, MAZEIMG_CANCELLED, context);
    }
    pthread_mutex_unlock(&team->lock);
    free_worker_context(context);
    return NULL;
}

mazeimg_status run_batch(invocation *call, const batch_plan *plan, manifest *list,
                         batch_totals *totals)
{
    crew team = {.call = call,
                 .plan = plan,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .changed = PTHREAD_COND_INITIALIZER,
                 .list = list};
    team.totals.mazes =
        (plan->choice.options.count + plan->shards - 1 - plan->shard) / plan->shards;
    team.totals.resumed = list->lines < team.totals.mazes ? list->lines : team.totals.mazes;
    team.bar = progress_begin(call, team.totals.resumed, team.totals.mazes);
    run_workers(plan->jobs, work, &team);
    progress_end(&team.bar);
    for (size_t i = 0; i < WINDOW; i++)
        free(team.lines[i]);
    *totals = team.totals;
    return team.status;
}
