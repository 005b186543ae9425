#include "board.h"

static image lobed_mask(rng *random)
{
    image mask = blank_page(64, 64, flat(rgba_grey(UINT8_MAX)));
    for (int lobes = pick(random, 1, 4); lobes > 0; lobes--) {
        const double angle = uniform(random, 0, 2 * M_PI), width = uniform(random, 24, 50);
        const position middle = {32, 32};
        paint_line(ink_pen(&mask, rgba_grey(0)), middle,
                   moved(middle, (position){cos(angle), sin(angle)}, 32 - width / 2), width);
    }
    return mask;
}

static bool ends_at_centre(const board *game)
{
    return game->kind.ends == SHOWN_BY_GAP_AND_CENTRE ||
           game->kind.ends == SHOWN_BY_BALL_AND_CENTRE;
}

static void generate_layout(board *game, int32_t cells)
{
    static const mazeimg_generator generators[] = {
        MAZEIMG_GENERATOR_DFS,      MAZEIMG_GENERATOR_DFS,          MAZEIMG_GENERATOR_PRIM,
        MAZEIMG_GENERATOR_KRUSKAL,  MAZEIMG_GENERATOR_GROWING_TREE, MAZEIMG_GENERATOR_HUNT_AND_KILL,
        MAZEIMG_GENERATOR_DIVISION, MAZEIMG_GENERATOR_SIDEWINDER};
    rng *random = game->random;
    const scene_kind kind = game->kind;
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.seed = rng_next(random) % MAZEIMG_MAX_SEED;
    recipe.width = cells;
    recipe.height = max_int((int32_t)(cells * uniform(random, 0.55, 1.15)), 3);
    recipe.rings = max_int(cells / 2, 4);
    if (kind.style == STYLE_OTHER_GRID)
        recipe.grid = ends_at_centre(game) ? MAZEIMG_GRID_CIRCLE : (mazeimg_grid)pick(random, 1, 3);
    if (recipe.grid == MAZEIMG_GRID_TRIANGLE) recipe.width = 2 * cells - 1;
    const bool is_shaped = !kind.is_plain && cells > 11 && recipe.grid != MAZEIMG_GRID_CIRCLE &&
                           kind.style != STYLE_FIELD && kind.style != STYLE_PIXELS &&
                           kind.ends != SHOWN_BY_GAP_AND_CENTRE && chance(random, 20);
    image mask = lobed_mask(random);
    recipe.mask = is_shaped ? &mask : NULL;
    recipe.generator =
        generators[pick(random, 0, is_shaped || recipe.grid != MAZEIMG_GRID_SQUARE ? 5 : 7)];
    if (kind.ends != SHOWN_BLOCKED && kind.style != STYLE_WEAVE && chance(random, 25)) {
        recipe.loops = MAZEIMG_LOOPS_BRAID;
        recipe.braid = fmin(uniform(random, 0.05, kind.style == STYLE_OTHER_GRID ? 1.8 : 1.1), 1);
    }
    if (kind.style <= STYLE_BLOCKS && recipe.grid == MAZEIMG_GRID_SQUARE && !is_shaped &&
        kind.ends <= SHOWN_BY_MARKS && chance(random, 8))
        recipe.pattern = MAZEIMG_PATTERN_42;
    if (mazeimg_maze_generate(NULL, &recipe, &game->layout) != MAZEIMG_OK) {
        recipe.pattern = MAZEIMG_PATTERN_NONE;
        recipe.mask = NULL; /* it fell into pieces on this grid */
        need(mazeimg_maze_generate(NULL, &recipe, &game->layout) == MAZEIMG_OK);
    }
    image_release(&mask);
}

point board_size(const board *game)
{
    const grid *cells = &game->layout->cells;
    const position extent = cells->shape->extent(cells);
    return (point){(int32_t)ceil(extent.x * game->pitch.x + game->wall),
                   (int32_t)ceil(extent.y * game->pitch.y + game->wall)};
}

/* Moves the lines of a grid closer and further apart, but not its first or last. */
static double unevenly(double at, int32_t cells, uint64_t seed)
{
    const double waves = floor(cells * (0.5 + 0.1 * (double)(seed % 4)));
    return at + (seed / 4 % 2 ? 0.25 : -0.25) * sin(M_PI * waves * at / cells);
}

position place_on_board(const board *game, position at)
{
    const maze *layout = game->layout;
    if (has_wide_rooms(game))
        at = (position){unevenly(at.x, layout->cells.width, layout->seed),
                        unevenly(at.y, layout->cells.height, layout->seed / 8)};
    return (position){game->origin.x + game->wall / 2 + at.x * game->pitch.x,
                      game->origin.y + game->wall / 2 + at.y * game->pitch.y};
}

