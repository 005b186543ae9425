/* Mazes with bridges: making, storing, solving, drawing and grading them. */
#include "render/raster.h"
#include "search/route.h"
#include "support/fixtures.h"
#include "support/shell.h"

/* The route goes east under two bridges in one move, and comes back over the second. */
static const char TWO_BRIDGES[] = "mazeimg 2 square 4x3\n"
                                  "0F0B0903\n"
                                  "0D1A1A06\n"
                                  "0F0C060F\n"
                                  "\n0,1\n1,0\n10322300\n";

static const mazeimg_generator weavers[] = {MAZEIMG_GENERATOR_DFS, MAZEIMG_GENERATOR_PRIM,
                                            MAZEIMG_GENERATOR_KRUSKAL,
                                            MAZEIMG_GENERATOR_GROWING_TREE};

static mazeimg_recipe any_weave(uint64_t seed)
{
    rng random = rng_from_seed(seed);
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, random_between(&random, 11, 20),
                                       random_between(&random, 11, 16), seed);
    recipe.generator = weavers[seed % COUNT_OF(weavers)];
    recipe.weave = random_between(&random, 2, 10) / 10.0;
    recipe.shape = (mazeimg_shape)random_between(&random, 0, MAZEIMG_SHAPE_HEART);
    recipe.loops = (mazeimg_loops)random_between(&random, 0, MAZEIMG_LOOPS_PACMAN);
    recipe.braid = 0.5;
    recipe.ends = (mazeimg_placing)random_between(&random, 0, MAZEIMG_PLACING_INSIDE);
    return recipe;
}

static uint64_t problems_of(const maze *board)
{
    uint64_t problems = 0;
    assert_ok(mazeimg_maze_check(test_context, board, NULL, NULL, &problems));
    return problems;
}

static void assert_survives(const maze *board, mazeimg_format format)
{
    void *text = NULL;
    size_t size = 0;
    assert_ok(mazeimg_maze_save_memory(test_context, board, NULL, NULL, format, &text, &size));
    maze *copy = maze_from_text(text);
    const mazeimg_description one = described(board), other = described(copy);
    require(one.hash == other.hash && one.bridges == other.bridges && one.steps == other.steps &&
            one.loops == other.loops && one.difficulty == other.difficulty);
    assert_int_equal(problems_of(copy), 0);
    mazeimg_maze_free(copy);
    free(text);
}

static void a_weave_is_valid_and_survives_its_files(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const mazeimg_recipe recipe = any_weave(seed);
        maze *board = generated(&recipe);
        const mazeimg_description facts = described(board);
        require(facts.bridges > 0 && facts.closed_cells == 0 && problems_of(board) == 0);
        require(facts.perfect == (recipe.loops == MAZEIMG_LOOPS_NONE));
        assert_survives(board, MAZEIMG_FORMAT_HEX);
        assert_survives(board, MAZEIMG_FORMAT_JSON);
        mazeimg_maze_free(board);
    }
}

static void the_share_sets_the_number_of_bridges(void **state)
{
    (void)state;
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 32, 32, 1);
    for (uint64_t tenths = 0; tenths <= 8; tenths += 2) {
        recipe.weave = (double)tenths / 10;
        maze *board = generated(&recipe);
        assert_in_range(described(board).bridges, 30 * tenths, 30 * tenths + 1);
        mazeimg_maze_free(board);
    }
    assert_exits(0, "mazeimg generate --weave 1 --size 9x2 - | grep -vc mazeimg");
    assert_contains(complained(), "a bridge needs 3x3 cells");
}

/* Corners that no wall reaches. Each is a loop, and only a room has any. */
static uint64_t count_posts(const maze *board)
{
    uint64_t count = 0;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        const uint32_t far = cell + (uint32_t)board->cells.width + 1;
        count += !has_wall(board, cell, EAST) && !has_wall(board, cell, SOUTH) &&
                 !has_wall(board, far, NORTH) && !has_wall(board, far, WEST) &&
                 !is_bridge(board, cell + 1) && !is_bridge(board, far - 1);
    }
    return count;
}

static void rooms_leave_a_weave_whole(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        mazeimg_recipe recipe = any_weave(seed);
        recipe.ends = MAZEIMG_PLACING_INSIDE;
        recipe.rooms = true;
        maze *board = generated(&recipe);
        for (uint32_t cell = 0; cell < board->cells.count; cell++) {
            search_result found = {0};
            require(search_maze(board, MAZEIMG_SOLVER_BFS, board->solution.items[0], cell, NULL,
                                &found));
            require(!disputed_sides(board, cell) &&
                    (found.path.count > 0) == is_present(board, cell));
            free(found.path.items);
        }
        require(recipe.loops != MAZEIMG_LOOPS_NONE || described(board).loops == count_posts(board));
        mazeimg_maze_free(board);
    }
}

