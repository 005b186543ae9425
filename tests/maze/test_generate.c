/* Generators, grids, masks, loops and the 42. */
#include "maze/generate/carver.h"
#include "maze/generate/generate.h"
#include "maze/solve.h"
#include "support/fixtures.h"
#include "support/shell.h"

static bool suits(mazeimg_generator algorithm, mazeimg_grid kind)
{
    return kind == MAZEIMG_GRID_SQUARE || algorithm < MAZEIMG_GENERATOR_ELLER;
}

static void assert_refused(const mazeimg_recipe *recipe, mazeimg_status status, const char *words)
{
    maze *board = NULL;
    assert_fails(mazeimg_maze_generate(test_context, recipe, &board), status, words);
    assert_null(board);
}

static image *ring_mask(void)
{
    image *mask = blank_picture(100, 100, white);
    for (point p = {0, 0}; p.y < 100; p.y++)
        for (p.x = 0; p.x < 100; p.x++)
            if (fabs(point_distance(p, (point){50, 50}) - 32) < 15)
                require(image_put(mask, p.x, p.y, black));
    return mask;
}

/* A dead end is excused only if it has no closed wall that could open. */
static void assert_no_avoidable_dead_end(const maze *board)
{
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        uint32_t next[MOST_LINKS];
        if (maze_links(board, cell, next) != 1) continue;
        for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;)
            require(!has_wall(board, cell, side) || !is_present(board, next[side]) ||
                    is_closed(board, next[side]));
    }
}

static void assert_connected_with_shortest_path(const maze *board)
{
    uint32_t furthest,
        *distances = maze_distances(board, cell_of_end(board, board->start), &furthest);
    require(distances);
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        require((distances[cell] != UNREACHED) == !(board->walls[cell] & (ABSENT | RESERVED)));
        require(disputed_sides(board, cell) == 0);
    }
    assert_int_equal(strlen(board->path), distances[cell_of_end(board, board->end)]);
    free(distances);
}

/* A generated maze is searched and counted by short cuts, and one from a file is not. */
static void assert_short_cuts_hold(const maze *board, const maze *from_file)
{
    const mazeimg_description quick = described(board), plain = described(from_file);
    require(quick.loops == plain.loops && quick.dead_ends == plain.dead_ends &&
            quick.closed_cells == plain.closed_cells && quick.perfect == plain.perfect);
    assert_string_equal(board->path, from_file->path);
    const uint32_t start = cell_of_end(board, board->end), goal = board->cells.count / 2;
    search_result fast = {0}, slow = {0};
    require(search_maze(board, MAZEIMG_SOLVER_BFS, start, goal, NULL, &fast) &&
            search_maze(from_file, MAZEIMG_SOLVER_BFS, start, goal, NULL, &slow));
    require(fast.visited == slow.visited && fast.path.count == slow.path.count);
    for (size_t i = 0; i < fast.path.count; i++)
        require(fast.path.items[i] == slow.path.items[i]);
    free(fast.path.items), free(slow.path.items);
}

static void assert_survives_its_file(const maze *board)
{
    maze *back = NULL;
    uint64_t problems = 1;
    assert_ok(mazeimg_maze_save(test_context, board, NULL, NULL, "maze.hex", MAZEIMG_FORMAT_AUTO));
    assert_ok(mazeimg_maze_load(test_context, "maze.hex", &back));
    assert_ok(mazeimg_maze_check(test_context, back, NULL, NULL, &problems));
    assert_int_equal(problems, 0);
    require(back->cells.kind == board->cells.kind && back->cells.count == board->cells.count);
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        require(walls_of(back, cell) == walls_of(board, cell) &&
                is_present(back, cell) == is_present(board, cell));
    assert_int_equal(maze_hash(back), maze_hash(board));
    assert_short_cuts_hold(board, back);
    mazeimg_maze_free(back);
}

static void assert_keeps_the_rules(const mazeimg_recipe *recipe)
{
    maze *board = generated(recipe);
    const mazeimg_description facts = described(board);
    assert_connected_with_shortest_path(board);
    assert_survives_its_file(board);
    if (recipe->loops == MAZEIMG_LOOPS_NONE) require(facts.perfect && facts.loops == 0);
    if (recipe->loops == MAZEIMG_LOOPS_PACMAN) {
        require(facts.loops >= 2);
        assert_no_avoidable_dead_end(board);
    }
    mazeimg_maze_free(board);
}

