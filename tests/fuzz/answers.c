/* Any text is graded as moves on each grid, and is read as a file of answers. */
#include "target.h"

static void grade_on(mazeimg_context *context, mazeimg_grid grid, const char *moves)
{
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.grid = grid;
    recipe.width = recipe.height = recipe.rings = 3;
    recipe.loops = MAZEIMG_LOOPS_BRAID;
    recipe.braid = 1;
    recipe.seed = 1;
    mazeimg_maze *maze = NULL;
    mazeimg_grade grade;
    insist(mazeimg_maze_generate(context, &recipe, &maze) == MAZEIMG_OK);
    for (mazeimg_unit unit = MAZEIMG_UNIT_CELL; unit <= MAZEIMG_UNIT_BLOCK; unit++) {
        if (!succeeds(context,
                      mazeimg_maze_grade_moves(context, maze, moves, unit, &grade, sizeof grade)))
            continue;
        insist(grade.reason[0] && grade.progress >= 0 && grade.progress <= 1);
        insist(grade.result != MAZEIMG_RESULT_SOLVED ||
               (grade.steps >= grade.shortest && grade.progress == 1));
    }
    mazeimg_maze_free(maze);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mazeimg_context *context = small_context();
    char *text = text_of(data, size);
    for (mazeimg_grid grid = MAZEIMG_GRID_SQUARE; grid <= MAZEIMG_GRID_CIRCLE; grid++)
        grade_on(context, grid, text);
    mazeimg_answers *answers = NULL;
    if (succeeds(context, mazeimg_answers_load_memory(context, data, size, &answers)))
        insist(mazeimg_answers_count(answers) > 0 && mazeimg_answers_index(answers, 0) >= -1);
    mazeimg_answers_free(answers);
    free(text);
    mazeimg_context_free(context);
    return 0;
}