static void every_solver_goes_under_bridges(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        const mazeimg_recipe recipe = any_weave(seed);
        maze *board = generated(&recipe);
        mazeimg_solve_options search = default_search();
        for (int solver = 0; solver <= MAZEIMG_SOLVER_DEAD_END_FILL; solver++) {
            const bool is_perfect = recipe.loops == MAZEIMG_LOOPS_NONE,
                       is_exact = solver <= MAZEIMG_SOLVER_DIJKSTRA ||
                                  solver == MAZEIMG_SOLVER_BIDIRECTIONAL;
            if (solver == MAZEIMG_SOLVER_WALL_FOLLOWER && !is_perfect) continue;
            mazeimg_route *route = NULL;
            mazeimg_grade grade;
            search.solver = (mazeimg_solver)solver;
            assert_ok(mazeimg_maze_solve(test_context, board, &search, &route));
            assert_ok(mazeimg_maze_grade_moves(test_context, board, route->path, MAZEIMG_UNIT_AUTO,
                                               &grade, sizeof grade));
            require(grade.result == MAZEIMG_RESULT_SOLVED);
            require(!(is_perfect || is_exact) || grade.steps == grade.shortest);
            mazeimg_route_free(route);
        }
        mazeimg_maze_free(board);
    }
}

static void a_tunnel_is_one_move_and_can_be_closed(void **state)
{
    (void)state;
    maze *board = maze_from_text(TWO_BRIDGES), *closed = NULL, *opened = NULL;
    const point tunnel[] = {{0, 1}, {3, 1}}, on_bridge[] = {{1, 1}, {1, 2}};
    require(described(board).bridges == 2 && board->longest_tunnel == 2);
    assert_string_equal(board->path, "ENWSSWNN");
    assert_ok(mazeimg_maze_change(test_context, board, NULL, 0, tunnel, 1, NULL, NULL, &closed));
    require(described(closed).bridges == 0 && described(closed).steps == -1);
    assert_ok(mazeimg_maze_change(test_context, closed, tunnel, 1, NULL, 0, NULL, NULL, &opened));
    require(described(opened).hash == described(board).hash);
    mazeimg_maze_free(opened);
    assert_fails(
        mazeimg_maze_change(test_context, board, NULL, 0, on_bridge, 1, NULL, NULL, &opened),
        MAZEIMG_BAD_ARGUMENT, "is a bridge");
    mazeimg_maze_free(closed);
    mazeimg_maze_free(board);
}

static void faulty_bridges_are_named(void **state)
{
    (void)state;
    write_text("m.hex", TWO_BRIDGES);
    assert_exits(0, "mazeimg check m.hex");
    assert_exits(1, "sed s/0D1A/0F1A/ m.hex | mazeimg check -");
    assert_contains(printed(), "cell 0,1 has a wall on its east side");
    assert_exits(1, "sed s/0D1A/1A1A/ m.hex | mazeimg check -");
    assert_contains(printed(), "cell 0,1 is open on its west side");
    assert_exits(0, "! sed s/0D1A/0D13/ m.hex | mazeimg check -");
    assert_contains(complained(), ":3: cell 1 of this row is 13");
    assert_exits(0, "sed '1s/2/1/' m.hex | mazeimg check - --json | jq .bridges");
    assert_string_equal(printed(), "0\n");
}

static void what_cannot_have_bridges_says_so(void **state)
{
    (void)state;
    static const char *const lines[] = {"generate a.png a.csv --weave 0.5",
                                        "generate a.png --weave 0.5 --blocks",
                                        "render m.hex a.csv",
                                        "render m.hex - --format blocks",
                                        "grade m.hex --moves E --unit block",
                                        "generate --weave 0.5 --generator wilson",
                                        "batch a --weave 0.5 --format csv"};
    write_text("m.hex", TWO_BRIDGES);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        write_text("line", lines[i]);
        assert_exits(2, "mazeimg $(cat line)");
        assert_contains(complained(), "bridges");
    }
    assert_exits(0, "test ! -e a.png");
    assert_exits(2, "mazeimg generate --weave 0.5 --grid hexagon");
    assert_contains(complained(), "--weave needs the square grid");
}

