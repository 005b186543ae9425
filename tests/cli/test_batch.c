/* mazeimg batch, run from a shell. */
#define _GNU_SOURCE /* NOLINT: for sched_setaffinity */
#include <inttypes.h>
#include <sched.h>

#include "cli/workers.h"
#include "support/fixtures.h"
#include "support/shell.h"

#define SMALL " --size 4x3 --seed 9 --cell 6 --format png,hex,svg --answer --quiet "
#define PICKY " --unique --min-steps 7 "

/* Fails unless the folder holds whole files only, and all that its manifest lists. */
#define IS_SOUND(folder, whole)                                                                    \
    "cd " folder " && ! ls -A | grep tmp && for f in maze-*; do cmp $f ../" whole                  \
    "/$f || exit; done && "                                                                        \
    "head -n $(wc -l <manifest.jsonl) ../" whole "/manifest.jsonl | cmp - manifest.jsonl && "      \
    "ls $(grep -o 'maze-[^\"]*' manifest.jsonl)"

static void the_bytes_do_not_depend_on_the_jobs(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg batch one --count 60 --jobs 1" SMALL
                    "&& mazeimg batch many --count 60 --jobs 7" SMALL
                    "&& diff -r one many && ls one | wc -l");
    assert_string_equal(printed(), "301\n");
    assert_exits(0, "mazeimg batch p1 --count 40 --jobs 1" SMALL PICKY
                    "&& mazeimg batch p2 --count 40 --jobs 5" SMALL PICKY "&& diff -r p1 p2");
    assert_exits(0, "cksum p1/*.hex | cut -d ' ' -f 1 | sort -u | wc -l; ! grep '\"steps\": "
                    "[0-6],' p1/manifest.jsonl");
    assert_string_equal(printed(), "40\n");
}

static void a_line_of_the_manifest_remakes_its_maze(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg batch b --count 3 --seed 1 --size 5x4 --format gif,hex && tail -n 1 "
                    "b/manifest.jsonl");
    assert_contains(printed(), "\"generator\": \"dfs\", \"index\": 2, \"files\": "
                               "[\"maze-000002.gif\", \"maze-000002.hex\"], \"batch_seed\": 1");
    assert_exits(
        0,
        ALIKE "seed=$(sed -n '3s/.*\"seed\": \\([0-9]*\\).*/\\1/p' b/manifest.jsonl) && "
              "mazeimg generate --size 5x4 --seed $seed | cmp - b/maze-000002.hex && "
              "mazeimg animate - --size 5x4 --seed $seed >a.gif && alike a.gif b/maze-000002.gif");
}

/* Stored batches must resume in every later release. If this fails, mend the code and not the text.
 */
static void seeds_and_fingerprints_never_change(void **state)
{
    (void)state;
    assert_exits(0,
                 "mazeimg batch kept --count 1 --seed 1 --size 3x2 --format png,hex --answer "
                 "--braid 0.5 && sed 's/, .start_px.*/}/; s/ .moves.*null,//' kept/manifest.jsonl");
    assert_string_equal(
        printed(), "{\"grid\": \"square\", \"width\": 3, \"height\": 2, \"start\": [0, 0], "
                   "\"end\": [2, 1], \"steps\": 3, \"path\": \"EES\", \"loops\": 1, \"dead_ends\": "
                   "1, \"closed_cells\": 0, \"perfect\": false, \"difficulty\": 1.0, \"hash\": "
                   "\"f4f122ece10116ef\", "
                   "\"layout_hash\": \"6f2a8f522e5ddca2\", \"bridges\": 0, "
                   "\"seed\": 469527774716190, \"generator\": \"dfs\", \"index\": 0, \"files\": "
                   "[\"maze-000000.png\", \"maze-000000-solved.png\", \"maze-000000.hex\"], "
                   "\"batch_seed\": 1, \"batch\": \"13400addc91024\"}\n");
    for (uint64_t index = 0; index < 100; index++)
        for (uint64_t other = 0; other < 100; other++)
            require(mazeimg_seed_for_batch(1, index) != mazeimg_seed_for_batch(2, other));
}

