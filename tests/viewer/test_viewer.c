/* The viewer's state machine, with no terminal. */
#include <unistd.h>

#include "maze/generate/generate.h"
#include "support/fixtures.h"
#include "viewer/cells.h"
#include "viewer/looks.h"
#include "viewer/machine.h"
#include "viewer/status.h"
#include "viewer/terminal/colors.h"

static viewer self;

static mazeimg_status open_with(play_request request)
{
    viewer_release(&self);
    return viewer_open(test_context, &self, &request, (board_view){{80, 26}, .has_halves = true});
}

static void open_maze(int32_t width, int32_t height, uint64_t seed)
{
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, width, height, seed);
    assert_ok(open_with((play_request){.recipe = &recipe}));
}

static mazeimg_status open_maze_file(const char *text)
{
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 2, 2, 1);
    maze *given = maze_from_text(text);
    const mazeimg_status status = open_with((play_request){given, &recipe, .any_size = true});
    mazeimg_maze_free(given);
    return status;
}

static void type(const char *keys)
{
    for (; *keys; keys++)
        viewer_obey(&self, command_of_character(*keys));
}

static void wait_for(int32_t milliseconds)
{
    viewer_obey(&self, (viewer_command){.kind = DO_TICK, .number = milliseconds});
}

static void mouse(command_kind kind, int32_t number, point square)
{
    const point dot = dot_of_square(&self.view, square);
    viewer_obey(&self, (viewer_command){kind, number, {dot.x, dot.y / 2}});
}

static void type_at(point square, const char *keys)
{
    mouse(DO_HOVER, NO_BUTTON, square);
    type(keys);
}

static const status_lines *status(void)
{
    static status_lines lines;
    describe_viewer(&self, &lines);
    return &lines;
}

static uint64_t hash_of_looks(void)
{
    uint64_t hash = 0;
    for (uint32_t square = 0; square < board_size(&self.board); square++)
        hash = hash_in(hash, look_at(&self, NO_SQUARE, point_of_square(&self.board, square)));
    return hash;
}

static void solvers_share_a_pace_that_suits_the_board(void **state)
{
    (void)state;
    for (int32_t side = 5; side < 200; side *= 3) {
        open_maze(side, side, 1);
        for (const char *key = "wqr"; *key; key++) {
            type((char[]){*key, 0});
            const double due = 4000.0 * (double)self.run.steps / (2 * side * side - 1);
            wait_for((int32_t)due - 100);
            assert_int_equal(self.state, STATE_RUNNING);
            assert_false(self.last[self.solver].known);
            wait_for(200);
            assert_int_equal(self.state, STATE_DONE);
        }
    }
    type("---------w");
    wait_for(1000);
    assert_contains(status()->run, "Running  BFS  visited 2  route -  speed steps  seed 1");
    type("++++++++++");
    assert_int_equal(self.state, STATE_DONE);
}

static void the_route_is_twice_the_mazes_own(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 9, seed);
        recipe.loops = MAZEIMG_LOOPS_PACMAN;
        maze *made = generated(&recipe);
        assert_ok(open_with((play_request){.recipe = &recipe}));
        type("+++qwer");
        const uint64_t shortest = 2 * (made->solution.count - 1);
        for (size_t solver = 0; solver < MAZEIMG_SOLVER_DFS; solver++)
            assert_int_equal(self.last[solver].length, shortest);
        assert_true(self.last[MAZEIMG_SOLVER_DFS].length >= shortest);
        mazeimg_maze_free(made);
    }
}

static void stepping_back_undoes_each_step(void **state)
{
    (void)state;
    enum { STEPS = 60 };
    for (const char *key = "qwer "; *key; key++) {
        uint64_t seen[STEPS];
        open_maze(9, 9, 3);
        type_at((point){5, 1}, "1");
        type((const char[]){*key, 'p', 0});
        for (size_t i = 0; i < STEPS; i++) {
            seen[i] = hash_of_looks();
            type(".");
            wait_for(1000);
        }
        assert_int_equal(self.run.steps_played, STEPS);
        for (size_t i = STEPS; i-- > 0;) {
            type(",");
            assert_int_equal(hash_of_looks(), seen[i]);
        }
        type(",");
        assert_int_equal(self.run.steps_played, 0);
    }
}

