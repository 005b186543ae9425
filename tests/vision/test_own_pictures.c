/* mazeimg's own pictures, of the kinds that are hardest to read back. */
#include "search/route.h"
#include "support/answer_key.h"

static point middle_of_cell(const maze *board, const mazeimg_style *style, uint32_t cell)
{
    return middle_in_render(board, style, grid_point_of(&board->cells, cell));
}

/* With its ends found, and with them given. */
static void assert_read_back(const mazeimg_recipe *recipe, const mazeimg_style *style)
{
    maze *board = generated(recipe);
    image *picture = rendered(board, NULL, style);
    const index_list *way = &board->solution;
    const point start = middle_of_cell(board, style, way->items[0]),
                end = middle_of_cell(board, style, way->items[way->count - 1]);
    mazeimg_solve_options given = default_search();
    given.start = &start, given.end = &end;
    for (int is_given = 0; is_given < 2; is_given++) {
        mazeimg_route *route =
            solved_rightly(&(answer_key){board, style, NULL}, picture, is_given ? &given : NULL);
        if (recipe->grid == MAZEIMG_GRID_SQUARE)
            assert_int_equal(route->cell_steps, way->count - 1);
        mazeimg_route_free(route);
    }
    take_warnings();
    mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
}

static mazeimg_style style_of(int32_t cell, int32_t wall, mazeimg_marks marks, mazeimg_theme theme)
{
    mazeimg_style style = default_style();
    style.cell = cell, style.wall_width = wall, style.marks = marks, style.theme = theme;
    return style;
}

static mazeimg_recipe braided(mazeimg_recipe recipe, mazeimg_generator generator,
                              mazeimg_placing ends)
{
    recipe.generator = generator, recipe.ends = ends;
    recipe.loops = MAZEIMG_LOOPS_BRAID, recipe.braid = 1;
    return recipe;
}

static void two_gaps_in_one_notch_are_two_ends(void **state)
{
    (void)state;
    for (mazeimg_marks marks = MAZEIMG_MARKS_NONE; marks <= MAZEIMG_MARKS_WORDS; marks++) {
        const mazeimg_style style = style_of(28, 2, marks, MAZEIMG_THEME_LIGHT);
        mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_TRIANGLE, 23, 10, 4266620249052215);
        recipe.generator = MAZEIMG_GENERATOR_WILSON, recipe.ends = MAZEIMG_PLACING_FARTHEST;
        assert_read_back(&recipe, &style);
    }
}

/* A level wall that lies between rows of pixels is a pixel or two wider than the slanted ones. */
static void a_lone_wall_that_seems_bolder_is_not_crossed(void **state)
{
    (void)state;
    const mazeimg_style style = style_of(40, 3, MAZEIMG_MARKS_DOTS, MAZEIMG_THEME_LIGHT);
    const mazeimg_recipe recipe =
        braided(recipe_for(MAZEIMG_GRID_TRIANGLE, 13, 8, 6016174285040799),
                MAZEIMG_GENERATOR_KRUSKAL, MAZEIMG_PLACING_RANDOM);
    assert_read_back(&recipe, &style);
}

static void a_lone_wall_that_is_bent_is_not_crossed(void **state)
{
    (void)state;
    mazeimg_style style = style_of(32, 2, MAZEIMG_MARKS_ARROWS, MAZEIMG_THEME_DARK);
    style.title = "Find the way";
    const mazeimg_recipe recipe = braided(recipe_for(MAZEIMG_GRID_CIRCLE, 9, 9, 3945145370985750),
                                          MAZEIMG_GENERATOR_WILSON, MAZEIMG_PLACING_RANDOM);
    assert_read_back(&recipe, &style);
}

static void a_wall_on_the_plain_part_of_a_heat_map_is_not_crossed(void **state)
{
    (void)state;
    mazeimg_style style = style_of(32, 2, MAZEIMG_MARKS_DOTS, MAZEIMG_THEME_BLUEPRINT);
    style.heat = true;
    const mazeimg_recipe recipe = braided(recipe_for(MAZEIMG_GRID_SQUARE, 10, 7, 3157299750715604),
                                          MAZEIMG_GENERATOR_GROWING_TREE, MAZEIMG_PLACING_RANDOM);
    assert_read_back(&recipe, &style);
}

/* The left wall of this maze is joined to little else. */
static void a_maze_is_not_solved_without_one_of_its_sides(void **state)
{
    (void)state;
    mazeimg_style style = style_of(20, 2, MAZEIMG_MARKS_DOTS, MAZEIMG_THEME_LIGHT);
    style.heat = true, style.title = "Find the way";
    const mazeimg_recipe recipe = braided(recipe_for(MAZEIMG_GRID_SQUARE, 10, 17, 5182836075935880),
                                          MAZEIMG_GENERATOR_GROWING_TREE, MAZEIMG_PLACING_FARTHEST);
    assert_read_back(&recipe, &style);
}

/* Sealing cracks fills such a corner, which then looks like a blot of ink. */
static void a_sharp_corner_between_walls_is_no_mark(void **state)
{
    (void)state;
    mazeimg_style style = style_of(32, 5, MAZEIMG_MARKS_NONE, MAZEIMG_THEME_BLUEPRINT);
    style.title = "Find the way";
    mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_CIRCLE, 6, 6, 8781758411123383);
    recipe.ends = MAZEIMG_PLACING_FARTHEST;
    assert_read_back(&recipe, &style);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_gaps_in_one_notch_are_two_ends),
        cmocka_unit_test(a_lone_wall_that_seems_bolder_is_not_crossed),
        cmocka_unit_test(a_lone_wall_that_is_bent_is_not_crossed),
        cmocka_unit_test(a_wall_on_the_plain_part_of_a_heat_map_is_not_crossed),
        cmocka_unit_test(a_maze_is_not_solved_without_one_of_its_sides),
        cmocka_unit_test(a_sharp_corner_between_walls_is_no_mark),
    };
    return RUN_TESTS(tests);
}
