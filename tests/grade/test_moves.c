/* Lists of moves, and mazes that are made from data. */
#include "maze/blocks.h"
#include "maze/solve.h"
#include "support/fixtures.h"

/* Its route is EESSWNWS. */
#define SMALL "D53\n93A\nEC6\n\n0,0\n0,2\n"

static mazeimg_grade graded(const maze *board, const char *moves, mazeimg_unit unit)
{
    mazeimg_grade grade;
    assert_ok(mazeimg_maze_grade_moves(test_context, board, moves, unit, &grade, sizeof grade));
    return grade;
}

static void expect_result(const maze *board, const char *moves, mazeimg_result wanted)
{
    const mazeimg_grade grade = graded(board, moves, MAZEIMG_UNIT_AUTO);
    if (grade.result != wanted) give_up("'%s': %s", moves, grade.reason);
}

static void each_spelling_is_the_same_route(void **state)
{
    (void)state;
    static const char *const spellings[] = {
        "EESSWNWS",
        "eesswnws",
        "RRDDLULD",
        "R R D D L U L D",
        "r,r,d,d,l,u,l,d\r\n",
        "right, right, down, down, left, up, left, down",
        "East;East;South;South;West;North;West;South.",
        "['right', 'right', 'down', 'down', 'left', 'up', 'left', 'down']",
        "RightRightDownDownLeftUpLeftDown",
        "E -> E -> S -> S -> W -> N -> W -> S",
        "R → R → D → D → L → U → L → D",
        "→→↓↓←↑←↓",
        ">>vv<^<v",
        "➡️➡️⬇️⬇️⬅️⬆️⬅️⬇️",
        "R2D2LULD1",
        "2R 2D L U L D",
        "2R2DLULD",
        "right x2, down ×2, left, up, left, down",
        "R 2 D 2 L 1 U 1 L 1 D 1",
        "R R 2D L U L D",
        "Go right 2 steps, then down 2 times, left, up, left and down.",
        "1. right\n2. right\n3. down\n4. down\n5. left\n6. up\n7. left\n8. down",
        "<answer>EESSWNWS</answer>",
        "The final answer is: \\boxed{RRDDLULD}",
        "```json\n{\"moves\": \"EESSWNWS\"}\n```",
        "“EE\u00A0SS–WNWS”"};
    maze *board = maze_from_text(SMALL);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        expect_result(board, spellings[i], MAZEIMG_RESULT_SOLVED);
        assert_int_equal(graded(board, spellings[i], MAZEIMG_UNIT_AUTO).steps, 8);
    }
    mazeimg_maze_free(board);
}

static void what_could_mean_something_else_is_unclear(void **state)
{
    (void)state;
    static const char *const texts[] = {"DDSSAWAS",      "DDSS",        "turn left", "not EESSWNWS",
                                        "11223032",      "(0,0) (1,0)", "R2D",       "R0",
                                        "R 99999999999", "右右下",      "R ↓",       "E\xFF",
                                        "inward",        "R 2 2"};
    maze *board = maze_from_text(SMALL);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        expect_result(board, texts[i], MAZEIMG_RESULT_UNCLEAR);
    assert_contains(graded(board, "go forward", MAZEIMG_UNIT_AUTO).reason,
                    "'forward' is not a move");
    expect_result(board, "", MAZEIMG_RESULT_NO_ATTEMPT);
    expect_result(board, "Answer: []", MAZEIMG_RESULT_NO_ATTEMPT);
    mazeimg_maze_free(board);
}

static void a_grade_says_how_far_the_moves_got(void **state)
{
    (void)state;
    maze *board = maze_from_text(SMALL);
    const mazeimg_grade wall = graded(board, "EESSSWNWS", MAZEIMG_UNIT_AUTO);
    require(wall.result == MAZEIMG_RESULT_CROSSES_WALL && same_point(wall.at, (point){2, 2}));
    require(wall.steps == 4 && wall.shortest == 8 && wall.progress == 0.5);
    const mazeimg_grade back = graded(board, "EESN", MAZEIMG_UNIT_AUTO);
    require(back.result == MAZEIMG_RESULT_UNFINISHED && back.steps == 4 && back.progress == 0.25);
    assert_int_equal(graded(board, "EWEESSWNWS", MAZEIMG_UNIT_AUTO).steps, 10);
    expect_result(board, "EESSWNWS S", MAZEIMG_RESULT_SOLVED); /* out through the exit */
    expect_result(board, "EESSWNWS SS", MAZEIMG_RESULT_CROSSES_WALL);
    expect_result(board, "EESSWNWS E", MAZEIMG_RESULT_CROSSES_WALL);
    expect_result(board, "EESSWNWS N", MAZEIMG_RESULT_UNFINISHED);
    mazeimg_maze_free(board);
}

