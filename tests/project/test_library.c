/* The public API as a caller meets it: memory, cells, threads, cancelling and other releases. */
#include <pthread.h>

#include "support/fixtures.h"

static void memory_holds_what_a_file_would(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 5, 4, 1);
    maze *board = generated(&recipe), *back = NULL;
    for (mazeimg_format format = MAZEIMG_FORMAT_PNG; format <= MAZEIMG_FORMAT_TEXT; format++) {
        void *data = NULL;
        size_t size = 0;
        image *picture = NULL;
        assert_ok(mazeimg_maze_save_memory(test_context, board, NULL, NULL, format, &data, &size));
        assert_ok(mazeimg_maze_save(test_context, board, NULL, NULL, "saved", format));
        assert_int_equal(read_bytes("saved").size, size);
        assert_memory_equal(read_text("saved"), data, size + 1);
        if (format == MAZEIMG_FORMAT_HEX)
            assert_ok(mazeimg_maze_load_memory(test_context, data, size, &back));
        if (format <= MAZEIMG_FORMAT_GIF) {
            assert_ok(mazeimg_picture_load_memory(test_context, data, size, &picture));
            image *from_file = loaded("saved");
            assert_int_equal(largest_difference(picture, from_file), 0);
            mazeimg_picture_free(picture), mazeimg_picture_free(from_file);
        }
        free(data);
    }
    assert_int_equal(described(back).hash, described(board).hash);
    mazeimg_maze_free(board), mazeimg_maze_free(back);
}

static void memory_that_will_not_do_is_refused(void **state)
{
    (void)state;
    image *picture = blank_picture(2, 2, white), *none = NULL;
    maze *board = NULL;
    mazeimg_config *config = NULL;
    void *data = picture;
    size_t size = 1;
    assert_fails(
        mazeimg_picture_save_memory(test_context, picture, MAZEIMG_FORMAT_AUTO, &data, &size),
        MAZEIMG_BAD_ARGUMENT, "name one of the formats");
    require(!data && !size);
    assert_fails(
        mazeimg_picture_save_memory(test_context, picture, MAZEIMG_FORMAT_HEX, &data, &size),
        MAZEIMG_BAD_ARGUMENT, "can only be saved as");
    assert_fails(mazeimg_picture_load_memory(test_context, NULL, 0, &none), MAZEIMG_BAD_INPUT,
                 "empty");
    assert_fails(mazeimg_maze_load_memory(test_context, "93\nC\n", 5, &board), MAZEIMG_BAD_INPUT,
                 "(memory):2: ");
    assert_fails(mazeimg_config_load_memory(test_context, "WIDTH=3\n", 8, &config),
                 MAZEIMG_BAD_ARGUMENT, "HEIGHT is missing");
    mazeimg_picture_free(picture);
}

static void a_caller_reads_walls_as_the_file_has_them(void **state)
{
    (void)state;
    maze *board = maze_from_text("913\nEE6\n\n0,1\n2,1\n");
    assert_int_equal(mazeimg_maze_width(board) * 10 + mazeimg_maze_height(board), 32);
    assert_int_equal(mazeimg_maze_walls(board, &(point){0, 0}),
                     1 << MAZEIMG_SIDE_NORTH | 1 << MAZEIMG_SIDE_WEST);
    assert_int_equal(mazeimg_maze_walls(board, &(point){2, 1}), 0xE); /* its neighbour's wall */
    assert_int_equal(mazeimg_maze_walls(board, &(point){3, 0}), -1);
    point way[3] = {{9, 9}, {9, 9}, {9, 9}};
    assert_int_equal(mazeimg_maze_solution(board, way, 2), 5);
    require(same_point(way[1], (point){0, 0}) && way[2].x == 9);
    require(!mazeimg_maze_move(board, way, MAZEIMG_SIDE_EAST) &&
            !mazeimg_maze_move(board, way, -1));
    require(!mazeimg_maze_move(board, way, 4) && same_point(way[0], (point){0, 1}));
    require(mazeimg_maze_move(board, way, MAZEIMG_SIDE_NORTH) && same_point(way[0], way[1]));
    mazeimg_maze_free(board);
}

