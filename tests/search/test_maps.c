/* Several goals, diagonal moves, clearance, queries and what a robot is told. */
#include "maze/solve.h"
#include "search/clearance.h"
#include "search/route.h"
#include "search/solvers.h"
#include "support/fixtures.h"
#include "support/shell.h"

static point some_floor(rng *random, plane *floor)
{
    const point p = {random_between(random, 0, floor->width - 1),
                     random_between(random, 0, floor->height - 1)};
    plane_set(floor, p.x, p.y);
    return p;
}

/* Fails the test if a move cuts a corner. */
static double length_of_path(const plane *floor, const index_list *path)
{
    double length = 0;
    for (size_t i = 1; i < path->count; i++) {
        const point a = pixel_of_node(floor, path->items[i - 1]),
                    b = pixel_of_node(floor, path->items[i]);
        require(point_distance(a, b) < 1.5 && plane_has(floor, b) &&
                plane_has(floor, (point){a.x, b.y}) && plane_has(floor, (point){b.x, a.y}));
        length += point_distance(a, b);
    }
    return length;
}

static void jumping_is_as_short_as_dijkstra(void **state)
{
    (void)state;
    size_t solvable = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        rng random = rng_from_seed(seed);
        const int32_t width = random_between(&random, 1, 70),
                      height = random_between(&random, 1, 30);
        plane floor = random_plane(&random, width, height, random_between(&random, 60, 100));
        const point start = some_floor(&random, &floor), goal = some_floor(&random, &floor);
        const graph map = diagonal_graph(&floor, NULL);
        search_result fast = {0}, plain = {0};
        require(search_plane(&map, MAZEIMG_SOLVER_ASTAR, start, goal, NULL, &fast) &&
                search_plane(&map, MAZEIMG_SOLVER_DIJKSTRA, start, goal, NULL, &plain));
        assert_int_equal(fast.path.count, plain.path.count);
        require(fabs(length_of_path(&floor, &fast.path) - length_of_path(&floor, &plain.path)) <
                1e-9);
        require(!fast.path.count ||
                (fast.path.items[0] == node_of_pixel(&floor, start) &&
                 fast.path.items[fast.path.count - 1] == node_of_pixel(&floor, goal)));
        solvable += fast.path.count > 0;
        free(fast.path.items), free(plain.path.items);
        plane_release(&floor);
    }
    require(solvable > 500);
}

static void every_solver_heads_for_the_nearest_goal(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        rng random = rng_from_seed(seed);
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 9, 8, seed);
        maze *board = generated(&recipe);
        uint32_t furthest = 0, least = UINT32_MAX, *distances = maze_distances(board, 0, &furthest);
        point goals[4];
        for (size_t i = 0; i < COUNT_OF(goals); i++) {
            goals[i] = (point){random_between(&random, 0, 8), random_between(&random, 0, 7)};
            least = (uint32_t)min_size(least, distances[maze_cell_at(board, goals[i])]);
        }
        mazeimg_solve_options options = default_search();
        mazeimg_route *route = NULL;
        options.goals = goals, options.goal_count = COUNT_OF(goals);
        options.solver = (mazeimg_solver)(seed % SOLVER_COUNT);
        assert_ok(mazeimg_maze_solve(test_context, board, &options, &route));
        assert_int_equal(mazeimg_route_steps(route), least);
        mazeimg_route_free(route), mazeimg_maze_free(board);
        free(distances);
    }
}

static void a_disc_grows_by_exact_distances(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        rng random = rng_from_seed(seed);
        plane walls = random_plane(&random, random_between(&random, 1, 80),
                                   random_between(&random, 1, 25), 1),
              grown;
        const double radius = (double)seed / 4;
        require(plane_copy(&grown, &walls) && grow_by_disc(&grown, radius));
        for (point p = {0, 0}, nearest; p.y < walls.height; p.y++)
            for (p.x = 0; p.x < walls.width; p.x++)
                require(plane_has(&grown, p) == plane_nearest(&walls, p, radius + 1e-6, &nearest));
        plane_release(&walls), plane_release(&grown);
    }
}

/* The wall has a gap of 10 px at the top and one of 40 px, of which some is unseen. */
static image *occupancy_map(void)
{
    image *map = blank_picture(200, 150, rgba_grey(254));
    fill(map, (rect){95, 0, 10, 150}, black);
    fill(map, (rect){95, 20, 10, 10}, rgba_grey(254));
    fill(map, (rect){95, 90, 10, 40}, rgba_grey(254));
    fill(map, (rect){90, 90, 20, 10}, rgba_grey(205));
    return map;
}

static void the_line_keeps_its_clearance_from_walls_and_the_unseen(void **state)
{
    (void)state;
    image *map = occupancy_map();
    mazeimg_solve_options options = default_search();
    mazeimg_route *route = NULL;
    options.start = &(point){30, 25}, options.end = &(point){170, 25};
    options.clearance = 12;
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        options.diagonal = diagonal;
        assert_ok(mazeimg_picture_solve(test_context, map, &options, &route));
        for (size_t i = 1; i < route->points.count; i++) {
            const curve part = {.from = centre_of(route->points.items[i - 1]),
                                .to = centre_of(route->points.items[i])};
            for (int32_t done = 0; done <= 100; done++) {
                const point p = pixel_at(point_along(part, done, 100));
                require(point_distance(p, nearest_in_rect((rect){95, 0, 10, 100}, p)) > 12 &&
                        point_distance(p, nearest_in_rect((rect){90, 90, 20, 10}, p)) > 12 &&
                        point_distance(p, nearest_in_rect((rect){95, 130, 10, 20}, p)) > 12);
            }
        }
        mazeimg_route_free(route);
    }
    options.clearance = 16;
    assert_fails(mazeimg_picture_solve(test_context, map, &options, &route), MAZEIMG_NO_ROUTE,
                 "keeps 16 px");
    options.start = &(point){90, 50};
    assert_fails(mazeimg_picture_solve(test_context, map, &options, &route), MAZEIMG_NO_ROUTE,
                 "90,50 is that near");
    mazeimg_picture_free(map);
}