static void shards_run_by_gnu_parallel_equal_the_whole(void **state)
{
    (void)state;
    assert_exits(
        0, "for picky in '' '" PICKY
           "'; do rm -rf whole parts; mazeimg batch whole --count 23" SMALL "$picky && "
           "HOME=$PWD parallel -j 4 mazeimg batch parts --count 23 --shard {}/4" SMALL
           "$picky ::: 0 1 2 3 && "
           "diff -r -x 'manifest*' whole parts && sort parts/manifest-[0-3]-of-4.jsonl >lines && "
           "sort whole/manifest.jsonl | cmp - lines || exit; done");
    assert_exits(2, "mazeimg batch unseeded --shard 0/2");
    assert_exits(2, "mazeimg batch beyond --seed 1 --shard 2/2");
}

static void an_interrupted_batch_is_sound_and_resumes(void **state)
{
    (void)state;
    assert_exits(143, "mazeimg batch cut --count 100000" SMALL
                      "& until [ -s cut/manifest.jsonl ]; do :; done; kill -TERM $!; wait $!");
    assert_exits(0, "count=$(($(ls cut | grep maze | tail -n 1 | tr -cd 0-9 | sed 's/^0*//') + "
                    "9)); echo $count >count; mazeimg batch all --count $count" SMALL);
    assert_exits(0, IS_SOUND("cut", "all"));
    assert_exits(0, "rm cut/maze-000000.svg; printf '{\"grid\": \"squ' >>cut/manifest.jsonl; "
                    "mazeimg batch cut --count $(cat count)" SMALL "&& diff -r cut all");
}

static void a_full_disk_leaves_a_sound_batch(void **state)
{
    (void)state;
    assert_exits(4, "mazeimg batch roomy --count 99" SMALL
                    "&& ulimit -f 8 && mazeimg batch full --count 99" SMALL);
    assert_contains(complained(), "full/manifest.jsonl: cannot be written");
    assert_exits(0, IS_SOUND("full", "roomy"));
    assert_exits(0, "mazeimg batch full --count 99" SMALL "&& diff -r full roomy");
}

static void a_folder_keeps_to_one_batch(void **state)
{
    (void)state;
    assert_exits(
        0, "mazeimg batch own --count 2 && cp -r own before && mazeimg batch own --count 4 --json");
    assert_contains(printed(), "{\"count\": 4, \"resumed\": 2, \"rejected\": 0");
    assert_exits(0, "cmp own/maze-000001.png before/maze-000001.png");
    assert_exits(0, "for other in '--seed 1' '--size 9x9' '--theme dark' --solved --unique "
                    "'--format svg' '--end 3,3'; do "
                    "mazeimg batch own $other; [ $? = 2 ] || exit; done; ls own | wc -l");
    assert_string_equal(printed(), "5\n");
    assert_exits(2, "rm own/manifest.jsonl; mazeimg batch own");
    assert_exits(2, "echo notes >own/manifest.jsonl; mazeimg batch own");
}

static void a_batch_that_failed_at_its_first_maze_still_owns_its_folder(void **state)
{
    (void)state;
    assert_exits(4, "ulimit -f 4; mazeimg batch early --size 40x40 --cell 4 --format hex,svg,png");
    assert_exits(2, "test -e early/maze-000000.png && mazeimg batch early --size 5x5");
    assert_exits(0, "mazeimg batch early --size 40x40 --cell 4 --format hex,svg,png --count 2 && "
                    "ls -A early | wc -l");
    assert_string_equal(printed(), "7\n");
}

static void an_edited_manifest_is_mended(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg batch edited --count 5" SMALL
                    "&& cp edited/manifest.jsonl unedited && sed -i 2d edited/manifest.jsonl && "
                    "mazeimg batch edited --count 5" SMALL "&& cmp unedited edited/manifest.jsonl");
}

static void conditions_that_cannot_be_met_exhaust_the_batch(void **state)
{
    (void)state;
    assert_exits(1, "mazeimg batch few --size 2x2 --count 5 --unique --format hex --json");
    assert_contains(printed(), "\"code\": \"exhausted\", \"message\": \"after 4 of 5 mazes");
}