static void the_solution_can_be_walked_on_every_grid(void **state)
{
    (void)state;
    for (unsigned seed = 0; seed < 10 * GRID_KINDS; seed++) {
        const mazeimg_recipe recipe = recipe_for((mazeimg_grid)(seed % GRID_KINDS), 7, 5, seed);
        maze *board = generated(&recipe);
        point way[256];
        const size_t length = mazeimg_maze_solution(board, way, COUNT_OF(way));
        assert_int_equal(length, described(board).steps + 1);
        for (size_t i = 1; i < length; i++) {
            int arrivals = 0;
            for (int32_t side = 0; side < MOST_SIDES; side++) {
                point at = way[i - 1];
                arrivals += mazeimg_maze_move(board, &at, side) && same_point(at, way[i]);
            }
            assert_int_equal(arrivals, 1);
        }
        mazeimg_maze_free(board);
    }
}

typedef struct {
    const maze *board;
    const image *picture;
    const char *path;
    uint64_t steps;
    bool failed;
} errand;

static void *run_errand(void *argument)
{
    errand *job = argument;
    mazeimg_context *context = mazeimg_context_new();
    for (mazeimg_format format = MAZEIMG_FORMAT_PNG; format <= MAZEIMG_FORMAT_GIF; format++) {
        mazeimg_route *seen = NULL, *walked = NULL;
        maze *fresh = NULL;
        image *back = NULL;
        job->failed |= mazeimg_picture_solve(context, job->picture, NULL, &seen) ||
                       mazeimg_maze_solve(context, job->board, NULL, &walked) ||
                       mazeimg_maze_generate(context, NULL, &fresh) ||
                       mazeimg_maze_save(context, job->board, walked, NULL, job->path, format) ||
                       mazeimg_picture_load(context, job->path, &back);
        job->steps += seen ? mazeimg_route_steps(seen) : 0;
        mazeimg_route_free(seen), mazeimg_route_free(walked);
        mazeimg_maze_free(fresh), mazeimg_picture_free(back);
    }
    job->failed |= mazeimg_maze_animate(context, job->board, NULL, NULL, NULL, job->path, NULL, 0);
    mazeimg_context_free(context);
    return NULL;
}

static void two_threads_share_a_maze_and_a_picture(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_HEXAGON, 6, 6, 1);
    maze *board = generated(&recipe);
    image *picture = rendered(board, NULL, NULL);
    errand jobs[] = {{board, picture, "a.gif", 0, false}, {board, picture, "b.gif", 0, false}};
    pthread_t helper;
    require(pthread_create(&helper, NULL, run_errand, &jobs[0]) == 0);
    run_errand(&jobs[1]);
    require(pthread_join(helper, NULL) == 0);
    require(!jobs[0].failed && !jobs[1].failed && jobs[0].steps == jobs[1].steps);
    mazeimg_maze_free(board), mazeimg_picture_free(picture);
}

static bool stop_at_once(void *user, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    ++*(int *)user;
    return false;
}

static void every_generator_can_be_cancelled(void **state)
{
    (void)state;
    mazeimg_context *context = mazeimg_context_new();
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 500, 500, 1);
    for (; (int)recipe.generator < GENERATOR_KINDS; recipe.generator++) {
        int calls = 0;
        maze *board = NULL;
        mazeimg_context_on_progress(context, stop_at_once, &calls);
        assert_int_equal(mazeimg_maze_generate(context, &recipe, &board), MAZEIMG_CANCELLED);
        require(!board && calls == 1);
    }
    mazeimg_context_free(context);
}

/* As a program that was built against a release whose struct is shorter, or longer. */
static void structs_of_other_sizes_work(void **state)
{
    (void)state;
    struct {
        mazeimg_recipe recipe;
        uint64_t later;
    } theirs;
    const size_t sizes[] = {offsetof(mazeimg_recipe, start), sizeof theirs};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        memset(&theirs, 0xAB, sizeof theirs);
        mazeimg_recipe_init(&theirs.recipe, sizes[i]);
        assert_int_equal(theirs.later == 0, i == 1);
        maze *board = generated(&theirs.recipe);
        mazeimg_description facts = {.hash = 7};
        assert_ok(mazeimg_maze_describe(NULL, board, &facts, offsetof(mazeimg_description, hash)));
        require(facts.width == 20 && facts.hash == 7);
        mazeimg_maze_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_holds_what_a_file_would),
        cmocka_unit_test(memory_that_will_not_do_is_refused),
        cmocka_unit_test(a_caller_reads_walls_as_the_file_has_them),
        cmocka_unit_test(the_solution_can_be_walked_on_every_grid),
        cmocka_unit_test(two_threads_share_a_maze_and_a_picture),
        cmocka_unit_test(every_generator_can_be_cancelled),
        cmocka_unit_test(structs_of_other_sizes_work),
    };
    return RUN_TESTS(tests);
}
