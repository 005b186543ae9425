/* The viewer's first board. */
#include "maze/generate/generate.h"
#include "maze/points.h"
#include "viewer/cells.h"
#include "viewer/machine.h"
#include "viewer/runs.h"

enum { SHORT_SEEDS = 1000000 }; /* a fresh seed is read off the screen, so it is kept short */
enum { LEAST_SIDE = 3 };        /* cells, however small the screen */

static mazeimg_status check_board(mazeimg_context *context, mazeimg_grid kind, point size,
                                  bool is_weave)
{
    if (is_weave)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the viewer cannot show bridges; {animate()} films a weave");
    if (kind != MAZEIMG_GRID_SQUARE)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the viewer shows square grids only; {animate()} films the others");
    if ((int64_t)size.x * size.y > MOST_BOARD_CELLS)
        return FAIL(context, MAZEIMG_TOO_LARGE, "%dx%d is more than the viewer's %d cells", size.x,
                    size.y, MOST_BOARD_CELLS);
    return MAZEIMG_OK;
}

/* In cells, at two columns and a row to a square. */
static point size_that_fills(const board_view *view)
{
    const point area = view_area(view);
    return (point){max_int((area.x / 2 - 1) / 2, LEAST_SIDE),
                   max_int((area.y - 1) / 2, LEAST_SIDE)};
}

static mazeimg_status choose_recipe(mazeimg_context *context, viewer *self,
                                    const play_request *request)
{
    mazeimg_recipe *recipe = &self->recipe;
    const mazeimg_status status = import_recipe(context, request->recipe, recipe);
    if (status != MAZEIMG_OK) return status;
    if (request->recipe->seed == MAZEIMG_FRESH_SEED) recipe->seed %= SHORT_SEEDS;
    if (request->any_size) {
        const maze *given = request->maze;
        const point size =
            given ? (point){given->cells.width, given->cells.height} : size_that_fills(&self->view);
        recipe->width = size.x;
        recipe->height = size.y;
    }
    grid cells;
    const mazeimg_status sized = grid_of_recipe(context, recipe, &cells);
    return sized == MAZEIMG_OK ? check_board(context, recipe->grid,
                                             (point){cells.width, cells.height}, recipe->weave > 0)
                               : sized;
}

static mazeimg_status override_end(mazeimg_context *context, maze *shown, maze_end *end,
                                   const char *role, const point *at)
{
    if (!at) return MAZEIMG_OK;
    *end = (maze_end){true, *at};
    return check_point(context, shown, role, *at, NULL);
}

static mazeimg_status take_given_maze(mazeimg_context *context, viewer *self, const maze *given)
{
    maze shown = *given; /* borrows the walls */
    mazeimg_status status =
        check_board(context, shown.cells.kind, (point){shown.cells.width, shown.cells.height},
                    shown.bridges > 0);
    if (status == MAZEIMG_OK && shown.cells.count < 2)
        status = FAIL(context, MAZEIMG_BAD_ARGUMENT, "one cell has no room for a start and an end");
    if (status == MAZEIMG_OK)
        status = override_end(context, &shown, &shown.start, "start", self->recipe.start);
    if (status == MAZEIMG_OK)
        status = override_end(context, &shown, &shown.end, "end", self->recipe.end);
    if (status != MAZEIMG_OK) return status;
    const uint32_t start = cell_of_end(&shown, shown.start), end = cell_of_end(&shown, shown.end);
    if (start == NO_CELL || end == NO_CELL || start == end)
        advise(self, "The maze lacks a usable start or end, so one was chosen.",
               "a and b move them.");
    return take_maze(context, self, &shown);
}

mazeimg_status viewer_open(mazeimg_context *context, viewer *self, const play_request *request,
                           board_view view)
{
    *self = (viewer){.context = silent_twin(context),
                     .speed = NORMAL_SPEED,
                     .view = view,
                     .theme = request->theme};
    if (!self->context) return out_of_memory(context);
    const mazeimg_status status = choose_recipe(context, self, request);
    if (status != MAZEIMG_OK) return status;
    return request->maze ? take_given_maze(context, self, request->maze)
                         : take_next_maze(context, self, false);
}

void viewer_release(viewer *self)
{
    mazeimg_context_free(self->context);
    board_release(&self->board);
    history_release(&self->history);
    recording_release(&self->run);
}