static void a_maze_with_no_route_cannot_grade(void **state)
{
    (void)state;
    mazeimg_grade grade;
    maze *shut = maze_from_text("FF\n\n0,0\n1,0\n"), *endless = maze_from_text("D7\n");
    assert_fails(
        mazeimg_maze_grade_moves(test_context, shut, "E", MAZEIMG_UNIT_AUTO, &grade, sizeof grade),
        MAZEIMG_NO_ROUTE, "no route");
    assert_fails(mazeimg_maze_grade_moves(test_context, endless, "E", MAZEIMG_UNIT_AUTO, &grade,
                                          sizeof grade),
                 MAZEIMG_NO_ENDS, "a start");
    mazeimg_maze_free(shut);
    mazeimg_maze_free(endless);
}

/* From the cells' centres, and not from the sides' numbers. */
static const char *word_for_step(const grid *cells, point from, point to)
{
    const position a = cells->shape->centre(cells, from), b = cells->shape->centre(cells, to);
    const bool east = b.x > a.x, south = b.y > a.y;
    if (cells->kind == MAZEIMG_GRID_CIRCLE)
        return to.y != from.y ? (to.y > from.y ? "out " : "in ")
               : to.x == (from.x + 1) % grid_row_length(cells, from.y) ? "cw "
                                                                       : "counter-clockwise ";
    if (from.y == to.y) return east ? "right " : "left ";
    if (cells->kind != MAZEIMG_GRID_HEXAGON) return south ? "down " : "up ";
    return south ? (east ? "SE " : "down-left ") : (east ? "northeast " : "NW ");
}

static void every_grid_takes_its_own_moves_and_its_words(void **state)
{
    (void)state;
    size_t forks = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(seed % GRID_KINDS), 7, 5, seed);
        recipe.ends = MAZEIMG_PLACING_INSIDE;
        maze *board = generated(&recipe);
        const mazeimg_description facts = described(board);
        expect_result(board, facts.moves, MAZEIMG_RESULT_SOLVED);
        point route[100];
        char words[2000] = "";
        for (size_t i = 1, used = 0, count = mazeimg_maze_solution(board, route, COUNT_OF(route));
             i < count; i++) {
            require(recipe.grid == MAZEIMG_GRID_SQUARE ? !facts.route
                                                       : same_point(facts.route[i], route[i]));
            used += (size_t)sprintf(words + used, "%s",
                                    word_for_step(&board->cells, route[i - 1], route[i]));
        }
        const bool is_fork =
            strstr(graded(board, words, MAZEIMG_UNIT_AUTO).reason, "either of two");
        require(!is_fork || recipe.grid == MAZEIMG_GRID_CIRCLE);
        expect_result(board, words, is_fork ? MAZEIMG_RESULT_UNCLEAR : MAZEIMG_RESULT_SOLVED);
        forks += is_fork;
        mazeimg_maze_free(board);
    }
    assert_in_range(forks, 1, 40);
}

static void random_moves_end_where_the_maze_lets_them(void **state)
{
    (void)state;
    rng random = rng_from_seed(1);
    for (uint64_t seed = 0; seed < 400; seed++) {
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(seed % GRID_KINDS), 4, 3, seed);
        recipe.loops = MAZEIMG_LOOPS_BRAID;
        recipe.braid = 0.5;
        maze *board = generated(&recipe);
        const bool is_square = recipe.grid == MAZEIMG_GRID_SQUARE;
        char moves[32] = "";
        point at = board->start.at;
        int64_t good = 0;
        for (size_t tries = 0; tries < 30; tries++) {
            const int32_t side = random_between(&random, 0, is_square ? 3 : 5);
            const bool is_open = mazeimg_maze_move(board, &at, side);
            if (is_open || tries == 29) moves[good] = (is_square ? "URDL" : "012345")[side];
            good += is_open;
        }
        uint32_t furthest = 0,
                 *distances = maze_distances(board, cell_of_end(board, board->end), &furthest);
        const mazeimg_grade grade = graded(board, moves, MAZEIMG_UNIT_AUTO);
        require(same_point(grade.at, at) && grade.steps == good);
        require(grade.progress ==
                fmax(1 - distances[maze_cell_at(board, at)] / (double)grade.shortest, 0));
        require(grade.result != MAZEIMG_RESULT_SOLVED || same_point(at, board->end.at));
        free(distances);
        mazeimg_maze_free(board);
    }
}

static maze *typed(const char *text, mazeimg_unit unit)
{
    image *picture = NULL;
    maze *board = NULL;
    assert_ok(mazeimg_load_either_memory(test_context, text, strlen(text), &picture, &board));
    require(picture);
    assert_ok(mazeimg_maze_from_blocks(test_context, picture, NULL, unit, &board));
    mazeimg_picture_free(picture);
    return board;
}

