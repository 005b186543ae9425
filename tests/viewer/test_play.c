/* The real viewer in tmux. Its 19x10 maze fills an 80x26 screen, but for a column at each side. */
#include <signal.h>
#include <string.h>

#include "support/terminal.h"

#define PLAY "mazeimg play --size 19x10 --seed 7"
#define MODES "display-message -p '#{alternate_on}#{mouse_any_flag}#{cursor_flag}'"

enum { LEFT = 0, MIDDLE = 1, RIGHT = 2, HOVER = 35, MOVED = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };

static void start(const char *line)
{
    start_terminal((point){80, 26}, line);
    await_text("Ready");
}

static void start_on_empty_board(void)
{
    start(PLAY);
    press("x + + +");
    await_text("speed instant");
}

static point on_square(int32_t x, int32_t y)
{
    return (point){1 + 2 * x, y};
}

static void drag(int button, point from, point to)
{
    send_mouse(button, from, 'M');
    send_mouse(button + MOVED, to, 'M');
    send_mouse(button, to, 'm');
}

static void each_solver_runs_and_stays_listed(void **state)
{
    (void)state;
    start(PLAY);
    press("w");
    await_text("Running  BFS  visited");
    await_text("Done  BFS  visited 181  route 90  speed 1x  seed 7");
    press("+ + + q");
    await_text("Done  DFS");
    press("e");
    await_text("Done  Dijkstra");
    press("r");
    await_text("Done  A*");
    await_text("q DFS 165/90  w BFS 181/90  e Dijkstra 181/90  r A* 133/90");
    press("u");
    await_text("u Wall follower 1");
    await_text("░ waiting  · visited  @ now  • route  ~ weight");
}

static void the_mouse_paints_erases_and_moves_the_ends(void **state)
{
    (void)state;
    start_on_empty_board();
    drag(LEFT, on_square(10, 0), on_square(10, 20));
    press("w");
    await_text("No route  BFS  visited 171");
    drag(RIGHT, on_square(8, 5), on_square(12, 5));
    await_text("Ready");
    press("w");
    await_text("route 54");
    drag(LEFT, on_square(37, 19), on_square(4, 1));
    await_absence("••");
    press("w");
    await_text("route 3 ");
}

static void the_keyboard_does_what_the_mouse_does(void **state)
{
    (void)state;
    start_on_empty_board();
    press("Right Enter Down Left Enter w");
    await_text("No route  BFS  visited 1 ");
    press("BSpace w");
    await_text("route 54");
    press("Down Down a Right Right Right b w");
    await_text("route 3 ");
    press("Down 5 w");
    await_text("route 5 ");
    press("v o");
    await_text("route 3 ");
    await_text("visited least");
}

static void checkpoints_go_under_the_pointer(void **state)
{
    (void)state;
    start_on_empty_board();
    send_mouse(HOVER, on_square(37, 1), 'M');
    press("1");
    require(same_point(await_place("1]"), on_square(37, 1)));
    send_mouse(HOVER, on_square(1, 19), 'M');
    press("9 r");
    await_text("route 126");
    drag(RIGHT, on_square(37, 1), on_square(37, 1));
    press("r");
    await_text("route 54");
}

static void space_generates_with_the_chosen_generator(void **state)
{
    (void)state;
    start(PLAY);
    press("g");
    await_text("made by prim");
    press("- - - - Space");
    await_text("Running  prim  step ");
    press("+ + + + + +");
    await_text("Ready  prim  speed 4x  seed 8");
    press("s");
    await_text("Saved maze-1.png and maze-1.hex");
    assert_exits(0, "mazeimg generate --size 19x10 --seed 8 --generator prim | cmp - maze-1.hex");
    press("Right Down BSpace s");
    await_text("Saved maze-2.png; no maze file");
    assert_exits(0, "mazeimg solve maze-1.png --json && rm maze-1.* maze-2.png && ! ls maze-*");
    assert_contains(printed(), "\"ends\": \"markers\"");
}

static void a_paused_run_steps_both_ways_and_ignores_edits(void **state)
{
    (void)state;
    start(PLAY);
    press("- - - - w p , , , , . . . . .");
    await_text("Paused  BFS  visited 5  route -  speed steps");
    press(", ,");
    await_text("visited 3 ");
    drag(LEFT, on_square(1, 0), on_square(1, 20));
    await_text("Edits are ignored");
    press("p");
    await_text("Running");
    press("+ + + + + + +");
    await_text("Done  BFS  visited 181  route 90  speed instant");
}

static void zoom_and_pan_work_before_during_and_after_a_run(void **state)
{
    (void)state;
    start(PLAY);
    press("]");
    await_text("zoom 3");
    press("- - - - w");
    await_text("Running");
    send_mouse(WHEEL_UP, await_place(" S"), 'M');
    await_text("zoom 4");
    press("+ + + + + + + S-Right S-Right S-Right S-Right");
    await_text("Done");
    press("S-Down S-Down S-Down S-Down S-Down");
    await_text(" E ");
    drag(MIDDLE, (point){10, 2}, (point){60, 15});
    await_absence(" E ");
    send_mouse(WHEEL_DOWN, (point){40, 10}, 'M');
    await_text("zoom 3");
    press("[ [");
    await_text("zoom 1");
    await_text("▀");
}

