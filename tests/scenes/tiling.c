#include "tiling.h"

#include "maze/maze.h"

#define THROUGH_WALL 1e6 /* longer than any walk */

static rect all_tiles(const tiling *board)
{
    return (rect){0, 0, board->size.x, board->size.y};
}

static rect inner_tiles(const tiling *board)
{
    return rect_grown(all_tiles(board), board->has_border ? -1 : 0);
}

static void fill_tiles(tiling *board, rect box, tile value)
{
    box = rect_overlap(box, inner_tiles(board));
    for (int32_t y = box.y; y < box.y + box.height; y++)
        memset(&board->tiles[y][box.x], (int)value, (size_t)box.width);
}

static void carve_maze(tiling *board, rng *random)
{
    static const mazeimg_generator generators[] = {MAZEIMG_GENERATOR_DFS, MAZEIMG_GENERATOR_DFS,
                                                   MAZEIMG_GENERATOR_PRIM,
                                                   MAZEIMG_GENERATOR_KRUSKAL};
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.seed = rng_next(random) % MAZEIMG_MAX_SEED;
    recipe.generator = generators[pick(random, 0, COUNT_OF(generators) - 1)];
    const rect inner = inner_tiles(board);
    recipe.width = (inner.width + 1) / 2, recipe.height = (inner.height + 1) / 2;
    if (board->layout == LAYOUT_LOOPY)
        recipe.loops = MAZEIMG_LOOPS_BRAID, recipe.braid = uniform(random, 0.1, 1);
    maze *layout = NULL;
    need(mazeimg_maze_generate(NULL, &recipe, &layout) == MAZEIMG_OK);
    for (uint32_t cell = 0; cell < layout->cells.count; cell++) {
        const point at = grid_point_of(&layout->cells, cell);
        const int32_t x = inner.x + 2 * at.x, y = inner.y + 2 * at.y;
        fill_tiles(board, (rect){x, y, 2 - has_wall(layout, cell, EAST), 1}, TILE_FLOOR);
        fill_tiles(board, (rect){x, y, 1, 2 - has_wall(layout, cell, SOUTH)}, TILE_FLOOR);
    }
    mazeimg_maze_free(layout);
}

/* Rows or columns of up to `longest` tiles, over about `share` of the board. */
static void strew(tiling *board, rng *random, tile value, double share, int32_t longest)
{
    for (double left = share * rect_area(inner_tiles(board)); left > 0;) {
        const int32_t x = pick(random, -longest / 2, board->size.x - 1),
                      y = pick(random, -longest / 2, board->size.y - 1),
                      length = pick(random, 1 + longest / 4, longest);
        const rect bar = chance(random, 50) ? (rect){x, y, length, 1} : (rect){x, y, 1, length};
        fill_tiles(board, bar, value);
        left -= rect_area(rect_overlap(bar, inner_tiles(board)));
    }
}

static void lay_walls(tiling *board, rng *random)
{
    memset(board->tiles, TILE_WALL, sizeof board->tiles);
    if (board->layout <= LAYOUT_IRREGULAR)
        carve_maze(board, random);
    else
        fill_tiles(board, all_tiles(board), TILE_FLOOR);
    if (board->layout == LAYOUT_IRREGULAR) {
        strew(board, random, TILE_WALL, uniform(random, 0.03, 0.25), 3);
        strew(board, random, TILE_FLOOR, uniform(random, 0.05, 0.25), 4);
    }
    if (board->layout == LAYOUT_SCATTERED) {
        const int32_t longest = pick(random, 1, 3);
        strew(board, random, TILE_WALL, uniform(random, 0.24, 0.48), longest);
    }
    if (board->layout == LAYOUT_BARS)
        strew(board, random, TILE_WALL, uniform(random, 0.22, 0.42), board->size.x * 2 / 3);
}

/* In the left or top third for the first end, and opposite for the second. */
static point choose_end(const tiling *board, rng *random, bool is_first, bool is_level)
{
    const rect inner = inner_tiles(board);
    const point last = {inner.width - 1, inner.height - 1};
    const int32_t look = pick(random, 0, 9), depth = is_level ? last.x : last.y,
                  breadth = is_level ? last.y : last.x;
    int32_t in = look < 7 ? 0 : pick(random, 0, depth / 3),
            along = look < 4 ? 0 : pick(random, 0, breadth);
    if (board->layout <= LAYOUT_LOOPY) in -= in % 2, along -= along % 2;
    const point at = is_level ? (point){in, along} : (point){along, in};
    return point_plus(rect_corner(inner), is_first ? at : point_minus(last, at));
}

static void choose_ends(tiling *board, rng *random)
{
    const bool is_level = chance(random, 50), is_swapped = chance(random, 25),
               are_marked = board->shown == SHOWN_BY_MARKS || board->shown == SHOWN_BY_ROUTE,
               in_border = board->shown == SHOWN_BY_GAPS ||
                           (are_marked && board->has_border && chance(random, 45));
    for (size_t i = 0; i < 2; i++) {
        const bool is_first = (i == 0) != is_swapped;
        point *end = &board->ends[i];
        *end = choose_end(board, random, is_first, is_level);
        if (in_border || (i == 0 && board->shown == SHOWN_BY_GAP_AND_MARK)) {
            if (is_level) end->x = is_first ? 0 : board->size.x - 1;
            if (!is_level) end->y = is_first ? 0 : board->size.y - 1;
        }
        board->tiles[end->y][end->x] = TILE_FLOOR;
    }
}