position middle_of_cell(const board *game, uint32_t cell)
{
    const grid *cells = &game->layout->cells;
    return place_on_board(game, cells->shape->centre(cells, grid_point_of(cells, cell)));
}

double corridor_of(const board *game)
{
    return fmin(game->pitch.x, game->pitch.y) * game->layout->cells.shape->roominess - game->wall;
}

position middle_of_door(const board *game, door way, position *out)
{
    const grid *cells = &game->layout->cells;
    const edge side = cells->shape->side(cells, grid_point_of(cells, way.cell), way.side);
    const position middle = place_on_board(game, halfway(side.from, side.to)),
                   inner = middle_of_cell(game, way.cell);
    const double length = fmax(length_of(middle.x - inner.x, middle.y - inner.y), 1e-6);
    *out = (position){(middle.x - inner.x) / length, (middle.y - inner.y) / length};
    return middle;
}

position place_of_end(const board *game, size_t end, bool in_door)
{
    position out;
    const bool has_door = end < game->door_count && game->doors[end].cell == game->ends[end];
    return has_door && in_door ? middle_of_door(game, game->doors[end], &out)
                               : middle_of_cell(game, game->ends[end]);
}

/* The present cell, or the door, that is nearest to a point of the board; 0,0 is its middle. */
static door nearest_to(const board *game, position aim, bool on_rim)
{
    const point size = board_size(game);
    door best = {0, 0};
    double distance = INFINITY;
    for (uint32_t cell = 0; cell < game->layout->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&game->layout->cells, cell, next); side-- > 0;) {
            if (!is_present(game->layout, cell) || game->layout->walls[cell] & RESERVED ||
                (on_rim && is_present(game->layout, next[side])))
                continue;
            position out;
            const position at = on_rim ? middle_of_door(game, (door){cell, side}, &out)
                                       : middle_of_cell(game, cell);
            const double apart =
                length_of(at.x - (aim.x + 1) * size.x / 2, at.y - (aim.y + 1) * size.y / 2);
            if (apart < distance) distance = apart, best = (door){cell, side};
        }
    }
    return best;
}

static position random_aim(rng *random, int32_t side, bool on_rim)
{
    const double along = chance(random, 45) ? (side / 2 ? 0.97 : -0.97) * (side % 2 ? -1 : 1) *
                                                  (chance(random, 80) ? 1 : -1)
                                            : uniform(random, -1, 1);
    const double out = on_rim || chance(random, 60) ? 1 : uniform(random, 0, 1);
    return side % 2 ? (position){side_moves[side].x * out, along}
                    : (position){along, side_moves[side].y * out};
}

static bool is_near_door(const board *game, uint32_t cell)
{
    const position at = middle_of_cell(game, cell);
    for (size_t i = 0; i < game->door_count; i++) {
        const position other = middle_of_cell(game, game->doors[i].cell);
        if (length_of(at.x - other.x, at.y - other.y) < 1.9 * game->pitch.x) return true;
    }
    return false;
}

static uint32_t add_door(board *game, int32_t side)
{
    door way = nearest_to(game, random_aim(game->random, side, true), true);
    for (int tries = 0; tries < 20 && is_near_door(game, way.cell); tries++)
        way = nearest_to(game, random_aim(game->random, (side + tries / 4) % 4, true), true);
    game->doors[game->door_count++] = way;
    return way.cell;
}

static void take_outermost_doors(board *game)
{
    point first = {0, INT32_MAX}, last = {0, 0};
    for (size_t i = 0; i < game->door_count; i++) {
        position out;
        const position middle = middle_of_door(game, game->doors[i], &out);
        const point at = {(int32_t)middle.x, (int32_t)middle.y};
        if (reads_earlier(at, first)) first = at, game->ends[0] = game->doors[i].cell;
        if (reads_earlier(last, at)) last = at, game->ends[1] = game->doors[i].cell;
    }
}