static void a_picture_of_squares_gives_the_mazes_moves(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        const mazeimg_recipe recipe =
            recipe_for(seed < 7 ? MAZEIMG_GRID_SQUARE : MAZEIMG_GRID_HEXAGON, 8, 6, seed);
        mazeimg_style style = default_style();
        maze *board = generated(&recipe);
        style.blocks = seed < 2;
        style.cell = seed ? 10 * (int32_t)seed : 1;
        image *picture = rendered(board, NULL, &style);
        mazeimg_route *route = NULL;
        point ends[2];
        size_t count = 0;
        assert_ok(mazeimg_picture_solve(test_context, picture, NULL, &route));
        assert_ok(mazeimg_maze_end_pixels(test_context, board, &style, &ends[0], &ends[1]));
        const point *waypoints = mazeimg_route_waypoints(route, &count);
        if (seed < 7) {
            assert_string_equal(mazeimg_route_path(route), board->path);
            require(point_distance(waypoints[0], ends[0]) < 3 &&
                    point_distance(waypoints[count - 1], ends[1]) < 3);
        } else {
            require(!mazeimg_route_path(route) && count == route->points.count);
        }
        mazeimg_route_free(route), mazeimg_picture_free(picture), mazeimg_maze_free(board);
    }
}

static void the_command_answers_queries_in_order(void **state)
{
    (void)state;
    write_text("a.map", "type octile\nheight 3\nwidth 5\nmap\n...@.\n...@.\n...@.\n");
    write_text("a.scen",
               "version 1\n0\tmy map.map\t5\t3\t0\t0\t2\t1\t2.41\n0 a.map 5 3 1 1 1 1 0\n");
    write_text("a.csv", "\357\273\277name;x2;y2;x1;y1\r\nfar;4;0;0;0\r\n;;;;\r\n;2.0;2;0;0\r\n");
    write_text("other.scen", "version 1\n0\ta.map\t8\t8\t0\t0\t2\t1\t2.41\n");
    assert_exits(
        0, "mazeimg solve a.map --queries a.scen --diagonal --json | jq -c '[.results[].length]'");
    assert_string_equal(printed(), "[2.414214,0]\n");
    assert_exits(1, "mazeimg solve a.map --queries a.csv");
    assert_string_equal(printed(), "x1,y1,x2,y2,steps,length\n0,0,4,0,,\n0,0,2,2,4,4.000000\n");
    assert_exits(3, "mazeimg solve a.map --queries other.scen");
    assert_contains(complained(), "line 2: it is for a map of 8x8");
    assert_exits(2, "mazeimg solve a.map out.png --queries a.scen");
    assert_exits(
        0, "mazeimg solve a.map --start 0,0 --goal 4,0 --goal 2,2 --goal 0,2 --json | jq -c .end");
    assert_string_equal(printed(), "[0,2]\n");
}

static void the_command_writes_waypoints_and_vectors(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate m.png --size 6x5 --seed 3; "
                    "mazeimg solve m.png m.csv --json | jq -r '\"x,y\", (.waypoints[] | @csv)' > "
                    "json.csv; cmp json.csv m.csv");
    assert_exits(
        0, "mazeimg solve m.png m.svg --path-color blue; rsvg-convert m.svg > svg.png; "
           "mazeimg solve m.png solved.png --path-color blue; grep -c '<path.*#0000ff' m.svg");
    image *vectors = loaded("svg.png"), *pixels = loaded("solved.png");
    require(largest_difference(vectors, pixels) < 128);
    mazeimg_picture_free(vectors), mazeimg_picture_free(pixels);
}

/* Its corners are cut off, so only its sides tell where the lattice lies. */
static void a_turned_card_gives_its_cells(void **state)
{
    (void)state;
    assert_exits(
        0, "mazeimg generate card.png card.hex --size 4x4 --seed 6 --cell 100 --wall-width 14 "
           "--margin 60 && "
           "convert card.png -stroke white -strokewidth 30 -draw 'line 45,85 85,45 "
           "line 449,45 489,85 line 45,449 85,489 line 449,489 489,449' -rotate 25 turned.png && "
           "mazeimg extract turned.png | cmp - card.hex && "
           "mazeimg solve turned.png --json | jq -r .path | grep -x -f - card.hex");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumping_is_as_short_as_dijkstra),
        cmocka_unit_test(every_solver_heads_for_the_nearest_goal),
        cmocka_unit_test(a_disc_grows_by_exact_distances),
        cmocka_unit_test(the_line_keeps_its_clearance_from_walls_and_the_unseen),
        cmocka_unit_test(a_picture_of_squares_gives_the_mazes_moves),
        cmocka_unit_test(a_turned_card_gives_its_cells),
        cmocka_unit_test(the_command_answers_queries_in_order),
        cmocka_unit_test(the_command_writes_waypoints_and_vectors),
    };
    return RUN_TESTS(tests);
}
