/* The pool of threads, and that the number of threads changes nothing that a caller sees. */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "core/threads.h"
#include "image/resample.h"
#include "scenes/scenes.h"
#include "support/fixtures.h"
#include "support/shell.h"

enum { OUTER = 40, INNER = 7, SMALL_SIDE = 240 };

typedef struct {
    thread_pool *pool;
    pthread_t caller;
    size_t failing;
    int runs[OUTER][INNER];
    atomic_int arrivals;
} tally;

static bool count_run(void *subject, size_t index)
{
    return ++((int *)subject)[index] == 1;
}

static bool run_inner_tasks(void *subject, size_t index)
{
    tally *all = subject;
    return (index > 0 || pthread_equal(pthread_self(), all->caller)) && index != all->failing &&
           run_tasks(all->pool, count_run, all->runs[index], INNER);
}

static void each_task_runs_once_and_a_failure_is_told(void **state)
{
    (void)state;
    for (uint64_t threads = 1; threads <= 5; threads++) {
        assert_ok(mazeimg_context_set_threads(test_context, threads));
        thread_pool *pool = thread_pool_new(test_context);
        for (size_t failing = 0; failing <= OUTER; failing++) {
            tally all = {pool, pthread_self(), .failing = failing};
            require(run_tasks(pool, run_inner_tasks, &all, OUTER) == (failing == OUTER));
            for (size_t i = 0; i < failing * INNER; i++)
                assert_int_equal(all.runs[i / INNER][i % INNER], 1);
        }
        thread_pool_free(pool);
    }
}

static bool wait_for_the_others(void *subject, size_t index)
{
    tally *all = subject;
    (void)index;
    for (all->arrivals++; all->arrivals < 3;)
        sched_yield();
    return true;
}

/* It would never end if they took turns. */
static void tasks_run_side_by_side(void **state)
{
    (void)state;
    assert_ok(mazeimg_context_set_threads(test_context, 3));
    tally all = {.pool = thread_pool_new(test_context)};
    require(run_tasks(all.pool, wait_for_the_others, &all, 3));
    thread_pool_free(all.pool);
    assert_fails(mazeimg_context_set_threads(test_context, 0), MAZEIMG_BAD_ARGUMENT, "1..256");
    assert_fails(mazeimg_context_set_threads(test_context, 257), MAZEIMG_BAD_ARGUMENT, "1..256");
}

/* What a caller sees of solving a picture and saving the answer. */
typedef struct {
    pthread_t caller;
    size_t calls, calls_allowed;
    uint64_t hash;
    bool has_strayed; /* a callback came on another thread */
} witness;

static void note_bytes(witness *seen, const void *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        seen->hash = hash_in(seen->hash, ((const uint8_t *)data)[i]);
}

static bool note_progress(void *user, uint64_t done, uint64_t total)
{
    witness *seen = user;
    seen->has_strayed |= !pthread_equal(pthread_self(), seen->caller);
    seen->hash = hash_in(hash_in(seen->hash, done), total);
    return ++seen->calls <= seen->calls_allowed;
}

static witness solve_on(uint64_t threads, const image *picture, size_t calls_allowed)
{
    witness seen = {pthread_self(), .calls_allowed = calls_allowed};
    mazeimg_context *context = mazeimg_context_new();
    mazeimg_route *route = NULL;
    image *solved = NULL;
    void *file = NULL;
    size_t size = 0;
    assert_ok(mazeimg_context_set_threads(context, threads));
    mazeimg_context_on_progress(context, note_progress, &seen);
    mazeimg_status status = mazeimg_picture_solve(context, picture, NULL, &route);
    if (status == MAZEIMG_OK)
        status = mazeimg_picture_draw_answer(context, picture, (const mazeimg_route *[]){route}, 1,
                                             NULL, &solved);
    if (status == MAZEIMG_OK)
        status = mazeimg_picture_save_memory(context, solved, MAZEIMG_FORMAT_PNG, &file, &size);
    if (route) note_bytes(&seen, &(double){mazeimg_route_confidence(route)}, sizeof(double));
    note_bytes(&seen, file, size);
    note_bytes(&seen, mazeimg_context_message(context), strlen(mazeimg_context_message(context)));
    require(!seen.has_strayed && (status == MAZEIMG_CANCELLED) == (seen.calls > calls_allowed));
    mazeimg_free(file);
    mazeimg_picture_free(solved);
    mazeimg_route_free(route);
    mazeimg_context_free(context);
    return seen;
}

static void answers_and_cancelling_are_the_same_on_any_number(void **state)
{
    (void)state;
    static const scene_kind kinds[] = {
        {STYLE_LINES, SHOWN_BY_GAPS, SETTING_PHOTO, false},
        {STYLE_SPRITES, SHOWN_BY_MARKS, SETTING_WINDOW, false},
        {STYLE_OTHER_GRID, SHOWN_NOT, SETTING_BARE, false},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        test_scene drawn;
        make_scene(&drawn, kinds[i], i + 1);
        image small; /* or the thread sanitizer would take minutes */
        const int32_t height = drawn.picture.height * SMALL_SIDE / drawn.picture.width;
        require(resize_picture(&small, &drawn.picture, (point){SMALL_SIDE, height}));
        const witness alone = solve_on(1, &small, SIZE_MAX);
        require(solve_on(2 + i, &small, SIZE_MAX).hash == alone.hash);
        assert_int_equal(solve_on(3, &small, alone.calls / 3).calls, alone.calls / 3 + 1);
        image_release(&small);
        test_scene_release(&drawn);
    }
}

static void a_large_picture_gives_the_same_files_with_any_jobs(void **state)
{
    (void)state;
    assert_exits(0, "for n in 1 3; do"
                    "  mazeimg generate fine$n.png --size 600x600 --blocks --seed 1 --jobs $n &&"
                    "  mazeimg generate wide$n.jpg --size 6x6 --cell 170 --seed 1 --jobs $n &&"
                    "  mazeimg solve fine1.png a$n.png --json --jobs $n >a$n.json &&"
                    "  mazeimg solve wide1.jpg b$n.png --json --jobs $n >b$n.json || exit; "
                    "done; for f in *1.*; do cmp $f $(echo $f | tr 1 3) || exit; done");
    assert_exits(2, "mazeimg generate --jobs 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_runs_once_and_a_failure_is_told),
        cmocka_unit_test(tasks_run_side_by_side),
        cmocka_unit_test(answers_and_cancelling_are_the_same_on_any_number),
        cmocka_unit_test(a_large_picture_gives_the_same_files_with_any_jobs),
    };
    return RUN_TESTS(tests);
}