static void choose_ends(board *game)
{
    rng *random = game->random;
    const scene_ends shown = game->kind.ends;
    const bool by_marks =
        shown == SHOWN_BY_MARKS || shown == SHOWN_BY_WORDS || shown == SHOWN_BY_ROUTE;
    const size_t at_doors = shown == SHOWN_BY_GAP_AND_MARK || shown == SHOWN_BY_GAP_AND_CENTRE ? 1
                            : shown == SHOWN_NOT || shown >= SHOWN_BY_BALL_AND_CENTRE ||
                                    (by_marks && chance(random, 65))
                                ? 0
                                : 2;
    const int32_t side = chance(random, 60) ? NORTH : WEST;
    const int32_t sides[] = {side, (side + (chance(random, 78) ? 2 : pick(random, 0, 3))) % 4};
    for (size_t i = 0; i < 2; i++)
        game->ends[i] = i < at_doors
                            ? add_door(game, sides[i])
                            : nearest_to(game, random_aim(random, sides[i], false), false).cell;
    if (shown == SHOWN_BY_BALL_AND_CENTRE)
        game->ends[0] = nearest_to(game, random_aim(random, side, true), false).cell;
    if (ends_at_centre(game)) game->ends[1] = nearest_to(game, (position){0, 0}, false).cell;
    if (game->ends[0] == game->ends[1])
        game->ends[1] = nearest_to(game, (position){1, 1}, false).cell;
    if (game->ends[0] == game->ends[1])
        game->ends[0] = nearest_to(game, (position){-1, -1}, false).cell;
    int32_t more = shown == SHOWN_BY_POINTERS ? pick(random, 1, 4)
                   : shown == SHOWN_BY_ORDER  ? pick(random, 1, 2)
                                              : 0;
    if (shown == SHOWN_NOT && !has_wide_rooms(game) && chance(random, 55))
        more = chance(random, 50) ? 1 : pick(random, 5, 7);
    if (more == 1 && shown == SHOWN_NOT && game->layout->cells.shape->round)
        more = 0; /* that would show its centre */
    if (shown == SHOWN_BY_MARKS && !at_doors && chance(random, 20)) more = 2;
    for (; more > 0; more--)
        add_door(game, pick(random, 0, 3));
    if (shown == SHOWN_BY_ORDER) take_outermost_doors(game);
}

/* Returns the box that is now clear. */
static rect open_room(const board *game, position middle, double radius)
{
    rect room = {0};
    maze *layout = game->layout;
    for (uint32_t cell = 0; cell < layout->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&layout->cells, cell, next); side-- > 0;) {
            if (!is_present(layout, cell) || !is_present(layout, next[side]) ||
                (layout->walls[cell] | layout->walls[next[side]]) & RESERVED)
                continue;
            const position a = middle_of_cell(game, cell), b = middle_of_cell(game, next[side]);
            if (fmax(fmax(fabs(a.x - middle.x), fabs(a.y - middle.y)),
                     fmax(fabs(b.x - middle.x), fabs(b.y - middle.y))) > radius)
                continue;
            set_wall(layout, cell, side, next[side], false);
            room = rect_union(room, rect_grown((rect){(int32_t)a.x, (int32_t)a.y, 1, 1},
                                               (int32_t)(corridor_of(game) / 2)));
        }
    }
    return room;
}

static void open_rooms(board *game)
{
    rng *random = game->random;
    const grid *cells = &game->layout->cells;
    const double radius = 1.1 * game->pitch.x;
    if (cells->width < 8 || draws_passages(game) || game->kind.ends == SHOWN_BLOCKED) return;
    if (game->kind.ends == SHOWN_BY_GAP_AND_CENTRE && (!cells->shape->round || chance(random, 50)))
        open_room(game, middle_of_cell(game, game->ends[1]), radius);
    const bool at_ends =
        !game->door_count && game->kind.ends != SHOWN_NOT && !ends_at_centre(game) &&
        chance(random, game->kind.ends == SHOWN_BY_WORDS ? 75 * !has_blocks(game) : 20);
    for (size_t i = 0; at_ends && i < 2; i++) {
        const rect room = open_room(game, middle_of_cell(game, game->ends[i]), radius);
        if (!has_blocks(game)) game->rooms[i] = room; /* blocks leave their posts standing */
    }
    for (int32_t rooms = chance(random, 10) ? pick(random, 1, 5) : 0; rooms > 0; rooms--)
        open_room(game, middle_of_cell(game, (uint32_t)pick(random, 0, (int32_t)cells->count - 1)),
                  radius);
}

/* Leaves wide rooms, and bits of wall that stand free. */
static void remove_some_walls(const board *game, int32_t percent)
{
    maze *layout = game->layout;
    for (uint32_t cell = 0; cell < layout->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&layout->cells, cell, next); side-- > 0;)
            if (is_present(layout, cell) && is_present(layout, next[side]) && next[side] > cell &&
                chance(game->random, percent))
                set_wall(layout, cell, side, next[side], false);
    }
}

/* As a stroke of a pen or a fold in the paper does. */
static void bar_across(maze *layout, uint32_t cell)
{
    const grid *cells = &layout->cells;
    for (point p = {0, grid_point_of(cells, cell).y};
         cells->kind == MAZEIMG_GRID_SQUARE && p.x < cells->width; p.x++) {
        const uint32_t above = maze_cell_at(layout, p),
                       below = maze_cell_at(layout, (point){p.x, p.y + 1});
        if (above != NO_CELL && below != NO_CELL) set_wall(layout, above, SOUTH, below, true);
    }
}

