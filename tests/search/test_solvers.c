/* Every solver against a plain search that shares no code with them, with weights and without. */
#include "maze/shape/stencil.h"
#include "search/route.h"
#include "support/fixtures.h"
#include "support/shell.h"

enum { MOST_NODES = 1024, FAR = 1 << 30 };

static uint32_t cost_of_grey(uint8_t luma)
{
    return 1 + (uint32_t)lround(8 * (255 - luma) / 255.0);
}

static image *random_greys(rng *random, int32_t width, int32_t height)
{
    uint8_t samples[MOST_NODES];
    image *picture = NULL;
    for (int32_t i = 0; i < width * height; i++)
        samples[i] = (uint8_t)rng_below(random, 256);
    assert_ok(mazeimg_picture_from_pixels(test_context, samples, width, height, 1, &picture));
    return picture;
}

/* Lowers each node's cost through its neighbours until none changes. */
static uint32_t cheapest(const graph *map, const uint32_t *costs, uint32_t from, uint32_t to)
{
    uint32_t best[MOST_NODES], next[MOST_LINKS];
    for (size_t node = 0; node < MOST_NODES; node++)
        best[node] = node == from ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t node = 0; node < map->node_count; node++)
            for (unsigned i = map->links(map->owner, node, next); i-- > 0;)
                if (best[node] + costs[next[i]] < best[next[i]])
                    best[next[i]] = best[node] + costs[next[i]], changed = true;
    }
    return best[to];
}

static void assert_legal_walk(const maze *board, const mazeimg_route *route, const uint32_t *costs,
                              uint32_t from, uint32_t to)
{
    const index_list *way = &route->cells;
    uint64_t cost = 0;
    require(way->items[0] == from && way->items[way->count - 1] == to);
    for (size_t i = 1; i < way->count; i++) {
        const unsigned side = grid_side_towards(&board->cells, way->items[i - 1], way->items[i]);
        assert_int_equal(cell_through(board, way->items[i - 1], side), way->items[i]);
        cost += costs[way->items[i]];
    }
    assert_int_equal(mazeimg_route_cost(route), cost);
}

static void try_every_solver(const maze *board, const image *weights, uint32_t from, uint32_t to)
{
    const graph map = maze_graph(board, NULL);
    uint32_t costs[MOST_NODES] = {0}, ones[MOST_NODES] = {0};
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        costs[cell] = cost_of_grey(luma_under(&(stencil){.picture = weights}, &board->cells, cell));
        ones[cell] = 1;
    }
    const point start = grid_point_of(&board->cells, from), end = grid_point_of(&board->cells, to);
    mazeimg_solve_options options = default_search();
    options.start = &start, options.end = &end, options.weights = weights;
    for (; options.solver < (mazeimg_solver)SOLVER_COUNT; options.solver++) {
        const mazeimg_solver solver = options.solver;
        mazeimg_route *route = NULL;
        const mazeimg_status status = mazeimg_maze_solve(test_context, board, &options, &route);
        if (status && solver == MAZEIMG_SOLVER_WALL_FOLLOWER && !described(board).perfect) {
            assert_fails(status, MAZEIMG_NO_ROUTE, "island");
            continue;
        }
        assert_ok(status);
        assert_legal_walk(board, route, costs, from, to);
        if (solver == MAZEIMG_SOLVER_ASTAR || solver == MAZEIMG_SOLVER_DIJKSTRA)
            assert_int_equal(route->cost, cheapest(&map, costs, from, to));
        if (solver == MAZEIMG_SOLVER_BFS || solver == MAZEIMG_SOLVER_BIDIRECTIONAL ||
            solver == MAZEIMG_SOLVER_DEAD_END_FILL)
            assert_int_equal(route->steps, cheapest(&map, ones, from, to));
        mazeimg_route_free(route);
    }
}

static void every_solver_keeps_its_promise_on_every_grid(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 240; seed++) {
        rng random = rng_from_seed(seed);
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(seed % GRID_KINDS), 13, 9, seed);
        recipe.loops = (mazeimg_loops)(seed % 3);
        recipe.braid = 0.5;
        maze *board = generated(&recipe);
        image *weights = random_greys(&random, 13, 9);
        const uint32_t from = rng_below(&random, board->cells.count);
        try_every_solver(board, weights, from,
                         seed % 17 ? rng_below(&random, board->cells.count) : from);
        mazeimg_picture_free(weights);
        mazeimg_maze_free(board);
    }
}

