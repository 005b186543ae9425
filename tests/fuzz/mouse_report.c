/* Whatever a terminal reports, a line at a time, the viewer's cursor stays on its board. */
#include "target.h"
#include "viewer/machine.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size), *rest = NULL;
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.seed = 1;
    viewer self;
    insist(!viewer_open(NULL, &self, &(play_request){.recipe = &recipe},
                        (board_view){.screen = {40, 20}}));
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        viewer_obey(&self, command_of_report(line));
        insist(rect_contains(board_rect(&self.board), self.cursor));
    }
    viewer_release(&self);
    free(text);
    return 0;
}