static void a_typed_maze_takes_moves_in_blocks_or_in_cells(void **state)
{
    (void)state;
    maze *lattice = typed("#.###\n#...#\n###.#\n#...#\n#.###\n", MAZEIMG_UNIT_BLOCK),
         *free_form = typed("######\n#S..##\n##..E#\n######\n", MAZEIMG_UNIT_AUTO);
    const mazeimg_grade blocks = graded(lattice, "DRRDDLLD", MAZEIMG_UNIT_AUTO),
                        cells = graded(lattice, "RDL", MAZEIMG_UNIT_AUTO);
    require(blocks.result == MAZEIMG_RESULT_SOLVED && blocks.unit == MAZEIMG_UNIT_BLOCK &&
            blocks.shortest == 8);
    require(cells.result == MAZEIMG_RESULT_SOLVED && cells.unit == MAZEIMG_UNIT_CELL &&
            cells.shortest == 3);
    require(graded(lattice, "RDL", MAZEIMG_UNIT_BLOCK).result == MAZEIMG_RESULT_CROSSES_WALL);
    require(same_point(graded(lattice, "DRRDR", MAZEIMG_UNIT_AUTO).at, (point){3, 2}));
    expect_result(free_form, "RRDR", MAZEIMG_RESULT_SOLVED);
    expect_result(free_form, "RDRR", MAZEIMG_RESULT_SOLVED);
    expect_result(free_form, "RRRD", MAZEIMG_RESULT_CROSSES_WALL);
    mazeimg_maze_free(lattice);
    mazeimg_maze_free(free_form);
}

static void any_goal_or_exit_of_a_typed_maze_counts(void **state)
{
    (void)state;
    maze *goals = typed("########\n#E.S..E#\n########\n", MAZEIMG_UNIT_AUTO),
         *exits = typed("#######\n..S....\n#######\n", MAZEIMG_UNIT_AUTO);
    expect_result(goals, "LL", MAZEIMG_RESULT_SOLVED);
    expect_result(goals, "RRR", MAZEIMG_RESULT_SOLVED);
    require(graded(goals, "RR", MAZEIMG_UNIT_AUTO).progress == 0.5);
    expect_result(exits, "RRRR", MAZEIMG_RESULT_SOLVED);
    expect_result(exits, "RRR", MAZEIMG_RESULT_UNFINISHED);
    mazeimg_maze_free(goals);
    mazeimg_maze_free(exits);
}

static void walls_and_blocks_give_the_maze_back(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(seed % GRID_KINDS), 6, 4, seed);
        recipe.ends = MAZEIMG_PLACING_INSIDE;
        maze *board = generated(&recipe), *copy = NULL;
        int8_t walls[100];
        mazeimg_maze_all_walls(board, walls);
        assert_ok(mazeimg_maze_from_walls(test_context, recipe.grid, walls, board->cells.width,
                                          board->cells.height, &board->start.at, &board->end.at,
                                          &copy));
        require(maze_hash(copy) == maze_hash(board));
        assert_int_equal(mazeimg_maze_passages(copy, NULL, 0), board->cells.count - 1);
        if (recipe.grid == MAZEIMG_GRID_SQUARE) {
            void *text = NULL;
            size_t size = 0;
            assert_ok(mazeimg_maze_save_memory(test_context, board, NULL, NULL,
                                               MAZEIMG_FORMAT_BLOCKS, &text, &size));
            mazeimg_maze_free(copy);
            copy = typed(text, MAZEIMG_UNIT_CELL);
            require(maze_hash(copy) == maze_hash(board));
            free(text);
        }
        mazeimg_maze_free(copy);
        mazeimg_maze_free(board);
    }
}

static void ends_inside_keep_the_walls_and_leave_the_border(void **state)
{
    (void)state;
    size_t inner = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 10, 10, seed);
        maze *plain = generated(&recipe);
        recipe.ends = MAZEIMG_PLACING_INSIDE;
        maze *board = generated(&recipe);
        require(described(board).layout_hash == described(plain).layout_hash &&
                described(board).steps > 8);
        inner += rect_contains((rect){1, 1, 8, 8}, board->start.at) &&
                 rect_contains((rect){1, 1, 8, 8}, board->end.at);
        mazeimg_maze_free(plain);
        mazeimg_maze_free(board);
    }
    assert_in_range(inner, 25, 60); /* 41 by chance */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_is_the_same_route),
        cmocka_unit_test(what_could_mean_something_else_is_unclear),
        cmocka_unit_test(a_grade_says_how_far_the_moves_got),
        cmocka_unit_test(a_maze_with_no_route_cannot_grade),
        cmocka_unit_test(every_grid_takes_its_own_moves_and_its_words),
        cmocka_unit_test(random_moves_end_where_the_maze_lets_them),
        cmocka_unit_test(a_typed_maze_takes_moves_in_blocks_or_in_cells),
        cmocka_unit_test(any_goal_or_exit_of_a_typed_maze_counts),
        cmocka_unit_test(walls_and_blocks_give_the_maze_back),
        cmocka_unit_test(ends_inside_keep_the_walls_and_leave_the_border),
    };
    return RUN_TESTS(tests);
}
