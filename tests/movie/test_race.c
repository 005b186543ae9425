/* Solvers side by side. */
#include "search/route.h"
#include "support/fixtures.h"
#include "support/shell.h"

static const rgba route_blue = {0, 0, 255, 255};

/* Notes the first frame in which each half of the picture shows a route. */
static bool note_routes(void *user, const mazeimg_picture *frame, int32_t index)
{
    int32_t *first = user;
    for (int32_t y = 0; y < frame->height; y++)
        for (int32_t x = 0; x < frame->width; x++)
            if (same_color(image_color(frame, x, y), route_blue) && !first[2 * x / frame->width])
                first[2 * x / frame->width] = index;
    return true;
}

static void the_solver_that_does_less_finishes_sooner_in_proportion(void **state)
{
    (void)state;
    const mazeimg_solver racers[] = {MAZEIMG_SOLVER_BFS, MAZEIMG_SOLVER_GREEDY};
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 16, 16, 3);
    recipe.loops = MAZEIMG_LOOPS_PACMAN;
    maze *board = generated(&recipe);
    mazeimg_style style = default_style();
    style.path_color = 0x0000FF, style.fit_width = 400, style.fit_height = 220;
    int32_t first[2] = {0, 0};
    mazeimg_animation animation;
    mazeimg_animation_init(&animation, sizeof animation);
    animation.frames = 100, animation.hold = 0;
    animation.racers = racers, animation.racer_count = 2;
    animation.on_frame = note_routes, animation.frame_user = first;
    assert_ok(mazeimg_maze_animate(test_context, board, NULL, &style, &animation, NULL, NULL, 0));
    double visited[2];
    for (size_t i = 0; i < 2; i++) {
        mazeimg_solve_options options = default_search();
        mazeimg_route *route = NULL;
        options.solver = racers[i];
        assert_ok(mazeimg_maze_solve(test_context, board, &options, &route));
        visited[i] = (double)route->visited;
        mazeimg_route_free(route);
    }
    require(first[1] > 0 && 2 * visited[1] < visited[0]);
    require(fabs((double)first[1] / first[0] - visited[1] / visited[0]) < 0.06);
    mazeimg_maze_free(board);
}

static void a_race_fits_and_reports_on_every_grid(void **state)
{
    (void)state;
    assert_exits(0,
                 "for grid in square hexagon triangle circle; do "
                 "mazeimg generate m.hex --grid $grid --size 7 --seed 2 --braid 0.5 && "
                 "mazeimg animate $grid/%d.png --from m.hex --solver astar,dfs,bidirectional "
                 "--fit 641x359 --frames 3 --title Go --theme dark --json >race.json && "
                 "[ $(identify -format %wx%h $grid/2.png) = 641x359 ] && "
                 "mazeimg solve m.hex --solver bidirectional --json | jq -e --slurpfile race "
                 "race.json '{solver, steps, cost, visited} == $race[0].solvers[2]' || exit; done");
}

static void a_solver_that_fails_does_not_stop_the_others(void **state)
{
    (void)state;
    write_text("island.hex", "913\nAEA\nC56\n\n0,0\n1,1\nES\n");
    assert_exits(
        0, "mazeimg animate r.gif --from island.hex --solver wall-follower,bfs --frames 5 "
           "--json | jq -e '[.solvers[].steps, .warnings[].code] == [null, 2, \"no_route\"]'");
    write_text("shut.hex", "FF\n\n0,0\n1,0\n");
    assert_exits(1, "mazeimg animate r.gif --from shut.hex --solver dfs,bfs");
    assert_contains(complained(), "no route leads");
    assert_exits(2, "mazeimg animate r.gif --solver dfs,bfs --fit 30x30");
    assert_contains(complained(), "does not fit");
    assert_exits(2,
                 "mazeimg generate m.png && mazeimg animate r.gif --from m.png --solver dfs,bfs");
    assert_contains(complained(), "a race needs");
}

static void a_maze_too_large_for_the_usual_room_keeps_the_smallest_cell(void **state)
{
    (void)state;
    assert_exits(
        0, "for size in 210 220; do mazeimg animate r.gif --size $size --solver bfs,dfs,greedy "
           "--seed 1 --frames 1 --json | jq .width; done");
    assert_string_equal(printed(), "1269\n1329\n");
}

/* Each panel ends as that generator's own maze. */
static void generators_carve_side_by_side(void **state)
{
    (void)state;
    static const mazeimg_generator generators[] = {MAZEIMG_GENERATOR_WILSON,
                                                   MAZEIMG_GENERATOR_DIVISION};
    assert_exits(0,
                 "mazeimg animate g/%d.png --generator wilson,division --size 8 --cell 30 --seed 4 "
                 "--show generate --frames 3 --hold 0");
    image *middle = loaded("g/1.png"), *last = loaded("g/2.png");
    for (int32_t i = 0; i < 2; i++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 8, 8, 4);
        mazeimg_style style = default_style();
        recipe.generator = generators[i], style.cell = 30;
        maze *board = generated(&recipe);
        image *still = rendered(board, NULL, &style);
        for (const image *frame = middle; frame; frame = frame == middle ? last : NULL) {
            image panel;
            require(image_remap(&panel, frame, (point){still->width, still->height},
                                (point){i * still->width, frame->height - still->height},
                                (point){1, 0}, (point){0, 1}));
            assert_int_equal(largest_difference(&panel, still) == 0, frame == last);
            image_release(&panel);
        }
        mazeimg_picture_free(still);
        mazeimg_maze_free(board);
    }
    mazeimg_picture_free(middle), mazeimg_picture_free(last);
    assert_exits(0, "mazeimg animate g.gif --generator dfs,prim --grid circle --size 3 --frames 9 "
                    "--json | jq -e .steps");
    assert_exits(2, "mazeimg animate g.gif --generator dfs,prim --solver bfs,astar");
    assert_contains(complained(), "not to both");
    assert_exits(2, "mazeimg animate g.gif --generator dfs,eller --grid hexagon");
    assert_contains(complained(), "needs the square grid");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_that_does_less_finishes_sooner_in_proportion),
        cmocka_unit_test(a_race_fits_and_reports_on_every_grid),
        cmocka_unit_test(generators_carve_side_by_side),
        cmocka_unit_test(a_solver_that_fails_does_not_stop_the_others),
        cmocka_unit_test(a_maze_too_large_for_the_usual_room_keeps_the_smallest_cell),
    };
    return RUN_TESTS(tests);
}