static void every_generator_carves_the_maze_that_it_leaves(void **state)
{
    (void)state;
    for (unsigned kind = 0; kind <= MAZEIMG_GENERATOR_DIVISION; kind++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 13, 9, kind);
        recipe.generator = (mazeimg_generator)kind;
        recipe.pattern = MAZEIMG_PATTERN_42;
        assert_ok(open_with((play_request){.recipe = &recipe}));
        type(" ");
        assert_contains(status()->run, generator_name(recipe.generator));
        const uint64_t first = hash_of_looks();
        recording_seek(&self.run, SIZE_MAX);
        const uint64_t last = hash_of_looks();
        wait_for(1);
        assert_int_equal(self.state, STATE_READY);
        assert_int_equal(self.seed, kind + 1);
        assert_int_equal(hash_of_looks(), last);
        assert_int_not_equal(first, last);
    }
}

static void checkpoints_are_visited_in_order(void **state)
{
    (void)state;
    open_maze(10, 5, 1);
    type("+++x");
    type_at((point){19, 1}, "2");
    type_at((point){1, 9}, "7w");
    assert_int_equal(self.outcome.length, 18 + 26 + 18);
    type_at((point){1, 9}, "1w");
    assert_int_equal(self.outcome.length, 8 + 26 + 8);
    type_at((point){1, 9}, "\bw");
    assert_int_equal(self.outcome.length, 18 + 8);
    type_at((point){1, 1}, "3b\r\b"); /* nothing displaces the start */
    assert_int_equal(self.state, STATE_DONE);
}

static void edits_end_a_run_unless_it_is_paused(void **state)
{
    (void)state;
    open_maze(10, 5, 1);
    type("xw");
    wait_for(1000);
    type("p");
    type_at((point){5, 5}, "\r1ab");
    mouse(DO_PRESS, LEFT_BUTTON, (point){6, 6});
    assert_contains(status()->hint, "ignored while paused");
    assert_int_equal(self.state, STATE_PAUSED);
    type("p");
    wait_for(9000);
    assert_contains(status()->results[0], "BFS 171/26");
    type_at((point){5, 5}, "q\r");
    assert_int_equal(self.state, STATE_READY);
    assert_null(self.run.marks);
    assert_contains(status()->results[0], "BFS -");
}

static void a_fast_drag_leaves_no_gap(void **state)
{
    (void)state;
    open_maze(10, 5, 1);
    type("+++x");
    mouse(DO_PRESS, LEFT_BUTTON, (point){15, 0});
    mouse(DO_DRAG, LEFT_BUTTON, (point){3, 10});
    type("w");
    assert_contains(status()->run, "No route");
    open_maze(10, 5, 1);
    mouse(DO_PRESS, RIGHT_BUTTON, (point){1, 1});
    mouse(DO_DRAG, RIGHT_BUTTON, (point){19, 9});
    type("+++w");
    assert_int_equal(self.outcome.length, 18 + 8);
}

static viewer_command any_command(rng *random)
{
    static const char keys[] = "qwerqwero  gp.,+-zxvm\r\r\b019ab[]hc?";
    const point place = {random_between(random, 0, 90), random_between(random, 0, 30)};
    const point move = {random_between(random, -1, 1), random_between(random, -1, 1)};
    switch (rng_below(random, 8)) {
    case 0: return (viewer_command){.kind = DO_TICK, .number = random_between(random, 0, 3000)};
    case 1: return (viewer_command){rng_below(random, 2) ? DO_MOVE : DO_PAN, 0, move};
    case 2: return command_of_mouse(random_between(random, 0, 127), place, false);
    case 3: return (viewer_command){rng_below(random, 9) ? DO_DRAG : DO_RESIZE, 0, place};
    default: return command_of_character(keys[rng_below(random, sizeof keys - 1)]);
    }
}

static void no_search_ever_shows_on_a_wall(void **state)
{
    (void)state;
    rng random = rng_from_seed(6);
    size_t searched = 0;
    open_maze(11, 7, 1);
    for (int i = 0; i < 20000; i++) {
        viewer_obey(&self, any_command(&random));
        require(rect_contains(board_rect(&self.board), self.cursor));
        require(self.board.squares[self.board.stops[STOP_START]] == SQUARE_FLOOR);
        require(self.board.squares[self.board.stops[STOP_END]] == SQUARE_FLOOR);
        require((self.state == STATE_READY) == (self.run.marks == NULL));
        if (!self.run.marks || self.carving) continue;
        searched++;
        for (uint32_t square = 0; square < board_size(&self.board); square++)
            require(self.run.marks[square] == MARK_NONE ||
                    self.board.squares[square] == SQUARE_FLOOR);
    }
    assert_true(searched > 1000);
}