static void every_generator_grid_size_and_mode_keeps_the_rules(void **state)
{
    (void)state;
    image *mask = ring_mask();
    rng random = rng_from_seed(1);
    for (unsigned i = 0; i < GENERATOR_KINDS * GRID_KINDS * 3 * 8; i++) {
        const unsigned variant = i / (GENERATOR_KINDS * GRID_KINDS * 3);
        const int32_t least = variant < 6 ? 4 : 16, width = random_between(&random, least, 24),
                      height = random_between(&random, least, 18);
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(i % GRID_KINDS), width, height, i);
        recipe.generator = (mazeimg_generator)(i / GRID_KINDS % GENERATOR_KINDS);
        recipe.loops = (mazeimg_loops)(i / (GENERATOR_KINDS * GRID_KINDS) % 3);
        recipe.braid = random_between(&random, 0, 10) / 10.0;
        recipe.mask = variant >= 6 ? mask : NULL;
        recipe.pattern = variant < 3 ? MAZEIMG_PATTERN_42 : MAZEIMG_PATTERN_NONE;
        if (suits(recipe.generator, recipe.grid))
            assert_keeps_the_rules(&recipe);
        else
            assert_refused(&recipe, MAZEIMG_BAD_ARGUMENT, "needs the square grid");
    }
    mazeimg_picture_free(mask);
}

static void the_smallest_boards_keep_the_rules_too(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 1100; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 2 + (int32_t)seed % 3, 3, seed);
        recipe.generator = (mazeimg_generator)(seed % GENERATOR_KINDS);
        recipe.loops = MAZEIMG_LOOPS_PACMAN;
        assert_keeps_the_rules(&recipe);
    }
}

/* Released mazes may never change. If this fails, mend the code and not the numbers. */
static void seeds_give_the_mazes_that_they_always_gave(void **state)
{
    (void)state;
    static const uint64_t golden[GENERATOR_KINDS][GRID_KINDS] = {
        {0x161A7189F7651B69, 0xF3BDDFB6BDE49ACB, 0x50ED7014C22990A3, 0x1F4E22B854DEE23A},
        {0x1B41AD866ED7BB86, 0x4EA46ED34CEFEA92, 0x1E9CBFB190F6771B, 0xCC7B5C48B60D6D30},
        {0x7EDA4B2EF9366C96, 0xAD4120628319D972, 0x45AA42E73F9248BB, 0x028C100EA906A3B2},
        {0x2D6DBFBC723AA6C5, 0xBFD0950F99A94599, 0xEA52432F2CA3AC34, 0x08C3C525487BA505},
        {0xDCA4CFB3C6AEF4FB, 0x45019ED13158953C, 0x3E607EE67F1BD5EB, 0x8DF7F5F470CAC2EB},
        {0x47B7B5DF15B79142, 0xD6D52DF9582DF931, 0xA763CA773B6C0F7D, 0x33A3753314CA4031},
        {0x91CBB26C1099B367, 0x4F705FCB9CE0F670, 0x32408820CC2A8694, 0x01B3DDD0DEFCD8BC},
        {0x93C350207EBD45EF},
        {0xB4DA9E79107A9175},
        {0xE2F48DBFEE285759},
        {0xB41F1ED70192D35C},
    };
    image *mask = ring_mask();
    for (unsigned i = 0; i < GENERATOR_KINDS * GRID_KINDS; i++) {
        uint64_t hash = 0;
        for (unsigned variant = 0; variant < 6; variant++) {
            mazeimg_recipe recipe = recipe_for((mazeimg_grid)(i % GRID_KINDS), 21, 17,
                                               variant ? variant : MAZEIMG_MAX_SEED);
            recipe.generator = (mazeimg_generator)(i / GRID_KINDS);
            recipe.loops = (mazeimg_loops)(variant % 3);
            recipe.braid = 0.4;
            recipe.mask = variant == 3 ? mask : NULL;
            recipe.pattern = variant > 3 ? MAZEIMG_PATTERN_42 : MAZEIMG_PATTERN_NONE;
            maze *board = suits(recipe.generator, recipe.grid) ? generated(&recipe) : NULL;
            if (board) hash = hash_in(hash, maze_hash(board));
            mazeimg_maze_free(board);
        }
        assert_int_equal(hash, golden[i / GRID_KINDS][i % GRID_KINDS]);
    }
    mazeimg_picture_free(mask);
}