static void find_solution(board *game)
{
    maze *layout = game->layout;
    free(layout->solution.items);
    free(layout->path);
    free(layout->route);
    layout->solution = (index_list){0}, layout->path = NULL, layout->route = NULL;
    layout->start = (maze_end){true, grid_point_of(&layout->cells, game->ends[0])};
    layout->end = (maze_end){true, grid_point_of(&layout->cells, game->ends[1])};
    need(maze_finish(layout));
    if ((game->kind.ends != SHOWN_BLOCKED && game->kind.style != STYLE_WEAVE) ||
        layout->solution.count < 2)
        return;
    const uint32_t *cut =
        &layout->solution.items[pick(game->random, 0, (int32_t)layout->solution.count - 2)];
    set_wall(layout, cut[0], grid_side_towards(&layout->cells, cut[0], cut[1]), cut[1], true);
    if (game->kind.ends == SHOWN_BLOCKED && game->kind.style <= STYLE_BLOCKS && layout->seed % 2)
        bar_across(layout, cut[0] < cut[1] ? cut[0] : cut[1]);
}

/* Returns how many cells fit across. */
static int32_t choose_sizes(board *game, double side)
{
    rng *random = game->random;
    const scene_style style = game->kind.style;
    const bool is_coarse = game->kind.is_plain || game->kind.setting == SETTING_PHOTO ||
                           style > STYLE_PIXELS || style == STYLE_TILES || style == STYLE_FIELD ||
                           game->kind.ends == SHOWN_BY_WORDS ||
                           game->kind.ends >= SHOWN_BY_BALL_AND_CENTRE;
    const int32_t cells =
        (int32_t)exp(uniform(random,
                             log(game->kind.is_plain || has_wide_rooms(game) ? 7
                                 : has_blocks(game)                          ? 4
                                                                             : 4.2),
                             log(side / (has_wide_rooms(game) ? 34
                                         : has_blocks(game)   ? (is_coarse ? 26 : 8)
                                         : is_coarse || style == STYLE_OTHER_GRID ? 18
                                                                                  : 7))));
    double pitch = side / cells;
    if (style == STYLE_PIXELS)
        pitch = chance(random, 65) ? 2 : 2 * pick(random, 2, 3);
    else if (chance(random, 70))
        pitch = has_blocks(game) ? 2 * floor(pitch / 2) : floor(pitch);
    game->pitch = (position){pitch, pitch};
    if (style == STYLE_TEXT || (style == STYLE_TILES && chance(random, 15)))
        game->pitch.y = floor(pitch * uniform(random, 0.75, 1.5));
    const double share = game->kind.ends == SHOWN_BY_BALL_AND_CENTRE  ? uniform(random, 0.15, 0.5)
                         : draws_passages(game)                       ? uniform(random, 0.25, 0.55)
                         : style == STYLE_LINES && chance(random, 30) ? uniform(random, 0.15, 0.6)
                         : has_wide_rooms(game)                       ? uniform(random, 0.015, 0.07)
                         : style == STYLE_GRIDDED                     ? uniform(random, 0.12, 0.2)
                                                                      : uniform(random, 0.03, 0.15);
    game->wall =
        has_blocks(game) ? pitch / 2 : fmax(round(share * pitch), style == STYLE_GRIDDED ? 3 : 1);
    return max_int(cells, 3);
}

void plan_board(board *game, rng *random, scene_kind kind, double side)
{
    if (kind.ends == SHOWN_BY_BALL_AND_CENTRE) kind.style = STYLE_OTHER_GRID;
    *game = (board){.random = random, .kind = kind};
    generate_layout(game, choose_sizes(game, side));
    const grid *cells = &game->layout->cells;
    if (kind.ends == SHOWN_BY_GAP_AND_CENTRE && !cells->shape->round &&
        (cells->width < 8 || draws_passages(game)))
        game->kind.ends = SHOWN_BY_GAPS; /* it can have no chamber */
    choose_ends(game);
    open_rooms(game);
    const bool may_thin = kind.style == STYLE_OTHER_GRID && !kind.is_plain &&
                          game->layout->cells.count > 60 && kind.ends != SHOWN_BLOCKED &&
                          kind.ends != SHOWN_BY_ROUTE;
    if (has_wide_rooms(game) || (may_thin && chance(random, 12)))
        remove_some_walls(game, pick(random, 6, 26));
    find_solution(game);
    const index_list *way = &game->layout->solution;
    if (kind.ends == SHOWN_BY_BALL_AND_GOAL && way->count > 2) {
        game->trail = (size_t)((double)way->count * uniform(random, 0.15, 0.6));
        game->ends[0] = way->items[game->trail];
    }
}