static void the_cursor_reaches_every_square_at_every_zoom(void **state)
{
    (void)state;
    open_maze(50, 40, 1);
    for (int32_t zoom = 0; zoom < ZOOM_LEVELS; zoom++, type("]")) {
        for (int32_t i = 0; i < 240; i++) {
            const int32_t way = i < 120 ? 1 : -1;
            viewer_obey(&self, (viewer_command){DO_MOVE, 0, {way, 0}});
            viewer_obey(&self, (viewer_command){DO_MOVE, 0, {0, way}});
            const point dot = dot_of_square(&self.view, self.cursor);
            require(rect_contains((rect){0, 0, 80, 42}, dot));
            require(same_point(square_under(&self.view, dot), self.cursor));
            if (i == 119) require(same_point(self.cursor, (point){100, 80}));
        }
        require(same_point(self.cursor, (point){0, 0}) && self.view.zoom == zoom);
    }
}

static void a_saved_maze_is_the_generated_one(void **state)
{
    (void)state;
    mazeimg_picture *mask = NULL;
    write_text("mask.pbm", "P1 3 3 1 1 0 1 1 1 0 1 1\n");
    assert_ok(mazeimg_picture_load(test_context, "mask.pbm", &mask));
    for (uint64_t seed = 0; seed < 12; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 15, 12, seed);
        recipe.mask = seed % 3 == 0 ? mask : NULL;
        recipe.pattern = seed % 3 == 1 ? MAZEIMG_PATTERN_42 : MAZEIMG_PATTERN_NONE;
        recipe.loops = seed % 2 ? MAZEIMG_LOOPS_PACMAN : MAZEIMG_LOOPS_NONE;
        maze *made = generated(&recipe);
        assert_ok(mazeimg_maze_save(test_context, made, NULL, NULL, "a.hex", MAZEIMG_FORMAT_AUTO));
        mazeimg_maze_free(made);
        assert_ok(open_with((play_request){.recipe = &recipe}));
        type("s");
        char *wanted = strdup(read_text("a.hex"));
        assert_string_equal(read_text("maze-1.hex"), wanted);
        free(wanted);
        require(remove("maze-1.hex") == 0 && remove("maze-1.png") == 0);
    }
    mazeimg_picture_free(mask);
}

static void saving_replaces_nothing_and_knows_a_cell_maze(void **state)
{
    (void)state;
    write_text("maze-1.hex", "mine");
    require(symlink("nowhere", "maze-2.png") == 0);
    assert_ok(open_maze_file("93\nEE\n\n0,1\n1,1\nNES\n"));
    type_at((point){2, 3}, "\bs");
    assert_contains(self.note, "Saved maze-3.png and maze-3.hex");
    assert_string_equal(read_text("maze-3.hex"), "93\nC6\n\n0,1\n1,1\nE\n");
    type_at((point){1, 1}, "\rs");
    assert_contains(self.note, "Saved maze-4.png; no maze file");
    assert_string_equal(read_text("maze-1.hex"), "mine");
    require(access("maze-1.png", F_OK) && access("nowhere", F_OK) && access("maze-4.hex", F_OK));
}

static void odd_files_open_or_are_refused_with_a_reason(void **state)
{
    (void)state;
    assert_ok(open_maze_file("D3\nD6\n"));
    assert_contains(self.note, "lacks a usable start or end");
    type("+++w");
    assert_int_equal(self.outcome.length, 4);
    assert_ok(open_maze_file("DF\n\n0,0\n1,0\n")); /* a wall that one cell has is a wall */
    type("+++w");
    assert_int_equal(self.state, STATE_NO_ROUTE);
    assert_fails(open_maze_file("F\n\n0,0\n0,0\n"), MAZEIMG_BAD_ARGUMENT, "one cell");
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, MOST_BOARD_CELLS + 1, 1, 1);
    assert_fails(open_with((play_request){.recipe = &recipe}), MAZEIMG_TOO_LARGE, "1048576 cells");
    recipe.width--;
    assert_ok(open_with((play_request){.recipe = &recipe}));
    recipe.grid = MAZEIMG_GRID_HEXAGON;
    assert_fails(open_with((play_request){.recipe = &recipe}), MAZEIMG_BAD_ARGUMENT, "square");
}