static void the_route_disappears_under_a_bridge(void **state)
{
    (void)state;
    maze *board = maze_from_text(TWO_BRIDGES);
    mazeimg_solve_options search = default_search();
    mazeimg_route *route = NULL;
    scene view;
    search.end = &(point){2, 2};
    assert_ok(mazeimg_maze_solve(test_context, board, &search, &route));
    assert_ok(scene_create(test_context, &view, board, route, NULL));
    image *picture = rendered(board, route, NULL);
    const struct {
        position at;
        rgba color;
    } probes[] = {{{1, 1.5}, red},           {{1.16, 1.5}, black}, {{1.5, 1.5}, white},
                  {{2.5, 1.5}, red},         {{3, 1.5}, red},      {{1, 0.5}, view.look.ground},
                  {{2, 1}, view.look.ground}};
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        const position at = scene_place(&view, probes[i].at);
        require(same_color(image_color(picture, (int32_t)at.x, (int32_t)at.y), probes[i].color));
    }
    scene_release(&view);
    mazeimg_picture_free(picture);
    mazeimg_route_free(route);
    mazeimg_maze_free(board);
}

static void carving_ends_on_the_still_picture(void **state)
{
    (void)state;
    assert_exits(0, "set -- --weave 1 --size 12x9 --seed 3 --ends inside --rooms; "
                    "mazeimg generate still.png \"$@\" && "
                    "mazeimg animate f%d.png --frames 5 --show generate \"$@\"");
    image *still = loaded("still.png"), *last = loaded("f4.png");
    assert_int_equal(count_color(still, black), count_color(last, black));
    assert_int_equal(count_color(still, white), count_color(last, white));
    mazeimg_picture_free(still);
    mazeimg_picture_free(last);
}

typedef struct {
    scene view;
    index_list cells;
} pen_line;

static void mark_line(layer *marks, const void *subject)
{
    const pen_line *line = subject;
    position last = {0, 0};
    for (size_t i = 0; i < line->cells.count; i++) {
        const position at = scene_place(
            &line->view, centre_of(grid_point_of(&line->view.board->cells, line->cells.items[i])));
        layer_add_line(marks, i ? last : at, at, 4);
        last = at;
    }
}

static mazeimg_result grade_drawing(const maze *board, const mazeimg_route *route, index_list cells)
{
    pen_line line = {.cells = cells};
    mazeimg_grade grade;
    assert_ok(scene_create(test_context, &line.view, board, NULL, NULL));
    image *picture = rendered(board, route, NULL);
    require(paint_layer(picture, red, mark_line, &line));
    picture = through_jpeg(picture);
    assert_ok(mazeimg_maze_grade_picture(test_context, board, NULL, picture, &grade, sizeof grade));
    scene_release(&line.view);
    mazeimg_picture_free(picture);
    return grade.result;
}

static void a_drawn_line_may_cross_a_bridge_but_not_turn_on_it(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 7, 6, seed);
        recipe.weave = 1;
        maze *board = generated(&recipe);
        mazeimg_route *route = NULL;
        assert_ok(mazeimg_maze_solve(test_context, board, NULL, &route));
        require(grade_drawing(board, route, (index_list){0}) == MAZEIMG_RESULT_SOLVED);
        require(grade_drawing(board, NULL, board->solution) == MAZEIMG_RESULT_SOLVED);
        require(grade_drawing(board, NULL, (index_list){0}) == MAZEIMG_RESULT_NO_ATTEMPT);
        mazeimg_route_free(route);
        mazeimg_maze_free(board);
    }
    maze *board = maze_from_text(TWO_BRIDGES);
    uint32_t turns[] = {4, 5, 1};
    require(grade_drawing(board, NULL, (index_list){turns, 3, 3}) != MAZEIMG_RESULT_SOLVED);
    mazeimg_maze_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weave_is_valid_and_survives_its_files),
        cmocka_unit_test(the_share_sets_the_number_of_bridges),
        cmocka_unit_test(rooms_leave_a_weave_whole),
        cmocka_unit_test(every_solver_goes_under_bridges),
        cmocka_unit_test(a_tunnel_is_one_move_and_can_be_closed),
        cmocka_unit_test(faulty_bridges_are_named),
        cmocka_unit_test(what_cannot_have_bridges_says_so),
        cmocka_unit_test(the_route_disappears_under_a_bridge),
        cmocka_unit_test(carving_ends_on_the_still_picture),
        cmocka_unit_test(a_drawn_line_may_cross_a_bridge_but_not_turn_on_it),
    };
    return RUN_TESTS(tests);
}