static void seed_text_is_a_number_or_is_hashed(void **state)
{
    (void)state;
    assert_int_equal(mazeimg_seed_from_text("0"), 0);
    assert_int_equal(mazeimg_seed_from_text("007"), 7);
    assert_int_equal(mazeimg_seed_from_text("9007199254740991"), MAZEIMG_MAX_SEED);
    assert_int_equal(mazeimg_seed_from_text("9007199254740992"), 6396423240314721);
    assert_int_equal(mazeimg_seed_from_text("-12"), 4576353035568552);
    assert_int_equal(mazeimg_seed_from_text("dédale"), 6883973080387290);
}

/* A 3x3 grid has 192 mazes. A chi-square of 275 would come by chance once in 10,000 times. */
static double unevenness(mazeimg_generator algorithm)
{
    enum { MAZES = 192, EACH = 40 };
    uint64_t hashes[MAZES] = {0};
    double counts[MAZES] = {0}, chi_square = 0;
    for (uint64_t seed = 0; seed < (uint64_t)MAZES * EACH; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 3, 3, seed);
        recipe.generator = algorithm;
        maze *board = generated(&recipe);
        const uint64_t hash = maze_hash(board);
        size_t at = 0;
        while (hashes[at] && hashes[at] != hash)
            require(++at < MAZES);
        hashes[at] = hash;
        counts[at]++;
        mazeimg_maze_free(board);
    }
    for (size_t i = 0; i < MAZES; i++)
        chi_square += (counts[i] - EACH) * (counts[i] - EACH) / EACH;
    return chi_square;
}

static void the_walking_generators_are_uniform(void **state)
{
    (void)state;
    require(unevenness(MAZEIMG_GENERATOR_WILSON) < 275);
    require(unevenness(MAZEIMG_GENERATOR_ALDOUS_BRODER) < 275);
    require(unevenness(MAZEIMG_GENERATOR_DFS) > 275);
}

static void replay(void *user, step heard)
{
    maze *copy = user;
    if (heard.kind == MAZEIMG_STEP_CARVE || heard.kind == MAZEIMG_STEP_BUILD)
        set_wall(copy, heard.node, grid_side_towards(&copy->cells, heard.node, heard.other),
                 heard.other, heard.kind == MAZEIMG_STEP_BUILD);
    for (uint32_t cell = 0; heard.kind == MAZEIMG_STEP_CLEAR && cell < copy->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&copy->cells, cell, next); side-- > 0;)
            if (next[side] != NO_CELL) set_wall(copy, cell, side, next[side], false);
    }
}

static void the_reported_steps_rebuild_the_maze(void **state)
{
    (void)state;
    for (mazeimg_generator algorithm = 0; algorithm <= MAZEIMG_GENERATOR_DIVISION; algorithm++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 9, 5);
        recipe.generator = algorithm;
        recipe.loops = MAZEIMG_LOOPS_PACMAN;
        maze *silent = generated(&recipe), *copy = maze_new(&silent->cells), *heard = NULL;
        assert_ok(generate_maze(test_context, &recipe, &(step_listener){replay, copy}, &heard));
        assert_memory_equal(copy->walls, silent->walls, silent->cells.count);
        mazeimg_maze_free(silent), mazeimg_maze_free(copy), mazeimg_maze_free(heard);
    }
}

static void braiding_opens_its_share_of_the_dead_ends(void **state)
{
    (void)state;
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 40, 40, 1);
    recipe.generator = MAZEIMG_GENERATOR_KRUSKAL;
    recipe.loops = MAZEIMG_LOOPS_BRAID;
    double all = 0;
    for (int quarters = 0; quarters <= 4; quarters++) {
        recipe.braid = quarters / 4.0;
        maze *board = generated(&recipe);
        const double left = (double)described(board).dead_ends;
        if (quarters == 0) all = left;
        require(all > 400 && fabs(left - all * (1 - recipe.braid)) <= 1.5);
        mazeimg_maze_free(board);
    }
}

static void the_42_is_where_the_school_wants_it(void **state)
{
    (void)state;
    static const char *const rows[] = {".........", ".#...###.", ".#.....#.", ".###.###.",
                                       "...#.#...", "...#.###.", "........."};
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 9, 7, 1);
    recipe.pattern = MAZEIMG_PATTERN_42;
    maze *board = generated(&recipe);
    for (uint32_t cell = 0; cell < 63; cell++)
        require(is_closed(board, cell) == (rows[cell / 9][cell % 9] == '#'));
    mazeimg_maze_free(board);
    recipe.start = &(point){1, 1};
    assert_refused(&recipe, MAZEIMG_BAD_ARGUMENT, "closed cell of the 42");
    recipe.width = 8;
    take_warnings();
    board = generated(&recipe);
    assert_int_equal(described(board).closed_cells, 0);
    assert_contains(take_warnings(), "no_pattern");
    mazeimg_maze_free(board);
}

