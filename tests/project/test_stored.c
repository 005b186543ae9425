/* Files that a release wrote, kept in stored/. They must open in every later one, so if a test here
 * fails, mend the code and not the files. */
#include "support/shell.h"

#define FRESH_COPY                                                                                 \
    "rm -rf old && cp -r \"$MAZEIMG_SOURCE/tests/project/stored/1.0.0\" old && cd old && "
#define FINISH_HALF                                                                                \
    "mazeimg batch half --count 5 --seed 3 --size 4x3 --cell 6 --format png,hex --unique "         \
    "--min-steps 6 --json | jq .resumed"
/* Whether each line of the second file has all that the first has there. */
#define KEEPS_LINES "jq -en '[$old, $new] | transpose | all(.[1] + .[0] == .[1])' "

static void maze_files_mean_what_they_did(void **state)
{
    (void)state;
    assert_exits(0, FRESH_COPY
                 "for f in [c-t]*.hex school.txt; do mazeimg check $f --json && "
                 "mazeimg solve $f a.hex && cmp $f a.hex && rm a.hex || exit; done >now");
    assert_exits(0, KEEPS_LINES "--slurpfile old old/checked.jsonl --slurpfile new old/now");
}

static void a_config_gives_the_maze_that_it_did(void **state)
{
    (void)state;
    assert_exits(0, FRESH_COPY "mazeimg generate --config config.txt - | cmp - school.txt");
}

static void a_half_finished_batch_resumes_however_its_manifest_was_rewritten(void **state)
{
    (void)state;
    static const char *const rewritings[] = {
        "cat",   "jq -cS .",   "jq -S --tab .", "sed 's/$/\\r/'", "sed '1s/^/\\xEF\\xBB\\xBF/'",
        "sed G", "tr -d '\\n'"};
    for (size_t i = 0; i < COUNT_OF(rewritings); i++) {
        write_text("rewrite", rewritings[i]);
        assert_exits(0, FRESH_COPY "sh ../rewrite <half/manifest.jsonl >new; "
                                   "mv new half/manifest.jsonl && " FINISH_HALF);
        assert_string_equal(printed(), "3\n");
        assert_exits(0, "ls old/half/maze-000004.png && " KEEPS_LINES
                        "--slurpfile old old/finished.jsonl "
                        "--slurpfile new old/half/manifest.jsonl");
    }
}

#define COPY_OF_1_1                                                                                \
    "rm -rf old && cp -r \"$MAZEIMG_SOURCE/tests/project/stored/1.1.0\" old && cd old && "

/* It has the same walls twice with other ends, which a new batch would not. */
static void a_batch_that_compared_ends_is_finished_as_it_began(void **state)
{
    (void)state;
    assert_exits(
        0, COPY_OF_1_1
        "mazeimg batch half --count 8 --seed 1 --size 2x2 --ends random --unique --format json");
    assert_contains(complained(), "begun by an earlier release");
    assert_exits(0, KEEPS_LINES
                 "--slurpfile old old/finished.jsonl --slurpfile new old/half/manifest.jsonl");
}

static void an_export_loads_and_a_manifest_excludes_its_walls(void **state)
{
    (void)state;
    assert_exits(
        0, COPY_OF_1_1
        "mazeimg check half/maze-000000.json --json >now && " KEEPS_LINES
        "--argjson old \"[$(jq 'del(.cells, .seed)' half/maze-000000.json)]\" --slurpfile new now");
    /* It has three of the four layouts that there are. */
    assert_exits(1, "mazeimg batch none --count 2 --unique --seed 1 --size 2x2 --ends random "
                    "--exclude old/finished.jsonl --generator wilson");
}

static void a_weave_means_what_it_did(void **state)
{
    (void)state;
    assert_exits(0, "cp \"$MAZEIMG_SOURCE/tests/project/stored/1.2.0/weave.hex\" . && "
                    "mazeimg generate --weave 0.6 --size 8x6 --seed 1 - | cmp - weave.hex && "
                    "mazeimg check weave.hex --json | jq -c '[.bridges, .steps, .hash]'");
    assert_string_equal(printed(), "[5,12,\"a2c7a2b268ae0836\"]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maze_files_mean_what_they_did),
        cmocka_unit_test(a_config_gives_the_maze_that_it_did),
        cmocka_unit_test(a_half_finished_batch_resumes_however_its_manifest_was_rewritten),
        cmocka_unit_test(a_batch_that_compared_ends_is_finished_as_it_began),
        cmocka_unit_test(an_export_loads_and_a_manifest_excludes_its_walls),
        cmocka_unit_test(a_weave_means_what_it_did),
    };
    return RUN_TESTS(tests);
}