static double step_cost(const tiling *board, point to, size_t side)
{
    if (board->tiles[to.y][to.x] == TILE_WALL)
        return rect_contains(inner_tiles(board), to) ? THROUGH_WALL : INFINITY;
    return side % 2 ? board->pitch.x * (1 + board->odd_width) / 2 : board->pitch.y;
}

/* The neighbour from which the walk to a tile is shortest, and that walk. */
static double best_walk(const tiling *board, point at, point *from)
{
    double best = INFINITY;
    for (size_t side = 0; side < SQUARE_SIDES; side++) {
        const point next = point_plus(at, side_moves[side]);
        if (!rect_contains(all_tiles(board), next)) continue;
        const double walk = board->walks[next.y][next.x] + step_cost(board, at, side);
        if (walk < best) best = walk, *from = next;
    }
    return best;
}

/* Marks the shortest way, which breaks through as few walls as it must. */
static void join_ends(tiling *board)
{
    const int32_t count = board->size.x * board->size.y;
    for (int32_t i = 0; i < count; i++)
        board->walks[i / board->size.x][i % board->size.x] = INFINITY;
    board->walks[board->ends[0].y][board->ends[0].x] = 0;
    point from = board->ends[0];
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int32_t i = -count; i < count; i++) {
            const int32_t index = i < 0 ? -1 - i : i;
            const point at = {index % board->size.x, index / board->size.x};
            const double walk = best_walk(board, at, &from);
            if (walk < board->walks[at.y][at.x])
                board->walks[at.y][at.x] = walk, has_changed = true;
        }
    }
    for (point at = board->ends[1];; at = from) {
        board->tiles[at.y][at.x] = TILE_PATH;
        if (same_point(at, board->ends[0])) break;
        need(isfinite(best_walk(board, at, &from)));
    }
}

void plan_tiling(tiling *board, rng *random)
{
    const scene_ends shown = board->shown;
    if (shown != SHOWN_BY_GAPS && shown != SHOWN_BY_GAP_AND_MARK && shown != SHOWN_BY_ROUTE &&
        shown != SHOWN_NOT)
        board->shown = SHOWN_BY_MARKS;
    if (shown == SHOWN_BY_GAPS || shown == SHOWN_BY_GAP_AND_MARK) board->has_border = true;
    if (board->layout <= LAYOUT_LOOPY)
        board->size = (point){(board->size.x - 1) | 1, (board->size.y - 1) | 1};
    lay_walls(board, random);
    choose_ends(board, random);
    join_ends(board);
    for (int32_t y = 0; y < board->size.y; y++)
        for (int32_t x = 0; x < board->size.x; x++)
            if (board->tiles[y][x] == TILE_PATH) board->tiles[y][x] = TILE_FLOOR;
    join_ends(board); /* now that no wall is in the way, so that the walks are true */
}

static point tile_corner(const tiling *board, point at)
{
    const int32_t odd_columns = at.x / 2;
    const double x = at.x + odd_columns * (board->odd_width - 1);
    return (point){(int32_t)lround(board->origin.x + x * board->pitch.x),
                   (int32_t)lround(board->origin.y + at.y * board->pitch.y)};
}

rect tile_box(const tiling *board, point at)
{
    const point from = tile_corner(board, at), to = tile_corner(board, (point){at.x + 1, at.y + 1});
    return (rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

rect tiling_box(const tiling *board)
{
    return rect_union(tile_box(board, (point){0, 0}),
                      tile_box(board, point_minus(board->size, (point){1, 1})));
}

int32_t mark_at(const tiling *board, point at)
{
    if (board->shown == SHOWN_BY_GAPS || board->shown == SHOWN_NOT) return -1;
    if (same_point(at, board->ends[1])) return 1;
    return same_point(at, board->ends[0]) && board->shown != SHOWN_BY_GAP_AND_MARK ? 0 : -1;
}

void answer_tiling(const tiling *board, const image *page, double spread, answer *truth)
{
    const double corridor = fmax(board->pitch.x * board->odd_width, board->pitch.y);
    const point more = {(int32_t)(spread * board->pitch.x), (int32_t)(spread * board->pitch.y)};
    *truth = (answer){.reach = (int32_t)(2 * (1 + spread) * corridor) + 1,
                      .hides_ends = board->shown == SHOWN_NOT};
    need(plane_create(&truth->floor, page->width, page->height));
    for (point at = {0, 0}; at.y < board->size.y; at.y++) {
        for (at.x = 0; at.x < board->size.x; at.x++) {
            const rect box = tile_box(board, at);
            if (board->walks[at.y][at.x] < THROUGH_WALL)
                plane_fill_rect(&truth->floor,
                                (rect){box.x - more.x, box.y - more.y, box.width + 2 * more.x,
                                       box.height + 2 * more.y},
                                true);
        }
    }
    for (size_t i = 0; i < 2; i++)
        truth->ends[i] = rect_middle(tile_box(board, board->ends[i]));
    complete_answer(truth);
}
