#include "maze/generate/generate.h"

#include "image/type.h"
#include "maze/difficulty.h"
#include "maze/generate/ends.h"
#include "maze/generate/layout.h"
#include "maze/generate/loops.h"
#include "maze/generate/rooms.h"
#include "maze/generate/trials.h"
#include "maze/generate/weave.h"

static const struct {
    generator *run;
    const char *name;
    bool square_only, weaves;
} generators[] = {
    [MAZEIMG_GENERATOR_DFS] = {carve_dfs, "dfs", .weaves = true},
    [MAZEIMG_GENERATOR_PRIM] = {carve_prim, "prim", .weaves = true},
    [MAZEIMG_GENERATOR_KRUSKAL] = {carve_kruskal, "kruskal", .weaves = true},
    [MAZEIMG_GENERATOR_WILSON] = {carve_wilson, "wilson", .weaves = false},
    [MAZEIMG_GENERATOR_ALDOUS_BRODER] = {carve_aldous_broder, "aldous-broder", .weaves = false},
    [MAZEIMG_GENERATOR_HUNT_AND_KILL] = {carve_hunt_and_kill, "hunt-and-kill", .weaves = false},
    [MAZEIMG_GENERATOR_GROWING_TREE] = {carve_growing_tree, "growing-tree", .weaves = true},
    [MAZEIMG_GENERATOR_ELLER] = {carve_eller, "eller", .square_only = true},
    [MAZEIMG_GENERATOR_SIDEWINDER] = {carve_sidewinder, "sidewinder", .square_only = true},
    [MAZEIMG_GENERATOR_BINARY_TREE] = {carve_binary_tree, "binary-tree", .square_only = true},
    [MAZEIMG_GENERATOR_DIVISION] = {carve_division, "division", .square_only = true},
};

const char *generator_name(mazeimg_generator kind)
{
    return (size_t)kind < COUNT_OF(generators) ? generators[kind].name : NULL;
}

static const mazeimg_recipe default_recipe = {.size = sizeof default_recipe,
                                              .width = 20,
                                              .height = 15,
                                              .rings = 10,
                                              .seed = MAZEIMG_FRESH_SEED};

void mazeimg_recipe_init(mazeimg_recipe *recipe, size_t size)
{
    options_export(recipe, size, &default_recipe, sizeof default_recipe);
}

static mazeimg_status check_shape(mazeimg_context *context, const mazeimg_recipe *recipe)
{
    if ((unsigned)recipe->shape > MAZEIMG_SHAPE_TRIANGLE ||
        (unsigned)recipe->ends > MAZEIMG_PLACING_INSIDE)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the recipe's shape or placing of ends is unknown");
    if ((recipe->mask != NULL) + (recipe->text != NULL) + (recipe->shape != MAZEIMG_SHAPE_NONE) > 1)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{mask}, {shape} and {text} exclude each other; choose one");
    if (!recipe->text) return MAZEIMG_OK;
    if (check_lettering(context, recipe->text, "text")) return MAZEIMG_BAD_ARGUMENT;
    return is_blank(recipe->text)
               ? FAIL(context, MAZEIMG_BAD_ARGUMENT, "{text} has no letters to make a maze of")
               : MAZEIMG_OK;
}

static mazeimg_status check_weave(mazeimg_context *context, const mazeimg_recipe *recipe)
{
    if (!(recipe->weave >= 0 && recipe->weave <= 1))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the weave %g is not in 0..1", recipe->weave);
    if (recipe->weave > 0 && recipe->grid != MAZEIMG_GRID_SQUARE)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "{weave} needs the square grid");
    if (recipe->weave > 0 && !generators[recipe->generator].weaves)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the %s generator cannot make bridges; with {weave} use dfs, prim, kruskal or "
                    "growing-tree",
                    generator_name(recipe->generator));
    return MAZEIMG_OK;
}

mazeimg_status import_recipe(mazeimg_context *context, const mazeimg_recipe *given,
                             mazeimg_recipe *recipe)
{
    *recipe = default_recipe;
    if (options_import(context, recipe, sizeof *recipe, given, "recipe"))
        return MAZEIMG_BAD_ARGUMENT;
    if (recipe->seed == MAZEIMG_FRESH_SEED) recipe->seed = mazeimg_seed_fresh();
    if (recipe->seed == MAZEIMG_FRESH_SEED)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the system gives no randomness; set {seed}");
    if (recipe->seed > MAZEIMG_MAX_SEED)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the seed is above 2^53 - 1");
    if ((size_t)recipe->generator >= COUNT_OF(generators) ||
        (unsigned)recipe->loops > MAZEIMG_LOOPS_PACMAN ||
        (unsigned)recipe->pattern > MAZEIMG_PATTERN_42)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the recipe's generator, loops or pattern is unknown");
    if (!(recipe->braid >= 0 && recipe->braid <= 1))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the braid %g is not in 0..1", recipe->braid);
    if (recipe->difficulty != 0 && !is_difficulty(recipe->difficulty))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the difficulty %g is not in 1..10",
                    recipe->difficulty);
    if (recipe->proportions != 0 && !(recipe->proportions >= 0.01 && recipe->proportions <= 100))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the proportions %g are not in 0.01..100",
                    recipe->proportions);
    if (generators[recipe->generator].square_only && recipe->grid != MAZEIMG_GRID_SQUARE)
        return FAIL(
            context, MAZEIMG_BAD_ARGUMENT,
            "the %s generator needs the square grid; on others use dfs, prim, kruskal, wilson, "
            "aldous-broder, hunt-and-kill or growing-tree",
            generator_name(recipe->generator));
    return check_weave(context, recipe) ? MAZEIMG_BAD_ARGUMENT : check_shape(context, recipe);
}

