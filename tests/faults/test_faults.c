/* Runs each command again and again, with each of its allocations and writes failing in turn. */
#include <dirent.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/program.h"
#include "faults/faults.h"
#include "support/shell.h"

/* A child's verdicts, beside the program's own exit codes. */
enum { CANNOT_FINISH = 4, NO_FAULT_LEFT = 100, LEAKED };
enum { MOST_WORDS = 24, LINE_CAPACITY = 512 };

#define EARLIER "an earlier file"

static _Noreturn void run_with_fault(const char *line, fault_kind kind, size_t number)
{
    char text[LINE_CAPACITY], *words[MOST_WORDS], *rest = NULL;
    size_t count = 0;
    snprintf(text, sizeof text, "%s", line);
    while ((words[count] = strtok_r(count ? NULL : text, " ", &rest)))
        count++;
    if (!freopen(".stdout", "w", stdout) || !freopen(".stderr", "w", stderr)) abort();
    plant_fault(kind, number);
    const int code = run_program(count, words);
    fflush(NULL);
    _exit(blocks_in_use() ? LEAKED : fault_has_struck() ? code : NO_FAULT_LEFT);
}

static int outcome_of(const char *line, fault_kind kind, size_t number)
{
    fflush(NULL);
    const pid_t child = fork();
    require(child >= 0);
    if (child == 0) run_with_fault(line, kind, number);
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* A manifest may also stop after any whole line. */
static bool is_whole(const char *path, const char *name)
{
    char model[LINE_CAPACITY];
    snprintf(model, sizeof model, "right/%s", name);
    if (access(model, F_OK) != 0) return strncmp(name, ".batch-", 7) == 0;
    byte_list right = {0};
    bytes content = read_bytes(model);
    require(byte_list_append(&right, content.data, content.size + 1));
    content = read_bytes(path);
    const bool ends_well =
        content.size + 1 == right.count ||
        (strstr(name, ".jsonl") && (content.size == 0 || content.data[content.size - 1] == '\n'));
    const bool whole = ends_well && content.size < right.count &&
                       memcmp(content.data, right.items, content.size) == 0;
    free(right.items);
    return whole;
}

/* Empties out/, and returns the name of a file in it that is neither finished nor left alone. */
static const char *clear_outputs(bool may_be_earlier, size_t *count)
{
    static char bad[LINE_CAPACITY];
    char path[LINE_CAPACITY];
    DIR *folder = opendir("out");
    require(folder);
    bad[0] = '\0';
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
        snprintf(path, sizeof path, "out/%s", entry->d_name);
        const bool is_backup = strchr(entry->d_name, '~');
        const bool is_earlier =
            (may_be_earlier || is_backup) && strcmp(read_text(path), EARLIER) == 0;
        if (!is_earlier && !is_whole(path, entry->d_name)) memcpy(bad, path, sizeof bad);
        require(remove(path) == 0);
        *count += !is_backup;
    }
    closedir(folder);
    return bad;
}

static bool names_the_cause(void)
{
    const char *message = complained();
    return (strstr(message, "error: ") || strstr(message, "refused: ")) &&
           (strstr(message, "memory") || strstr(message, "No space"));
}

/* The command writes into out/, where the file `replaced` is there before it, unless that is NULL.
 */
static void try_faults(const char *line, const char *replaced, fault_kind allocations)
{
    assert_exits(0, "rm -rf right out && mkdir out");
    require(outcome_of(line, WRITES, SIZE_MAX) == NO_FAULT_LEFT);
    assert_exits(0, "cp -r out right");
    size_t wanted = 0, failures = 0;
    clear_outputs(false, &wanted);
    for (size_t turn = 0; turn < 2; turn++) {
        const fault_kind kind = turn ? WRITES : allocations;
        for (size_t number = 0, done = false; !done; number++) {
            if (replaced) write_text(replaced, EARLIER);
            const int code = outcome_of(line, kind, number);
            const bool failed = code == CANNOT_FINISH;
            size_t count = 0;
            const char *bad = clear_outputs(failed, &count);
            const bool sound = failed ? names_the_cause() && (count > 0 || !replaced)
                                      : (code == 0 || code == NO_FAULT_LEFT) && count == wanted;
            if (!sound || *bad)
                give_up("%s: %s %zu: exit %d %s\n%.600s", line,
                        kind == WRITES ? "write" : "allocation", number, code, bad, complained());
            failures += failed;
            done = code == NO_FAULT_LEFT;
        }
    }
    print_message("%zu faults were reported by: %s\n", failures, line);
    assert_true(failures > 5);
}