static void the_library_chooses_the_same_mazes(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 4, 3, 9);
    mazeimg_batch_options choice;
    mazeimg_batch_options_init(&choice, sizeof choice);
    choice.count = 30, choice.unique = true, choice.min_steps = 7;
    mazeimg_batch *batch = NULL;
    char hashes[1024] = "";
    assert_ok(mazeimg_batch_new(test_context, &recipe, &choice, &batch));
    for (maze *board; mazeimg_batch_next(test_context, batch, &board) == MAZEIMG_OK && board;
         mazeimg_maze_free(board))
        snprintf(hashes + strlen(hashes), 18, "%016" PRIx64 "\n", described(board).hash);
    mazeimg_batch_free(batch);
    assert_exits(0, "mazeimg batch same --count 30" SMALL PICKY "&& jq -r .hash same/*.jsonl");
    assert_string_equal(printed(), hashes);
}

static void a_batch_that_wrote_nothing_leaves_its_folder_free(void **state)
{
    (void)state;
    assert_exits(1, "mazeimg batch free --size 2x2 --min-steps 3 --seed 1");
    assert_exits(0, "touch free/.batch-7-abc && mazeimg batch free --count 1" SMALL
                    "&& ! ls free/.b*");
}

static void resuming_mends_what_a_crash_left(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg batch sound --count 3" SMALL "&& cp -r sound crashed && cd crashed && "
                    ": >maze-000000.png && truncate -s -3 maze-000001.* && "
                    "touch .mazeimg-$(sh -c 'echo $$')-0.tmp && cd .. && "
                    "mazeimg batch crashed --count 3" SMALL "&& diff -r sound crashed");
}

static void of_two_batches_that_start_together_one_enters(void **state)
{
    (void)state;
    assert_exits(
        0, "for try in $(seq 25); do rm -rf both; for n in 0 1; do mazeimg batch both --size 3x3 "
           "--count 4 --seed $n --shard $n/2 & done; wait; "
           "[ $(ls both/*.png | wc -l) = 2 ] || exit; done");
}

#ifdef CPU_COUNT
static void the_jobs_are_as_many_as_the_cores_that_may_be_used(void **state)
{
    (void)state;
    cpu_set_t all, one = {0};
    uint64_t jobs = 0;
    require(sched_getaffinity(0, sizeof all, &all) == 0);
    CPU_SET((size_t)sched_getcpu(), &one);
    require(sched_setaffinity(0, sizeof one, &one) == 0);
    require(read_jobs(&(invocation){0}, &jobs) == MAZEIMG_OK &&
            sched_setaffinity(0, sizeof all, &all) == 0);
    assert_int_equal(jobs, 1);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bytes_do_not_depend_on_the_jobs),
        cmocka_unit_test(a_line_of_the_manifest_remakes_its_maze),
        cmocka_unit_test(seeds_and_fingerprints_never_change),
        cmocka_unit_test(shards_run_by_gnu_parallel_equal_the_whole),
        cmocka_unit_test(an_interrupted_batch_is_sound_and_resumes),
        cmocka_unit_test(a_full_disk_leaves_a_sound_batch),
        cmocka_unit_test(a_folder_keeps_to_one_batch),
        cmocka_unit_test(a_batch_that_failed_at_its_first_maze_still_owns_its_folder),
        cmocka_unit_test(an_edited_manifest_is_mended),
        cmocka_unit_test(conditions_that_cannot_be_met_exhaust_the_batch),
        cmocka_unit_test(the_library_chooses_the_same_mazes),
        cmocka_unit_test(a_batch_that_wrote_nothing_leaves_its_folder_free),
        cmocka_unit_test(resuming_mends_what_a_crash_left),
        cmocka_unit_test(of_two_batches_that_start_together_one_enters),
#ifdef CPU_COUNT
        cmocka_unit_test(the_jobs_are_as_many_as_the_cores_that_may_be_used),
#endif
    };
    return RUN_TESTS(tests);
}