/* A single row or column has only one maze, and a random walk would take quadratic time to find it.
 */
static bool is_one_corridor(const grid *cells)
{
    return cells->width == 1 || cells->height == 1;
}

static mazeimg_status carve_tree(carver *work, mazeimg_generator kind)
{
    const grid *cells = &work->board->cells;
    if (is_one_corridor(cells)) return carve_dfs(work);
    const mazeimg_status status = generators[kind].run(work);
    const bool may_be_forest = generators[kind].square_only && work->usable < cells->count;
    return status == MAZEIMG_OK && may_be_forest ? carve_kruskal(work) : status;
}

static mazeimg_status carve_maze(mazeimg_context *context, maze *board,
                                 const mazeimg_recipe *recipe, const step_listener *listener)
{
    carver work = {context, board, rng_from_seed(recipe->seed), listener,
                   .states = malloc(board->cells.count)};
    if (!work.states) return out_of_memory(context);
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        work.states[cell] = is_free_cell(board, cell) ? 0 : UNUSABLE;
        work.usable += is_free_cell(board, cell);
    }
    mazeimg_status status = recipe->weave > 0 ? lay_bridges(&work, recipe->weave) : MAZEIMG_OK;
    if (status == MAZEIMG_OK) status = carve_tree(&work, recipe->generator);
    if (status == MAZEIMG_OK && recipe->loops == MAZEIMG_LOOPS_BRAID)
        status = braid(&work, recipe->braid);
    if (status == MAZEIMG_OK && recipe->loops == MAZEIMG_LOOPS_PACMAN)
        status = make_pacman_board(&work);
    free(work.states);
    return status;
}

static mazeimg_status build(mazeimg_context *context, maze *board, const mazeimg_recipe *recipe,
                            const stencil *shape, const step_listener *listener)
{
    step_relay relay = {context, place_of_cell, .owner = &board->cells};
    board->seed = recipe->seed;
    mazeimg_status status = lay_out_cells(context, board, recipe, shape);
    if (status == MAZEIMG_OK) status = place_ends(context, board, recipe, shape->text.lines);
    if (!listener) listener = listener_of(&relay);
    if (status == MAZEIMG_OK) status = carve_maze(context, board, recipe, listener);
    if (status != MAZEIMG_OK) return status;
    return status_of_allocation(
        context,
        move_ends_to_openings(board, recipe) &&
            (!recipe->rooms || clear_rooms(board, recipe->loops == MAZEIMG_LOOPS_NONE, listener)) &&
            maze_finish(board));
}

static mazeimg_status make_maze(mazeimg_context *context, const mazeimg_recipe *recipe,
                                const stencil *shape, const step_listener *listener, maze **board)
{
    grid cells;
    maze *made = *board = NULL;
    mazeimg_status status = fit_grid(context, recipe, shape, &cells);
    if (status == MAZEIMG_OK)
        status = (made = maze_new(&cells)) ? build(context, made, recipe, shape, listener)
                                           : out_of_memory(context);
    if (status == MAZEIMG_OK)
        *board = made;
    else
        mazeimg_maze_free(made);
    return status;
}

/* Release the stencil even if this fails. */
static mazeimg_status settle(mazeimg_context *context, mazeimg_recipe *recipe, stencil *shape)
{
    if (!cut_stencil(shape, recipe)) return out_of_memory(context);
    return recipe->difficulty > 0 ? meet_difficulty(context, recipe, shape, make_maze) : MAZEIMG_OK;
}

mazeimg_status grid_of_recipe(mazeimg_context *context, const mazeimg_recipe *recipe, grid *cells)
{
    stencil shape;
    mazeimg_recipe settled = *recipe;
    mazeimg_status status = settle(context, &settled, &shape);
    if (status == MAZEIMG_OK) status = fit_grid(context, &settled, &shape, cells);
    stencil_release(&shape);
    return status;
}

mazeimg_status generate_maze(mazeimg_context *context, const mazeimg_recipe *recipe,
                             const step_listener *listener, maze **board)
{
    stencil shape;
    mazeimg_recipe settled = *recipe;
    *board = NULL;
    mazeimg_status status = settle(context, &settled, &shape);
    if (status == MAZEIMG_OK) status = make_maze(context, &settled, &shape, listener, board);
    if (status == MAZEIMG_OK) (*board)->seed = recipe->seed; /* which gives it with this recipe */
    stencil_release(&shape);
    return status;
}

mazeimg_status mazeimg_maze_generate(mazeimg_context *context, const mazeimg_recipe *recipe,
                                     mazeimg_maze **board)
{
    mazeimg_recipe full;
    *board = NULL;
    const mazeimg_status status = import_recipe(context, recipe, &full);
    return status == MAZEIMG_OK ? generate_maze(context, &full, NULL, board) : status;
}
