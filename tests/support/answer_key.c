#include "answer_key.h"

#include "render/raster.h"

typedef struct {
    uint32_t *cells;
    rect bounds;
    uint32_t painting;
} cell_map;

static void paint_cell(void *user, rect pixels)
{
    const cell_map *map = user;
    for (int32_t y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int32_t x = pixels.x; x < pixels.x + pixels.width; x++)
            map->cells[(size_t)y * (size_t)map->bounds.width + (size_t)x] = map->painting;
}

static cell_map map_cells(const answer_key *key)
{
    scene view;
    assert_ok(scene_create(test_context, &view, key->board, NULL, key->style));
    const position size = view.size;
    const size_t bytes_needed = (size_t)(size.x * size.y) * sizeof(uint32_t);
    cell_map map = {malloc(bytes_needed), {0, 0, (int32_t)size.x, (int32_t)size.y}, 0};
    require(map.cells);
    memset(map.cells, 0xFF, bytes_needed);
    for (; map.painting < key->board->cells.count; map.painting++)
        if (is_present(key->board, map.painting)) scan_cell(&view, map.painting, paint_cell, &map);
    scene_release(&view);
    return map;
}

/* The cells under the route, less any step into a cell and straight back. */
static index_list cells_passed(const answer_key *key, const mazeimg_route *route)
{
    const cell_map map = map_cells(key);
    index_list passed = {0};
    size_t count = 0;
    const point *points = mazeimg_route_points(route, &count);
    for (size_t i = 1; i < count; i++) {
        const point a = points[i - 1], b = points[i];
        for (int32_t done = 0, parts = 1 + (int32_t)(2 * point_distance(a, b)); done <= parts;
             done++) {
            position at = {a.x + 0.5 + (b.x - a.x) * (double)done / parts,
                           a.y + 0.5 + (b.y - a.y) * (double)done / parts};
            if (key->to_render) at = project(key->to_render, at);
            const point pixel = {(int32_t)at.x, (int32_t)at.y};
            const uint32_t cell =
                rect_contains(map.bounds, pixel)
                    ? map.cells[(size_t)pixel.y * (size_t)map.bounds.width + (size_t)pixel.x]
                    : NO_CELL;
            if (cell == NO_CELL || (passed.count > 0 && passed.items[passed.count - 1] == cell))
                continue;
            if (passed.count > 1 && passed.items[passed.count - 2] == cell)
                passed.count--;
            else
                require(index_list_push(&passed, cell));
        }
    }
    free(map.cells);
    return passed;
}

static bool are_linked(const maze *board, uint32_t a, uint32_t b)
{
    uint32_t next[MOST_LINKS];
    for (unsigned i = maze_links(board, a, next); i-- > 0;)
        if (next[i] == b) return true;
    return false;
}

static const char *fault_in(const maze *board, const index_list *passed)
{
    if (passed->count == 0) return "is not in the maze";
    const uint32_t first = passed->items[0], last = passed->items[passed->count - 1];
    const uint32_t start = cell_of_end(board, board->start), end = cell_of_end(board, board->end);
    if (!(first == start && last == end) && !(first == end && last == start))
        return "misses an end";
    for (size_t i = 1; i < passed->count; i++)
        if (!are_linked(board, passed->items[i - 1], passed->items[i])) return "crosses a wall";
    /* The fewest pixels may be by way of a few more cells, where there are loops. */
    return 4 * passed->count > 5 * board->solution.count ? "is too long" : NULL;
}

const char *route_fault(const answer_key *key, const mazeimg_route *route)
{
    const index_list passed = cells_passed(key, route);
    const char *fault = fault_in(key->board, &passed);
    free(passed.items);
    return fault;
}

void keep_failure(const image *picture)
{
    const char *path = getenv("KEEP_FAILURE");
    if (path) mazeimg_picture_save(NULL, picture, path, MAZEIMG_FORMAT_AUTO);
}

mazeimg_route *solved_rightly(const answer_key *key, const image *picture,
                              const mazeimg_solve_options *options)
{
    mazeimg_route *route = NULL;
    const bool solved = mazeimg_picture_solve(test_context, picture, options, &route) == MAZEIMG_OK;
    const char *fault = solved ? route_fault(key, route) : mazeimg_context_message(test_context);
    if (fault) keep_failure(picture);
    if (fault)
        give_up("%s maze %dx%d, seed %d, in %dx%d px: %s", key->board->cells.shape->name,
                key->board->cells.width, key->board->cells.height, (int)key->board->seed,
                picture->width, picture->height, fault);
    return route;
}

point middle_in_render(const maze *board, const mazeimg_style *style, point cell)
{
    scene view;
    assert_ok(scene_create(test_context, &view, board, NULL, style));
    const position at = scene_place(&view, board->cells.shape->centre(&board->cells, cell));
    scene_release(&view);
    return (point){(int32_t)at.x, (int32_t)at.y};
}
