/* A config that loads and generates must give a valid maze. */
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mazeimg_context *context = small_context();
    mazeimg_config *config = NULL;
    mazeimg_maze *maze = NULL;
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    if (succeeds(context, mazeimg_config_load_memory(context, data, size, &config))) {
        mazeimg_config_apply(config, &recipe);
        if (recipe.seed == MAZEIMG_FRESH_SEED) recipe.seed = size;
        uint64_t problems = 0;
        if (succeeds(context, mazeimg_maze_generate(context, &recipe, &maze)))
            insist(mazeimg_maze_check(context, maze, NULL, NULL, &problems) == MAZEIMG_OK);
        insist(problems == 0);
    }
    mazeimg_maze_free(maze);
    mazeimg_config_free(config);
    mazeimg_context_free(context);
    return 0;
}