static void try_every_fault(const char *line, const char *replaced)
{
    try_faults(line, replaced, ALLOCATIONS);
}

static void generating_survives(void **state)
{
    (void)state;
    static const char *const recipes[] = {
        "--generator prim --braid 0.5 --heat",
        "--generator kruskal --grid circle --size 3",
        "--generator wilson --grid hexagon --pacman",
        "--generator hunt-and-kill --mask mask.pbm --grid triangle",
        "--generator eller --size 9x7 --pattern 42",
        "--generator division --blocks",
        "--weave 1",
        "--weave 1 --generator prim",
    };
    write_text("mask.pbm", "P1 2 2 1 1 1 0\n");
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        char line[LINE_CAPACITY];
        snprintf(line, sizeof line, "generate out/a.png out/a.hex --size 6x4 --seed 1 --solved %s",
                 recipes[i]);
        try_every_fault(line, "out/a.png");
    }
}

static void every_writer_survives(void **state)
{
    (void)state;
    try_every_fault("generate out/a.gif out/a.svg --size 2x2 --cell 4 --seed 1 --answer",
                    "out/a.gif");
    try_every_fault("generate out/a.jpg out/a.bmp --size 2x1 --blocks --seed 1", "out/a.jpg");
    try_every_fault("generate out/a --format text --size 2x2 --seed 1 --solved", "out/a");
    try_every_fault(
        "generate out/a.pdf out/a.json out/a.csv --size 2x2 --seed 1 --solved --title A",
        "out/a.pdf");
    try_every_fault("generate out/a.png --text il --size 9 --seed 1 --cell 4 --title A --marks "
                    "words --ends farthest",
                    "out/a.png");
    try_every_fault("book out/a.pdf --count 2 --size 2x2..3x3 --seed 1 --title A", "out/a.pdf");
    write_text("two.hex", "D7\n\n0,0\n1,0\nE\n");
    try_every_fault("book out/a.pdf --from two.hex --start-image mask.pbm --json", "out/a.pdf");
    try_every_fault(
        "generate out/a.png out/a.svg --difficulty 1 --seed 1 --cell 8 --end-image mask.pbm",
        "out/a.png");
    try_every_fault("generate out/a.hex --text i --rooms --seed 1", "out/a.hex");
}

static void reading_text_survives(void **state)
{
    (void)state;
    write_text("config.txt", "WIDTH=4\nHEIGHT=4\nENTRY=0,0\nEXIT=3,3\nOUTPUT_FILE=old.hex\n"
                             "PERFECT=False\nSEED=word\nCOLOR=red\n");
    assert_exits(0, "mazeimg generate old.hex --size 4x4 && iconv -t UTF-16 old.hex >wide.hex "
                    "&& sed G old.hex >spaced.hex && mazeimg generate circle.hex --grid circle");
    try_every_fault("generate --config config.txt --json", NULL);
    write_text("typed.txt", "#S###\n#   #\n###E#\n");
    try_every_fault("solve typed.txt --into out --jobs 1", NULL);
    try_every_fault("check wide.hex --json", NULL);
    assert_exits(0, "mazeimg render old.hex old.json");
    try_every_fault("check old.json --json", NULL);
    try_every_fault("solve spaced.hex out/a.hex --solver astar --via 1,1", "out/a.hex");
    write_text("mud.pgm", "P2 1 1 255 0\n");
    try_every_fault(
        "animate out/a.gif --from old.hex --cell 5 --frames 2 --weights mud.pgm --solver "
        "bidirectional,wall-follower,dead-end-fill",
        "out/a.gif");
    try_every_fault("render circle.hex out/a.png --cell 4 --solved", "out/a.png");
}