static void runs_and_boards_clear_and_looks_change(void **state)
{
    (void)state;
    start(PLAY);
    press("+ + + w");
    await_text("••");
    press("h");
    await_absence("••");
    press("h");
    await_text("••");
    await_output("capture-pane -p -e", "48;5;231m", true);
    press("c");
    await_text("Theme: dark");
    await_output("capture-pane -p -e", "48;5;231m", false);
    press("z");
    await_absence("··");
    await_text("BFS 181/90");
    press("x");
    await_text("██                                                                          ██");
    await_text("BFS -");
}

static void help_opens_and_only_a_lone_escape_quits(void **state)
{
    (void)state;
    start(PLAY "; echo status $?");
    await_output(MODES, "110", true);
    press("'?'");
    await_text("erase walls, weights");
    press("Escape");
    await_absence("erase walls, weights");
    press("M-x F5 C-M-Right c");
    await_text("Theme: dark");
    press("Escape");
    await_text("status 0");
    await_output(MODES, "001", true);
}

static void signals_leave_the_terminal_as_it_was(void **state)
{
    (void)state;
    start("stty -g >before; sh -c \"echo \\$\\$ >pid; exec " PLAY "\"");
    press("C-z");
    await_text("Stopped");
    await_output(MODES, "001", true);
    press("fg Enter");
    await_output(MODES, "110", true);
    press("c");
    await_text("Theme: dark");
    require(kill((pid_t)strtol(read_text("pid"), NULL, 10), SIGTERM) == 0);
    await_text("Terminated");
    await_output(MODES, "001", true);
    press("'" PLAY "' Enter");
    await_text("Ready");
    press("C-c");
    await_output(MODES, "001", true);
    press("'echo status $?; stty -g | cmp - before; echo same $?' Enter");
    await_text("status 130\nsame 0");
}

static void it_fills_the_screen_and_follows_its_size(void **state)
{
    (void)state;
    start_terminal((point){300, 52}, "LINES=10 COLUMNS=20 mazeimg play");
    await_text("74x23  zoom 2");
    send_mouse(HOVER, on_square(140, 3), 'M');
    await_text("at 140,3");
    tmux("resize-window -x 160 -y 30");
    await_text("zoom 1");
    assert_int_equal(await_place("Ready").y, 25);
    tmux("resize-window -x 4 -y 2");
    press("w ] Down '?'");
    tmux("resize-window -x 80 -y 26");
    await_text("Keys and mouse");
}

static void it_opens_a_piped_file_on_a_plain_terminal(void **state)
{
    (void)state;
    start("mazeimg generate --size 19x10 --seed 7 | LC_ALL=C TERM=screen mazeimg play -");
    press("+ + + w");
    await_text("##**");
    await_text("route 90");
    await_output("capture-pane -p -e", "\033[41m", true);
    assert_null(strstr(printed(), "48;5;"));
    tmux("send-keys -l '\033[MC-('"); /* the mouse report of older terminals */
    await_text("at 5,7");
    press("C-c");
    await_output(MODES, "001", true);
    press("'NO_COLOR=1 " PLAY "' Enter");
    await_text("Ready");
    assert_null(strstr(tmux("capture-pane -p -e"), "48;5;"));
}

static void it_refuses_without_a_terminal_that_will_do(void **state)
{
    (void)state;
    /* ncurses keeps a block of its own when it finds no such terminal. */
    start_terminal((point){120, 24},
                   "TERM=dumb mazeimg play; "
                   "ASAN_OPTIONS=detect_leaks=0 TERM=none mazeimg play; echo is $?");
    await_text("'dumb' is unknown or cannot");
    await_text("'none' is unknown or cannot");
    await_text("is 2");
    assert_exits(2, "mazeimg play");
    assert_contains(complained(), "needs a terminal");
    assert_exits(2, "mazeimg play --grid circle");
    assert_contains(complained(), "square grids only");
    assert_exits(2, "mazeimg play --json");
    assert_contains(complained(), "no option '--json'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_solver_runs_and_stays_listed, stop_terminal),
        cmocka_unit_test_teardown(the_mouse_paints_erases_and_moves_the_ends, stop_terminal),
        cmocka_unit_test_teardown(the_keyboard_does_what_the_mouse_does, stop_terminal),
        cmocka_unit_test_teardown(checkpoints_go_under_the_pointer, stop_terminal),
        cmocka_unit_test_teardown(space_generates_with_the_chosen_generator, stop_terminal),
        cmocka_unit_test_teardown(a_paused_run_steps_both_ways_and_ignores_edits, stop_terminal),
        cmocka_unit_test_teardown(zoom_and_pan_work_before_during_and_after_a_run, stop_terminal),
        cmocka_unit_test_teardown(runs_and_boards_clear_and_looks_change, stop_terminal),
        cmocka_unit_test_teardown(help_opens_and_only_a_lone_escape_quits, stop_terminal),
        cmocka_unit_test_teardown(signals_leave_the_terminal_as_it_was, stop_terminal),
        cmocka_unit_test_teardown(it_fills_the_screen_and_follows_its_size, stop_terminal),
        cmocka_unit_test_teardown(it_opens_a_piped_file_on_a_plain_terminal, stop_terminal),
        cmocka_unit_test_teardown(it_refuses_without_a_terminal_that_will_do, stop_terminal),
    };
    return RUN_TESTS(tests);
}