static void odd_sizes_get_a_maze_or_a_reason(void **state)
{
    (void)state;
    for (unsigned i = 0; i < GENERATOR_KINDS * GRID_KINDS * 4; i++) {
        static const point sizes[] = {{1, 2}, {2, 2}, {9, 1}, {2, 30}};
        const point size = sizes[i % 4];
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(i / 4 % GRID_KINDS), size.x, size.y, i);
        recipe.generator = (mazeimg_generator)(i / 4 / GRID_KINDS);
        recipe.rings = 2;
        if (suits(recipe.generator, recipe.grid)) assert_keeps_the_rules(&recipe);
    }
    static const struct {
        mazeimg_grid kind;
        int32_t width, height;
        mazeimg_status status;
        const char *words;
    } cases[] = {
        {MAZEIMG_GRID_SQUARE, 0, 5, MAZEIMG_BAD_ARGUMENT, "start at 1"},
        {MAZEIMG_GRID_HEXAGON, 5, -5, MAZEIMG_BAD_ARGUMENT, "start at 1"},
        {MAZEIMG_GRID_SQUARE, 1, 1, MAZEIMG_BAD_ARGUMENT, "a cell each"},
        {MAZEIMG_GRID_TRIANGLE, 1, 3, MAZEIMG_BAD_ARGUMENT, "not connected"},
        {MAZEIMG_GRID_CIRCLE, 1, 1, MAZEIMG_BAD_ARGUMENT, "2 rings"},
        {MAZEIMG_GRID_SQUARE, 8193, 8192, MAZEIMG_TOO_LARGE, "'max-cells'"},
        {MAZEIMG_GRID_SQUARE, INT32_MAX, INT32_MAX, MAZEIMG_TOO_LARGE, "'max-cells'"},
        {MAZEIMG_GRID_CIRCLE, 1, INT32_MAX, MAZEIMG_TOO_LARGE, "'max-cells'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const mazeimg_recipe recipe = recipe_for(cases[i].kind, cases[i].width, cases[i].height, 1);
        assert_refused(&recipe, cases[i].status, cases[i].words);
    }
    mazeimg_recipe cramped = recipe_for(MAZEIMG_GRID_SQUARE, 2, 2, 1);
    cramped.loops = MAZEIMG_LOOPS_PACMAN;
    assert_refused(&cramped, MAZEIMG_BAD_ARGUMENT, "two loops");
}

static void a_masks_pieces_are_joined(void **state)
{
    (void)state;
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 5, 2, 1);
    image *mask = picture_from_art((const char *const[]){".##.#", "###..", NULL});
    recipe.mask = mask;
    maze *board = generated(&recipe);
    require(described(board).perfect && mazeimg_maze_walls(board, &(point){3, 0}) >= 0 &&
            mazeimg_maze_walls(board, &(point){3, 1}) < 0);
    mazeimg_maze_free(board);
    fill(mask, (rect){4, 0, 1, 1}, white);
    board = generated(&recipe);
    require(same_point(board->start.at, (point){1, 0}) && same_point(board->end.at, (point){2, 1}));
    mazeimg_maze_free(board);
    recipe.start = &(point){0, 0};
    assert_refused(&recipe, MAZEIMG_BAD_ARGUMENT, "outside the mask");
    fill(mask, image_rect(mask), white);
    assert_refused(&recipe, MAZEIMG_BAD_ARGUMENT, "dark");
    mazeimg_picture_free(mask);
}

static void neighbours_share_their_side(void **state)
{
    (void)state;
    for (mazeimg_grid kind = 0; kind <= MAZEIMG_GRID_CIRCLE; kind++) {
        grid cells;
        assert_ok(grid_init(test_context, &cells, kind, 7, 10));
        for (uint32_t cell = 0; cell < cells.count; cell++) {
            uint32_t next[MOST_SIDES];
            assert_int_equal(grid_cell_at(&cells, grid_point_of(&cells, cell)), cell);
            for (unsigned side = grid_neighbours(&cells, cell, next); side-- > 0;) {
                if (next[side] == NO_CELL) continue;
                const edge ours = cells.shape->side(&cells, grid_point_of(&cells, cell), side);
                const edge theirs = cells.shape->side(&cells, grid_point_of(&cells, next[side]),
                                                      grid_side_towards(&cells, next[side], cell));
                require(length_of(ours.from.x - theirs.to.x, ours.from.y - theirs.to.y) < 1e-9);
                require(length_of(ours.to.x - theirs.from.x, ours.to.y - theirs.from.y) < 1e-9);
            }
        }
    }
}