static void a_config_is_safe_even_without_memory(void **state)
{
    (void)state;
    write_text("mine.txt", "WIDTH=4\n");
    for (size_t number = 0; outcome_of("generate mine.txt", ALLOCATIONS, number) != NO_FAULT_LEFT;
         number++)
        assert_string_equal(read_text("mine.txt"), "WIDTH=4\n");
    assert_contains(complained(), "is a config");
}

static void solving_pictures_survives(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate in.gif --size 4x3 --seed 1 --blocks &&"
                    "mazeimg generate in.jpg --size 5x4 --seed 1 --cell 12 &&"
                    "mazeimg generate in.bmp --size 5x5 --seed 1 --cell 14 --start 1,1 --end 3,3 &&"
                    "mazeimg generate in.png --grid circle --size 3 --seed 1 --cell 12");
    try_every_fault("solve in.gif out/a.svg --explain out/seen.png --json", "out/a.svg");
    try_every_fault("solve in.gif out/a.png --raw --crop 0,0,9,7 --solver dfs", "out/a.png");
    write_text("typed.txt", "#######\n#S ~ G#\n# ~~~ #\n#    G#\n#######\n");
    write_text("queries.csv", "1,1,5,1\n");
    try_every_fault("solve typed.txt out/a.txt --walls #~ --diagonal", "out/a.txt");
    try_every_fault("solve typed.txt out/a.svg --walls # --heat --clearance 0.5", "out/a.svg");
    try_every_fault("solve typed.txt --walls # --queries queries.csv", NULL);
    try_faults("solve in.bmp out/a.gif", "out/a.gif", NEW_ALLOCATIONS);
    try_faults("solve in.png out/a.png", "out/a.png", NEW_ALLOCATIONS);
    try_faults("extract in.jpg out/a.hex", "out/a.hex", NEW_ALLOCATIONS);
    assert_exits(0, "mazeimg generate weave.png --weave 1 --size 5x4 --seed 1 --cell 18");
    try_faults("solve weave.png out/a.png", "out/a.png", NEW_ALLOCATIONS);
}

static void animating_survives(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate in.png --size 4x4 --seed 1 --blocks --cell 4");
    try_every_fault("animate out/a.gif --size 3x3 --cell 6 --seed 1 --frames 4", "out/a.gif");
    try_every_fault("animate out/%d.png --size 2 --grid circle --seed 1 --frames 2", "out/0.png");
    try_every_fault("animate out/a.gif --from in.png --frames 3", "out/a.gif");
    try_every_fault("animate out/a.gif --size 2 --cell 6 --seed 1 --frames 2 --generator dfs,prim",
                    "out/a.gif");
}

static void a_batch_survives(void **state)
{
    (void)state;
    try_every_fault("batch out --count 2 --size 3x3 --seed 1 --jobs 1 --unique --format png,hex",
                    NULL);
}

static void grading_survives(void **state)
{
    (void)state;
    write_text("typed.txt", "#S###\n#   #\n###E#\n");
    write_text("a.jsonl", "{\"index\": 0, \"moves\": [\"E\"]}\n{\"index\": 0, \"picture\": "
                          "\"set/maze-000000-solved.png\"}\n");
    assert_exits(0,
                 "mazeimg batch set --count 1 --size 2x1 --cell 14 --answer --format png,blocks");
    try_faults("grade typed.txt out/a.png --moves E --cell 5", "out/a.png", NEW_ALLOCATIONS);
    try_faults("grade set --answers a.jsonl --jobs 1", NULL, NEW_ALLOCATIONS);
    try_every_fault("batch out --count 1 --size 2 --seed 1 --jobs 1 --format blocks", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generating_survives),
        cmocka_unit_test(every_writer_survives),
        cmocka_unit_test(reading_text_survives),
        cmocka_unit_test(a_config_is_safe_even_without_memory),
        cmocka_unit_test(solving_pictures_survives),
        cmocka_unit_test(animating_survives),
        cmocka_unit_test(a_batch_survives),
        cmocka_unit_test(grading_survives),
    };
    return RUN_TESTS(tests);
}
