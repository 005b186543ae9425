/* From a picture back to a maze. */
#include "maze/maze.h"
#include "scenes/camera.h"
#include "support/answer_key.h"

static void assert_extracts(maze *board, image *picture)
{
    maze *back = NULL;
    const mazeimg_status status = mazeimg_picture_extract(test_context, picture, NULL, &back);
    if (status != MAZEIMG_OK || maze_hash(back) != maze_hash(board)) {
        keep_failure(picture);
        give_up("seed %d: %s", (int)board->seed,
                back ? "another maze came back" : mazeimg_context_message(test_context));
    }
    mazeimg_maze_free(back), mazeimg_maze_free(board);
    mazeimg_picture_free(picture);
}

static void a_jpeg_of_any_theme_gives_the_maze_back(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 48; seed++) {
        rng random = rng_from_seed(seed);
        const int32_t width = random_between(&random, 11, 20),
                      height = random_between(&random, 9, 14);
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, width, height, seed);
        recipe.generator = (mazeimg_generator)(seed % GENERATOR_KINDS);
        recipe.pattern = seed / THEME_KINDS % 2 ? MAZEIMG_PATTERN_42 : MAZEIMG_PATTERN_NONE;
        recipe.loops = seed % 5 ? MAZEIMG_LOOPS_NONE : MAZEIMG_LOOPS_PACMAN;
        recipe.start = seed % 3 ? NULL : &(point){width - 2, height - 2};
        recipe.end = seed % 3 ? NULL : &(point){1, 1};
        mazeimg_style style = default_style();
        style.theme = (mazeimg_theme)(seed % THEME_KINDS);
        style.blocks = seed >= 40;
        style.cell =
            style.blocks ? random_between(&random, 6, 10) : random_between(&random, 14, 24);
        maze *board = generated(&recipe);
        assert_extracts(board, through_jpeg(rendered(board, NULL, &style)));
    }
}

static void one_pixel_blocks_give_the_maze_back(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < GENERATOR_KINDS; seed++) {
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 40 + (int32_t)seed, 25, seed);
        recipe.generator = (mazeimg_generator)seed;
        mazeimg_style style = default_style();
        style.blocks = true;
        maze *board = generated(&recipe);
        assert_extracts(board, rendered(board, NULL, &style));
    }
}

static void a_shaped_maze_comes_back_with_its_mask(void **state)
{
    (void)state;
    image *mask = picture_from_art(
        (const char *const[]){".##.##..", "########", "########", ".######.", "...##...", NULL});
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 16, 10, 1);
    recipe.mask = mask;
    maze *board = generated(&recipe);
    assert_extracts(board, rendered(board, NULL, NULL));
    mazeimg_picture_free(mask);
}

static void a_single_corridor_is_no_maze(void **state)
{
    (void)state;
    for (int32_t upright = 0; upright < 2; upright++) {
        const mazeimg_recipe recipe =
            recipe_for(MAZEIMG_GRID_SQUARE, upright ? 1 : 9, upright ? 9 : 1, 1);
        maze *board = generated(&recipe), *back = NULL;
        image *picture = rendered(board, NULL, NULL);
        assert_fails(mazeimg_picture_extract(test_context, picture, NULL, &back), MAZEIMG_NO_MAZE,
                     "no maze");
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

static void a_photo_in_perspective_gives_the_maze_back(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        rng random = rng_from_seed(seed);
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 11, 8, seed);
        mazeimg_style style = default_style();
        style.margin = 50;
        maze *board = generated(&recipe);
        image *page = rendered(board, NULL, &style);
        const camera lens = random_camera(&random, page, 1, 0.12);
        const image photo = photograph(&random, &lens, page);
        image_release(page);
        *page = photo;
        assert_extracts(board, page);
    }
}

static void other_grids_are_refused(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 9; seed++) {
        const mazeimg_recipe recipe =
            recipe_for((mazeimg_grid)(MAZEIMG_GRID_HEXAGON + seed % 3), 6 + (int32_t)seed, 7, seed);
        maze *board = generated(&recipe), *back = NULL;
        image *picture = rendered(board, NULL, NULL);
        assert_fails(mazeimg_picture_extract(test_context, picture, NULL, &back), MAZEIMG_NO_MAZE,
                     "square lattice");
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jpeg_of_any_theme_gives_the_maze_back),
        cmocka_unit_test(one_pixel_blocks_give_the_maze_back),
        cmocka_unit_test(a_shaped_maze_comes_back_with_its_mask),
        cmocka_unit_test(a_single_corridor_is_no_maze),
        cmocka_unit_test(a_photo_in_perspective_gives_the_maze_back),
        cmocka_unit_test(other_grids_are_refused),
    };
    return RUN_TESTS(tests);
}