static void shuffling_ahead_is_a_plain_shuffle(void **state)
{
    (void)state;
    for (uint32_t count = 0; count < 3 * LOOK_AHEAD; count++) {
        uint32_t quick[3 * LOOK_AHEAD], plain[3 * LOOK_AHEAD];
        for (uint32_t i = 0; i < count; i++)
            quick[i] = plain[i] = i;
        carver work = {.random = rng_from_seed(count)};
        rng random = work.random;
        shuffle(&work, &(index_list){quick, count, count});
        for (uint32_t left = count; left > 1; left--) {
            const uint32_t chosen = rng_below(&random, left), last = plain[left - 1];
            plain[left - 1] = plain[chosen];
            plain[chosen] = last;
        }
        assert_memory_equal(quick, plain, count * sizeof *quick);
        assert_int_equal(work.random.state, random.state);
    }
}

static void the_farthest_ends_are_as_far_apart_as_any_two_openings(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 48; seed++) {
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(seed % GRID_KINDS), 9, 6, seed);
        recipe.ends = MAZEIMG_PLACING_FARTHEST;
        recipe.loops = seed % 3 ? MAZEIMG_LOOPS_NONE : MAZEIMG_LOOPS_PACMAN;
        maze *board = generated(&recipe);
        const graph map = maze_graph(board, NULL);
        bool is_on_rim[256] = {false};
        uint32_t longest = 0, furthest, beyond[MOST_LINKS];
        for (uint32_t cell = 0; cell < board->cells.count; cell++) {
            for (unsigned side = map.sides(board, cell, beyond); side-- > 0;)
                is_on_rim[cell] |= beyond[side] == OUTER_WALL;
            uint32_t *distances = maze_distances(board, cell, &furthest);
            for (uint32_t other = 0; is_on_rim[cell] && other < cell; other++)
                if (is_on_rim[other] && distances[other] > longest) longest = distances[other];
            free(distances);
        }
        require(is_on_rim[cell_of_end(board, board->start)] &&
                is_on_rim[cell_of_end(board, board->end)]);
        assert_int_equal(described(board).steps, longest);
        mazeimg_maze_free(board);
    }
}

static void shapes_words_and_placed_ends_never_change(void **state)
{
    (void)state;
    write_text("wide.pbm", "P1 4 1 1 1 1 1\n");
    assert_exits(
        0, "for recipe in '--shape heart' '--shape star --grid hexagon' '--shape circle' "
           "'--shape diamond --grid triangle' '--text Ann' '--mask wide.pbm' '--ends random' "
           "'--ends farthest --braid 1'; do mazeimg generate m.hex --size 40 --seed 1 $recipe "
           "--json | jq -r '\"\\(.width)x\\(.height) \\(.hash)\"'; done");
    assert_string_equal(printed(),
                        "40x38 6c22cd49cb58f510\n36x40 a9071e3a8bc84601\n40x40 "
                        "5b1d1fecb5b38d89\n40x23 6c8c75ef49520714\n40x15 8176fe9dfbdf016d\n40x10 "
                        "91730f7c4b0f78d5\n40x40 061d2491503fed88\n40x40 1765418f28a86bf0\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generator_grid_size_and_mode_keeps_the_rules),
        cmocka_unit_test(the_smallest_boards_keep_the_rules_too),
        cmocka_unit_test(seeds_give_the_mazes_that_they_always_gave),
        cmocka_unit_test(seed_text_is_a_number_or_is_hashed),
        cmocka_unit_test(the_walking_generators_are_uniform),
        cmocka_unit_test(the_reported_steps_rebuild_the_maze),
        cmocka_unit_test(braiding_opens_its_share_of_the_dead_ends),
        cmocka_unit_test(the_42_is_where_the_school_wants_it),
        cmocka_unit_test(odd_sizes_get_a_maze_or_a_reason),
        cmocka_unit_test(a_masks_pieces_are_joined),
        cmocka_unit_test(neighbours_share_their_side),
        cmocka_unit_test(shuffling_ahead_is_a_plain_shuffle),
        cmocka_unit_test(the_farthest_ends_are_as_far_apart_as_any_two_openings),
        cmocka_unit_test(shapes_words_and_placed_ends_never_change),
    };
    return RUN_TESTS(tests);
}