static void a_run_too_long_to_keep_has_its_outcome(void **state)
{
    (void)state;
    recording run = {0};
    require(recording_begin(&run, 2, MARK_NONE));
    for (size_t i = 0; i < MOST_CHANGES; i++)
        record_step(&run, 0, MARK_FRONTIER);
    assert_false(run.too_long);
    record_step(&run, 1, MARK_VISITED);
    recording_seek(&run, 0);
    assert_true(run.too_long && recording_has_ended(&run));
    assert_int_equal(run.marks[1], MARK_VISITED);
    recording_release(&run);
}

static void mouse_reports_become_commands(void **state)
{
    (void)state;
    static const struct {
        const char *report;
        viewer_command order;
    } cases[] = {
        {"0;300;2M", {DO_PRESS, LEFT_BUTTON, {299, 1}}},
        {"34;1;1M", {DO_DRAG, RIGHT_BUTTON, {0, 0}}},
        {"0;5;6m", {DO_HOVER, NO_BUTTON, {4, 5}}},
        {"35;5;6M", {DO_HOVER, NO_BUTTON, {4, 5}}},
        {"81;5;6M", {DO_WHEEL, -1, {4, 5}}},
        {"66;5;6M", {.kind = DO_NOTHING}},
        {"0;5", {.kind = DO_NOTHING}},
        {"0;99999999999;1M", {.kind = DO_NOTHING}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const viewer_command got = command_of_report(cases[i].report);
        assert_memory_equal(&got, &cases[i].order, sizeof got);
    }
}

static void a_search_shows_in_every_theme_on_every_terminal(void **state)
{
    (void)state;
    static const int available[] = {8, 256, 1 << 24};
    for (unsigned i = 0; i < COUNT_OF(available) * (MAZEIMG_THEME_CONTRAST + 1); i++) {
        const terminal_colors colors = choose_colors((mazeimg_theme)(i / 3), available[i % 3]);
        for (size_t look = LOOK_PATTERN; look < LOOK_COUNT; look++)
            require((colors.fill[look] != colors.fill[LOOK_FLOOR] || look == LOOK_WEIGHTED) &&
                    colors.fill[look] != colors.fill[LOOK_WALL] &&
                    colors.fill[look] != colors.text[look]);
        for (size_t look = LOOK_VISITED; look < LOOK_ROUTE; look++)
            require(colors.fill[look] != colors.fill[LOOK_FRONTIER]);
    }
}

static void weights_are_painted_and_the_cursor_shows_the_costs(void **state)
{
    (void)state;
    open_maze(3, 2, 1);
    type("x+++mm");
    for (int32_t y = 1; y <= 2; y++)
        type_at((point){3, y}, "\n");
    type_at((point){5, 1}, "bw");
    assert_contains(status()->run, "route 4  cost 12");
    type("r");
    assert_contains(status()->results[0], "/12  e Dijkstra -  r A* ");
    assert_int_equal(self.outcome.cost, 8);
    type_at((point){3, 3}, "");
    assert_string_equal(status()->cursor, "at 3,3  g 4 h 4 f 8");
    type_at((point){3, 1}, "");
    assert_string_equal(status()->cursor, "at 3,1  g 10 h 2 f 12");
    recording_seek(&self.run, 1);
    assert_string_equal(status()->cursor, "at 3,1  g - h 2 f -");
    type("\be");
    assert_int_equal(self.outcome.cost, 4);
}

static void the_wall_follower_says_when_the_goal_is_on_an_island(void **state)
{
    (void)state;
    open_maze(5, 5, 1);
    type("x+++");
    type_at((point){5, 5}, "bu");
    assert_int_equal(self.state, STATE_NO_ROUTE);
    assert_contains(status()->hint, "island");
    type_at((point){3, 3}, "a");
    type_at((point){9, 9}, "bu");
    assert_int_equal(self.state, STATE_DONE);
}

static void a_carried_stop_leaves_the_weights_as_they_are(void **state)
{
    (void)state;
    open_maze(5, 2, 1);
    type("xmm");
    type_at((point){3, 1}, "\n");
    mouse(DO_PRESS, LEFT_BUTTON, (point){1, 1});
    for (int32_t x = 2; x <= 5; x++)
        mouse(DO_DRAG, LEFT_BUTTON, (point){x, 1});
    type("\n");
    assert_int_equal(label_at(&self, (point){5, 1}), 'S');
    for (int32_t x = 1; x <= 5; x++)
        assert_int_equal(weight_at(&self, (point){x, 1}), x == 3 ? HEAVIEST : 1);
    type_at((point){3, 1}, "1x");
    assert_int_equal(weight_at(&self, (point){3, 1}), 1);
}

static void the_next_checkpoint_never_moves_another(void **state)
{
    (void)state;
    open_maze(10, 2, 1);
    type("x");
    for (int32_t x = 2; x <= 11; x++)
        type_at((point){x, 2}, "00");
    assert_contains(self.note, "All nine");
    for (int32_t x = 2; x <= 11; x++)
        assert_int_equal(label_at(&self, (point){x, 2}), x < 11 ? '0' + x - 1 : 0);
}

static void undo_returns_through_every_board(void **state)
{
    (void)state;
    enum { EDITS = 60 };
    static const char keys[] = "\n\n\b\b0123abx m";
    rng random = rng_from_seed(2);
    block_board boards[EDITS + 1];
    size_t count = 0;
    assert_ok(open_maze_file("9553\nC556\n\n0,0\n3,1\n"));
    type("+++");
    for (int i = 0; i <= EDITS; i++) {
        if (count == 0 || !is_same_board(&boards[count - 1], &self.board))
            require(board_copy(&boards[count++], &self.board));
        const point at = {random_between(&random, 0, 8), random_between(&random, 0, 4)};
        if (i < EDITS) type_at(at, (char[]){keys[rng_below(&random, sizeof keys - 1)], 'w', 0});
    }
    assert_true(count > EDITS / 2);
    for (; count-- > 0; type("v")) {
        require(is_same_board(&boards[count], &self.board));
        board_release(&boards[count]);
    }
    assert_contains(self.note, "nothing to undo");
}

static void a_stroke_is_undone_or_cancelled_whole(void **state)
{
    (void)state;
    open_maze(10, 5, 7);
    const uint64_t generated_looks = hash_of_looks();
    type("x");
    const uint64_t empty = hash_of_looks();
    for (int cancels = 0; cancels < 2; cancels++) {
        mouse(DO_PRESS, LEFT_BUTTON, (point){3, 3});
        mouse(DO_DRAG, LEFT_BUTTON, (point){9, 3});
        mouse(DO_DRAG, LEFT_BUTTON, (point){9, 8});
        assert_int_not_equal(hash_of_looks(), empty);
        mouse(cancels ? DO_CANCEL_DRAG : DO_UNDO, 0, (point){9, 8});
        assert_int_equal(hash_of_looks(), empty);
    }
    mouse(DO_PRESS, LEFT_BUTTON, (point){0, 0});
    mouse(DO_CANCEL_DRAG, 0, (point){0, 0});
    assert_int_equal(hash_of_looks(), empty);
    type("v");
    assert_int_equal(hash_of_looks(), generated_looks);
    assert_contains(status()->run, "seed 7");
    for (int i = 0; i < 2 * MOST_UNDOS; i++)
        type_at((point){1 + i % 2, 1}, "a");
    for (int i = 0; i < MOST_UNDOS; i++)
        type("v");
    assert_string_equal(self.note, "");
}

static void running_all_marks_who_visited_least_of_those_that_arrived(void **state)
{
    (void)state;
    open_maze(9, 9, 1);
    type("x");
    type_at((point){9, 9}, "a");
    type_at((point){17, 9}, "bo");
    const search_outcome *lost = &self.last[MAZEIMG_SOLVER_WALL_FOLLOWER];
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < SOLVER_COUNT; i++)
        if (self.last[i].found && self.last[i].visited < least) least = self.last[i].visited;
    for (mazeimg_solver i = 0; solver_name(i); i++) {
        const bool is_marked =
            strstr(status()->results[i > MAZEIMG_SOLVER_DFS], (char[]){key_of_solver(i), '>', 0});
        require(self.last[i].known);
        assert_int_equal(is_marked, self.last[i].found && self.last[i].visited == least);
    }
    assert_int_equal(self.outcome.visited, least);
    assert_contains(self.note, "visited least");
    type_at((point){5, 5}, "bo");
    assert_false(lost->found);
    assert_null(strstr(status()->results[1], "u>"));
}

