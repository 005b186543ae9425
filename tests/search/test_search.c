/* The bit-plane twins and the general solvers, against each other. */
#include "maze/solve.h"
#include "search/flood_both_ends.h"
#include "search/route.h"
#include "search/solvers.h"
#include "support/fixtures.h"

static void assert_walkable(const plane *floor, const index_list *path, point start, point goal)
{
    require(same_point(pixel_of_node(floor, path->items[0]), start));
    require(same_point(pixel_of_node(floor, path->items[path->count - 1]), goal));
    for (size_t i = 1; i < path->count; i++) {
        const point here = pixel_of_node(floor, path->items[i]);
        require(plane_has(floor, here) &&
                point_distance(here, pixel_of_node(floor, path->items[i - 1])) == 1);
    }
}

static bool search_floor(const plane *floor, mazeimg_solver solver, point start, point goal,
                         search_result *found)
{
    const graph map = plane_graph(floor, NULL);
    return search_plane(&map, solver, start, goal, NULL, found);
}

static size_t length_by(const plane *floor, mazeimg_solver solver, point start, point goal)
{
    const graph map = plane_graph(floor, NULL);
    search_result found = {0};
    require(search_graph(&map, solver, node_of_pixel(floor, start), node_of_pixel(floor, goal),
                         NULL, &found));
    if (found.path.count) assert_walkable(floor, &found.path, start, goal);
    free(found.path.items);
    return found.path.count;
}

static point some_floor(rng *random, plane *floor)
{
    const point p = {random_between(random, 0, floor->width - 1),
                     random_between(random, 0, floor->height - 1)};
    plane_set(floor, p.x, p.y);
    return p;
}

/* By the same path, on one thread and on several. */
static void assert_both_ends_meet(const plane *floor, point start, point goal, size_t shortest)
{
    mazeimg_context_set_threads(test_context, 2);
    search_result alone = {0}, shared = {.threads = thread_pool_new(test_context)};
    require(plane_bfs_from_both_ends(floor, start, goal, &alone) &&
            plane_bfs_from_both_ends(floor, start, goal, &shared));
    require(alone.path.count == shortest && shared.path.count == shortest &&
            alone.visited == shared.visited);
    if (shortest) {
        assert_walkable(floor, &alone.path, start, goal);
        assert_memory_equal(alone.path.items, shared.path.items, shortest * sizeof(uint32_t));
    }
    free(alone.path.items), free(shared.path.items);
    thread_pool_free(shared.threads);
    mazeimg_context_set_threads(test_context, 1);
}

static void all_solvers_agree_on_random_floors(void **state)
{
    (void)state;
    size_t solvable = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        rng random = rng_from_seed(seed);
        const int32_t width = seed % 3 ? random_between(&random, 1, 140) : WORD_BITS,
                      height = random_between(&random, 1, 40);
        plane floor = random_plane(&random, width, height, random_between(&random, 55, 100));
        const point start = some_floor(&random, &floor), goal = some_floor(&random, &floor);
        const size_t shortest = length_by(&floor, MAZEIMG_SOLVER_BFS, start, goal);
        for (mazeimg_solver solver = 0; solver < MAZEIMG_SOLVER_DFS; solver++) {
            search_result fast = {0};
            require(search_floor(&floor, solver, start, goal, &fast));
            if (shortest) assert_walkable(&floor, &fast.path, start, goal);
            assert_int_equal(fast.path.count, shortest);
            assert_int_equal(length_by(&floor, solver, start, goal), shortest);
            free(fast.path.items);
        }
        assert_both_ends_meet(&floor, start, goal, shortest);
        for (mazeimg_solver solver = MAZEIMG_SOLVER_DFS; solver_name(solver); solver++) {
            const size_t length = length_by(&floor, solver, start, goal);
            require(length ? length >= shortest
                           : !shortest || solver == MAZEIMG_SOLVER_WALL_FOLLOWER);
        }
        solvable += shortest > 0;
        plane_release(&floor);
    }
    assert_in_range(solvable, 300, 550); /* so both outcomes were tested */
}

static void no_search_slips_through_a_diagonal_wall(void **state)
{
    (void)state;
    plane floor;
    require(plane_create(&floor, 70, 70));
    for (int32_t i = 0; i < 70; i++)
        plane_set(&floor, i, i);
    plane_invert(&floor);
    for (mazeimg_solver solver = 0; solver <= MAZEIMG_SOLVER_DFS; solver++) {
        search_result found = {0};
        require(search_floor(&floor, solver, (point){69, 0}, (point){0, 69}, &found));
        assert_int_equal(found.path.count, 0);
        assert_int_equal(found.visited, 70 * 69 / 2);
    }
    plane_release(&floor);
}

static void astar_crosses_an_open_room_without_filling_it(void **state)
{
    (void)state;
    plane floor;
    require(plane_create(&floor, 200, 200));
    plane_invert(&floor);
    search_result found = {0};
    require(search_floor(&floor, MAZEIMG_SOLVER_ASTAR, (point){0, 0}, (point){199, 199}, &found));
    assert_int_equal(found.visited, 399);
    free(found.path.items);
    plane_release(&floor);
}

static void a_route_passes_its_via_points_in_order(void **state)
{
    (void)state;
    maze *board = maze_from_text("D5557\n\n1,0\n3,0\nEE\n");
    const point via[] = {{4, 0}, {0, 0}};
    mazeimg_solve_options options = default_search();
    options.via = via;
    options.via_count = COUNT_OF(via);
    mazeimg_route *route = NULL;
    assert_ok(mazeimg_maze_solve(test_context, board, &options, &route));
    assert_string_equal(mazeimg_route_path(route), "EEEWWWWEEE");
    assert_int_equal(route->points.count, 4);
    assert_int_equal(mazeimg_route_ends(route), MAZEIMG_ENDS_FILE);
    mazeimg_route_free(route);
    mazeimg_maze_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_solvers_agree_on_random_floors),
        cmocka_unit_test(no_search_slips_through_a_diagonal_wall),
        cmocka_unit_test(astar_crosses_an_open_room_without_filling_it),
        cmocka_unit_test(a_route_passes_its_via_points_in_order),
    };
    return RUN_TESTS(tests);
}