static void the_outer_wall_always_leads_from_gap_to_gap(void **state)
{
    (void)state;
    mazeimg_solve_options options = default_search();
    options.solver = MAZEIMG_SOLVER_WALL_FOLLOWER;
    for (uint64_t seed = 0; seed < 80; seed++) {
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(seed % GRID_KINDS), 13, 9, seed);
        recipe.loops = MAZEIMG_LOOPS_PACMAN;
        recipe.ends = MAZEIMG_PLACING_RANDOM;
        maze *board = generated(&recipe);
        mazeimg_route *route = NULL;
        assert_ok(mazeimg_maze_solve(test_context, board, &options, &route));
        mazeimg_route_free(route);
        mazeimg_maze_free(board);
    }
}

static void the_cheapest_way_over_a_picture_is_found(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        rng random = rng_from_seed(seed);
        image *picture = random_greys(&random, 31, 22);
        fill(picture, (rect){0, 0, 1, 1}, white), fill(picture, (rect){30, 21, 1, 1}, white);
        mazeimg_solve_options options = default_search();
        options.start = &(point){0, 0}, options.end = &(point){30, 21};
        options.raw = options.weighted = true;
        options.threshold = seed % 2 ? 0 : 40;
        options.solver = seed % 4 < 2 ? MAZEIMG_SOLVER_ASTAR : MAZEIMG_SOLVER_DIJKSTRA;
        plane floor;
        uint32_t costs[MOST_NODES] = {0};
        require(plane_create(&floor, 31, 22));
        for (int32_t i = 0; i < 31 * 22; i++) {
            const uint8_t luma = image_color(picture, i % 31, i / 31).r;
            costs[i] = cost_of_grey(luma);
            if (luma >= options.threshold) plane_set(&floor, i % 31, i / 31);
        }
        const graph map = plane_graph(&floor, NULL);
        mazeimg_route *route = NULL;
        mazeimg_picture_solve(test_context, picture, &options, &route);
        assert_int_equal(route ? route->cost : FAR, cheapest(&map, costs, 0, 31 * 22 - 1));
        mazeimg_route_free(route);
        plane_release(&floor);
        mazeimg_picture_free(picture);
    }
}

static void what_makes_no_sense_is_refused_with_the_reason(void **state)
{
    (void)state;
    write_text("island.hex", "913\nAEA\nC56\n\n0,0\n1,1\nES\n");
    assert_exits(1, "mazeimg solve island.hex --solver wall-follower");
    assert_contains(complained(), "on an island");
    assert_exits(2,
                 "mazeimg render island.hex m.png && mazeimg solve m.png --solver dead-end-fill");
    assert_contains(complained(), "needs cells and not pixels");
    assert_exits(2, "mazeimg solve m.png --weights m.png");
    assert_contains(complained(), "--weighted");
    assert_exits(2, "mazeimg solve island.hex m.png --weights m.png");
    assert_contains(complained(), "would replace the input");
    assert_exits(2, "mazeimg solve island.hex --solver bfs,astar");
    assert_contains(complained(), "races several");
}

static void weights_turn_the_route_aside_and_are_shaded(void **state)
{
    (void)state;
    write_text("ring.hex", "953\nAFA\nC56\n\n0,0\n2,0\nEE\n");
    write_text("mud.pgm", "P2 3 3 255 255 0 255 255 255 255 255 255 255\n");
    assert_exits(0, "mazeimg solve ring.hex out.png --cell 20 --margin 0 --weights mud.pgm --json |"
                    "jq -e '[.solver, .path, .cost] == [\"dijkstra\", \"SSEENN\", 6]'");
    image *picture = loaded("out.png");
    require(image_color(picture, 31, 11).r < 200 && same_color(image_color(picture, 5, 25), white));
    mazeimg_picture_free(picture);
    assert_exits(0, "mazeimg solve ring.hex out.hex --weights mud.pgm && cmp ring.hex out.hex");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solver_keeps_its_promise_on_every_grid),
        cmocka_unit_test(the_outer_wall_always_leads_from_gap_to_gap),
        cmocka_unit_test(the_cheapest_way_over_a_picture_is_found),
        cmocka_unit_test(what_makes_no_sense_is_refused_with_the_reason),
        cmocka_unit_test(weights_turn_the_route_aside_and_are_shaded),
    };
    return RUN_TESTS(tests);
}