static void no_route_names_the_stop_that_was_missed(void **state)
{
    (void)state;
    open_maze(5, 5, 1);
    type("x+++");
    type_at((point){5, 5}, "1");
    type_at((point){9, 1}, "4");
    type_at((point){8, 1}, "\n");
    type_at((point){9, 2}, "\nw");
    assert_string_equal(self.note, "No way leads from checkpoint 1 to checkpoint 4.");
    type_at((point){5, 5}, "\b");
    type_at((point){9, 1}, "bo");
    assert_string_equal(self.note, "No way leads from the start to the end.");
}

static void the_legend_has_the_shade_of_each_leg(void **state)
{
    (void)state;
    swatch swatches[MOST_SWATCHES];
    open_maze(10, 1, 1);
    type("+++h");
    type_at((point){7, 1}, "3");
    type_at((point){13, 1}, "5t");
    assert_int_equal(list_swatches(&self, LOOK_VISITED, swatches), 3);
    for (int32_t leg = 0; leg < 3; leg++) {
        assert_int_equal(swatches[leg].label, "35E"[leg]);
        assert_int_equal(swatches[leg].look, look_at(&self, NO_SQUARE, (point){4 + 6 * leg, 1}));
    }
}

static void no_figure_is_cut_short_by_a_narrow_screen(void **state)
{
    (void)state;
    viewer wide = {.last = {{0}}, .seed = MAZEIMG_FRESH_SEED};
    for (size_t i = 0; i < SOLVER_COUNT; i++)
        wide.last[i] = (search_outcome){.known = true, .found = true, .visited = 12345, .cost = 44};
    for (wide.view.screen.x = 20; wide.view.screen.x <= 120; wide.view.screen.x++) {
        status_lines lines;
        describe_viewer(&wide, &lines);
        for (size_t row = 0; row < 2; row++) {
            const char *line = lines.results[row];
            size_t figures = 0;
            for (const char *at = line; (at = strstr(at, " 12345/44")); at++)
                figures++;
            require(strlen(line) <= (size_t)wide.view.screen.x);
            require(wide.view.screen.x < 80 || figures == 4);
            assert_string_equal(strrchr(line, ' '), " 12345/44");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solvers_share_a_pace_that_suits_the_board),
        cmocka_unit_test(the_route_is_twice_the_mazes_own),
        cmocka_unit_test(stepping_back_undoes_each_step),
        cmocka_unit_test(every_generator_carves_the_maze_that_it_leaves),
        cmocka_unit_test(checkpoints_are_visited_in_order),
        cmocka_unit_test(edits_end_a_run_unless_it_is_paused),
        cmocka_unit_test(a_fast_drag_leaves_no_gap),
        cmocka_unit_test(no_search_ever_shows_on_a_wall),
        cmocka_unit_test(the_cursor_reaches_every_square_at_every_zoom),
        cmocka_unit_test(a_saved_maze_is_the_generated_one),
        cmocka_unit_test(saving_replaces_nothing_and_knows_a_cell_maze),
        cmocka_unit_test(odd_files_open_or_are_refused_with_a_reason),
        cmocka_unit_test(a_run_too_long_to_keep_has_its_outcome),
        cmocka_unit_test(mouse_reports_become_commands),

        cmocka_unit_test(a_search_shows_in_every_theme_on_every_terminal),
        cmocka_unit_test(weights_are_painted_and_the_cursor_shows_the_costs),
        cmocka_unit_test(the_wall_follower_says_when_the_goal_is_on_an_island),
        cmocka_unit_test(a_carried_stop_leaves_the_weights_as_they_are),
        cmocka_unit_test(the_next_checkpoint_never_moves_another),
        cmocka_unit_test(undo_returns_through_every_board),
        cmocka_unit_test(a_stroke_is_undone_or_cancelled_whole),
        cmocka_unit_test(running_all_marks_who_visited_least_of_those_that_arrived),
        cmocka_unit_test(no_route_names_the_stop_that_was_missed),
        cmocka_unit_test(the_legend_has_the_shade_of_each_leg),
        cmocka_unit_test(no_figure_is_cut_short_by_a_narrow_screen),
    };
    const int failures = RUN_TESTS(tests);
    viewer_release(&self);
    return failures;
}
