/* A seed's maze is kept for good, so neither the sizes nor the seeds that are tried may change. */
#include "maze/generate/trials.h"

#include "maze/difficulty.h"

/* Cells of the grid. With fewer a shape is lost, and with more a page cannot be read. */
enum { FEWEST_CELLS = 16, FEWEST_IN_A_SHAPE = 56, MOST_CELLS = 60000 };

/* It gives up after so many mazes, or after so many cells in all. */
enum { MOST_TRIALS = 20000, CELLS_TO_TRY = 1 << 24 };

/* A maze that misses by this factor shows the size to be wrong. A nearer one may be luck. */
static const double CLEAR_MISS = 2.5;

/* Of the work that is wanted. The commonest mazes of a size are harder than their mean. */
static const double AIM = 0.72;

/* Of the width. Among hexagons and triangles the gaps slant, so their marks stand beside the maze.
 */
static const double SLANTED_MARKS = 0.13;

/* Of the cells that text usually gets. */
static const double LEAST_OF_TEXT = 0.5;

static const double USUAL_PROPORTIONS = 1.3, WORK_A_CELL = 1, CELLS_A_RING_SQUARED = 2.2;

typedef struct {
    const stencil *shape;
    bool is_sizing;
    double wanted, cells, fewest;
    double lowest, highest; /* of the difficulties so far */
    uint64_t spent;
} trials;

static void set_size(mazeimg_recipe *recipe, const stencil *shape, double cells)
{
    const double asked = recipe->proportions > 0 ? recipe->proportions : USUAL_PROPORTIONS;
    const position page = {recipe->grid == MAZEIMG_GRID_SQUARE ? 1 : 1 - SLANTED_MARKS, asked},
                   look = shape->picture ? (position){shape->picture->width, shape->picture->height}
                                         : page;
    const double wide = columns_a_row(shape_of(recipe->grid), look.x, look.y);
    recipe->height = (int32_t)lround(fmax(sqrt(cells / wide), 2));
    recipe->width = (int32_t)lround(fmax(cells / recipe->height, 2));
    recipe->rings = (int32_t)lround(fmax(sqrt(cells / CELLS_A_RING_SQUARED), 2));
}

static mazeimg_status begin_trials(mazeimg_context *context, trials *search,
                                   const mazeimg_recipe *recipe)
{
    grid usual;
    const mazeimg_status status = fit_grid(context, recipe, search->shape, &usual);
    if (status != MAZEIMG_OK) return status;
    search->is_sizing = is_size_open(recipe);
    search->fewest = recipe->text             ? usual.count * LEAST_OF_TEXT
                     : search->shape->picture ? FEWEST_IN_A_SHAPE
                                              : FEWEST_CELLS;
    search->cells = work_of_difficulty(search->wanted) / WORK_A_CELL;
    if (search->is_sizing && (recipe->start || recipe->end))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{difficulty} picks the size, so the cells of {start} and {end} are not known; "
                    "give {size} too, or use {ends}");
    return MAZEIMG_OK;
}

/* Returns whether it is the difficulty that is wanted. */
static bool note_trial(trials *search, const maze *board, double work)
{
    const double got = difficulty_of_work(work),
                 miss = AIM * work_of_difficulty(search->wanted) / fmax(work, 1);
    search->lowest = fmin(search->lowest, got);
    search->highest = fmax(search->highest, got);
    search->spent += board->cells.count;
    search->cells *=
        miss > CLEAR_MISS || miss * CLEAR_MISS < 1 ? sqrt(miss) : sqrt(sqrt(sqrt(miss)));
    return lround(10 * got) == lround(10 * search->wanted);
}

static mazeimg_status give_up(mazeimg_context *context, const trials *search)
{
    set_message(context,
                "no maze of difficulty %.1f was found: those that were tried had %.1f to %.1f",
                search->wanted, search->lowest, search->highest);
    const char *found = mazeimg_context_message(context);
    if (!search->is_sizing) return FAIL(context, MAZEIMG_EXHAUSTED, "%s; leave out {size}", found);
    if (search->cells > search->fewest * 2)
        return FAIL(context, MAZEIMG_EXHAUSTED,
                    "%s; lower {difficulty}, or choose another {generator} or fewer loops", found);
    return FAIL(context, MAZEIMG_EXHAUSTED, "%s; raise {difficulty}, or choose a simpler shape",
                found);
}

static mazeimg_status run_trials(mazeimg_context *context, trials *search, mazeimg_recipe *recipe,
                                 maze_maker *make)
{
    const uint64_t seed = recipe->seed;
    for (uint64_t trial = 0; trial < MOST_TRIALS && search->spent < CELLS_TO_TRY; trial++) {
        maze *board = NULL;
        double work = 0;
        search->cells = fmax(fmin(search->cells, MOST_CELLS), search->fewest);
        if (search->is_sizing) set_size(recipe, search->shape, search->cells);
        recipe->seed = mazeimg_seed_for_batch(seed, trial);
        mazeimg_status status = make(context, recipe, search->shape, NULL, &board);
        if (status == MAZEIMG_OK)
            status = status_of_allocation(context, measure_work(board, &work));
        const bool is_met = status == MAZEIMG_OK && note_trial(search, board, work);
        mazeimg_maze_free(board);
        if (status == MAZEIMG_OK && !is_met && trial % 16 == 15)
            status = report_progress(context, search->spent, 0);
        if (status != MAZEIMG_OK || is_met) return status;
    }
    return give_up(context, search);
}

/* The caller hears neither the steps nor the warnings of mazes that are thrown away. */
mazeimg_status meet_difficulty(mazeimg_context *context, mazeimg_recipe *recipe,
                               const stencil *shape, maze_maker *make)
{
    trials search = {shape, .wanted = recipe->difficulty, .lowest = MOST_DIFFICULTY};
    mazeimg_context *twin = silent_twin(context);
    if (!twin) return out_of_memory(context);
    mazeimg_context_on_step(twin, NULL, NULL);
    mazeimg_status status = begin_trials(twin, &search, recipe);
    if (status == MAZEIMG_OK) status = run_trials(twin, &search, recipe, make);
    if (status != MAZEIMG_OK) set_message(context, "%s", mazeimg_context_message(twin));
    mazeimg_context_free(twin);
    return status;
}
