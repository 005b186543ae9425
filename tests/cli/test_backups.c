/* No command destroys a file that someone would miss, and none keeps one that nobody would. */
#include <unistd.h>

#include "support/shell.h"

#define SMALL " --size 5x4 "

static void assert_kept_by(const char *name, const char *line)
{
    char command[512];
    snprintf(command, sizeof command, "cp %s kept && mazeimg %s && cmp kept %s~ && rm %s~", name,
             line, name, name);
    assert_exits(0, command);
    assert_contains(complained(), "is kept as ");
}

static void every_command_keeps_a_strange_file(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"a.jpg", "generate a.jpg"},
        {"b-solved.png", "generate b.png --answer"},
        {"c.svg", "render m.hex c.svg"},
        {"d.png", "solve m.png --explain d.png"},
        {"e.hex", "extract m.png e.hex"},
        {"f1.png", "animate f%d.png --frames 2" SMALL},
        {"g.gif", "animate g.gif --frames 2" SMALL},
        {"h.pdf", "book h.pdf --count 1"},
        {"m-solved.png", "solve m.png --into ."},
        {"i.json", "generate i.json"},
        {"j.csv", "generate j.csv"},
        {"k.txt", "generate k.txt"},
    };
    assert_exits(0, "mazeimg generate m.hex m.png --seed 1" SMALL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text(cases[i][0], "{\"milk\": 1}\n");
        assert_kept_by(cases[i][0], cases[i][1]);
    }
}

static void another_commands_file_and_a_typed_maze_are_kept(void **state)
{
    (void)state;
    assert_exits(
        0,
        "mazeimg generate one.png one.hex --seed 1 && mazeimg generate two.png two.hex --seed 2");
    assert_kept_by("one.png", "solve --explain one.png two.png");
    assert_kept_by("two.png", "render one.hex two.png");
    assert_kept_by("two.hex", "solve one.hex two.hex");
    write_text("typed.txt", "#S###\n#   #\n###E#\n");
    assert_kept_by("typed.txt", "generate typed.txt");
    assert_exits(
        0, "for n in 1 2; do echo $n >n.png; mazeimg generate n.png; done; cat n.png~1 n.png~");
    assert_string_equal(printed(), "1\n2\n");
}

static void any_edit_makes_the_mark_lapse(void **state)
{
    (void)state;
    static const char *const names[] = {"e.png", "e.jpg", "e.bmp", "e.gif", "e.svg", "e.pdf"};
    for (size_t i = 0; i < 2 * COUNT_OF(names); i++) {
        const char *name = names[i / 2];
        char line[64];
        snprintf(line, sizeof line, "mazeimg generate %s" SMALL, name);
        assert_exits(0, line);
        FILE *file = fopen(name, "r+b");
        require(file && fseek(file, i % 2 ? 0 : 30, i % 2 ? SEEK_END : SEEK_SET) == 0);
        fputc('~', file);
        fclose(file);
        assert_kept_by(name, line + strlen("mazeimg "));
    }
}

static void running_a_command_again_leaves_no_backup(void **state)
{
    (void)state;
    assert_exits(
        0,
        "mkdir again; cd again; set -e; for seed in 1 2; do "
        "mazeimg generate a.png a.jpg a.bmp a.gif a.svg a.pdf a.hex a.json a.csv --answer --seed "
        "$seed" SMALL "; "
        "mazeimg render a.hex art.txt --format text --title Maze; "
        "mazeimg render a.hex blocks.txt --format text --blocks --solved; "
        "mazeimg render a.hex route.png --format route; "
        "for e in png jpg bmp gif svg pdf; do mazeimg solve a.png b.$e --explain c.$e; done; "
        "mazeimg solve a.png --into answers; mazeimg book book.pdf --count 2 --seed $seed; "
        "for o in film.gif %d.png; do mazeimg animate $o --frames 2 --seed $seed" SMALL "; done; "
        "done; identify a.png a.jpg a.bmp a.gif >&2; qpdf --check a.pdf >&2; find . -name '*~*'");
    assert_string_equal(printed(), "");
}

static void a_config_keeps_a_maze_in_another_folder(void **state)
{
    (void)state;
    write_text("config.txt",
               "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nPERFECT=True\nOUTPUT_FILE=mine/maze.txt\n");
    assert_exits(0, "mkdir mine && mazeimg generate mine/maze.txt");
    assert_kept_by("mine/maze.txt", "generate --config config.txt");
    assert_exits(0, "cd mine && sed s,mine/,, ../config.txt | mazeimg generate --config - && ls");
    assert_string_equal(printed(), "maze.txt\n");
}

static void a_resumed_batch_keeps_what_was_edited(void **state)
{
    (void)state;
#define BATCH "batch set --count 3 --seed 1 --format png,svg" SMALL
    assert_exits(0, "mazeimg " BATCH "&& echo '<!-- seen -->' >>set/maze-000001.svg");
    assert_kept_by("set/maze-000001.svg", BATCH);
    assert_exits(0, "sed -i 2d set/manifest.jsonl");
    assert_kept_by("set/manifest.jsonl", BATCH);
    assert_exits(0, "truncate -s 99 set/maze-000002.png && truncate -s -9 set/manifest.jsonl && "
                    "mazeimg " BATCH "&& find set -name '*~*'");
    assert_string_equal(printed(), "");
}

static void a_replaced_file_keeps_its_owner(void **state)
{
    (void)state;
    if (geteuid() != 0) skip(); /* only root may give a file away */
    assert_exits(0, "mazeimg generate own.png && chown 1000:1000 own.png && mazeimg generate "
                    "own.png && stat -c %u:%g own.png");
    assert_string_equal(printed(), "1000:1000\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_keeps_a_strange_file),
        cmocka_unit_test(another_commands_file_and_a_typed_maze_are_kept),
        cmocka_unit_test(any_edit_makes_the_mark_lapse),
        cmocka_unit_test(running_a_command_again_leaves_no_backup),
        cmocka_unit_test(a_config_keeps_a_maze_in_another_folder),
        cmocka_unit_test(a_resumed_batch_keeps_what_was_edited),
        cmocka_unit_test(a_replaced_file_keeps_its_owner),
    };
    return RUN_TESTS(tests);
}
