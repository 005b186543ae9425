/* Holds a maze against the config that it is said to come from. */
#include "maze/generate/layout.h"
#include "maze/inspection.h"

static void check_end(inspection *found, const char *code, const char *role, const point *own,
                      point wanted)
{
    if (own && !same_point(*own, wanted))
        report_problem(found, code, own, "the %s is %d,%d, where the config has %d,%d", role,
                       own->x, own->y, wanted.x, wanted.y);
}

static bool is_avoidable_dead_end(const maze *board, uint32_t cell)
{
    uint32_t next[MOST_LINKS];
    if (!is_present(board, cell) || maze_links(board, cell, next) != 1) return false;
    unsigned open_neighbours = 0;
    for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;)
        open_neighbours += is_present(board, next[side]) && !is_closed(board, next[side]);
    return open_neighbours > 1;
}

static void check_pacman(inspection *found, uint64_t loops)
{
    if (loops < PACMAN_LOOPS)
        report_problem(found, "too_few_loops", NULL,
                       "PERFECT=False asks for a Pac-Man board, with two loops or more; it has %s",
                       loops ? "one" : "none");
    for (uint32_t cell = 0; loops >= PACMAN_LOOPS && cell < found->board->cells.count; cell++) {
        const point p = grid_point_of(&found->board->cells, cell);
        if (is_avoidable_dead_end(found->board, cell))
            report_problem(found, "dead_end", &p,
                           "cell %d,%d is a dead end that could be opened, on a Pac-Man board", p.x,
                           p.y);
    }
}

static int32_t count_closed(const maze *board, rect area)
{
    int32_t count = 0;
    for (point p = rect_corner(area); p.y < area.y + area.height; p.y++)
        for (p.x = area.x; p.x < area.x + area.width; p.x++)
            count += is_closed(board, grid_cell_at(&board->cells, p));
    return count;
}

/* The closed cells of the next run of columns that have any, from column `x` on. */
static rect next_figure(const maze *board, int32_t x)
{
    rect box = {0};
    for (; x < board->cells.width && (!box.width || x == box.x + box.width); x++)
        for (int32_t y = 0; y < board->cells.height; y++)
            if (is_closed(board, grid_cell_at(&board->cells, (point){x, y})))
                box = rect_union(box, (rect){x, y, 1, 1});
    return box;
}

static int32_t width_of_foot(const maze *board, rect figure)
{
    return count_closed(board, (rect){figure.x, figure.y + figure.height - 1, figure.width, 1});
}

/* People draw it in many sizes and places. All have a figure on one leg, and then one on a base. */
static bool shows_forty_two(const maze *board)
{
    const rect four = next_figure(board, 0), two = next_figure(board, four.x + four.width);
    return four.height >= PATTERN_HEIGHT - 1 && two.height >= PATTERN_HEIGHT &&
           width_of_foot(board, four) < width_of_foot(board, two);
}

static void check_size(inspection *found, const mazeimg_recipe *wanted)
{
    const grid *cells = &found->board->cells;
    if (!is_school_maze(found->board))
        report_problem(found, "wrong_size", NULL,
                       "a config describes a whole rectangle of square cells, and this is none");
    else if (cells->width != wanted->width || cells->height != wanted->height)
        report_problem(found, "wrong_size", NULL, "the maze is %dx%d, where the config has %dx%d",
                       cells->width, cells->height, wanted->width, wanted->height);
}

mazeimg_status mazeimg_maze_check_config(mazeimg_context *context, const mazeimg_maze *board,
                                         const mazeimg_config *config,
                                         mazeimg_problem_callback *callback, void *user,
                                         uint64_t *problems)
{
    inspection found = {board, callback, user, 0};
    mazeimg_recipe wanted;
    mazeimg_description facts;
    *problems = 0;
    const mazeimg_status status = mazeimg_maze_describe(context, board, &facts, sizeof facts);
    if (status != MAZEIMG_OK) return status;
    mazeimg_config_apply(config, &wanted);
    check_size(&found, &wanted);
    check_end(&found, "wrong_entry", "entry", facts.start, *wanted.start);
    check_end(&found, "wrong_exit", "exit", facts.end, *wanted.end);
    if (wanted.loops == MAZEIMG_LOOPS_PACMAN)
        check_pacman(&found, facts.loops);
    else if (facts.loops)
        report_problem(&found, "not_perfect", NULL,
                       "PERFECT=True allows no loop, and the maze has %ju", (uintmax_t)facts.loops);
    if (has_room_for_pattern(&board->cells) && !shows_forty_two(board))
        report_problem(&found, "missing_pattern", NULL,
                       "there is room for a 42 of fully closed cells, and %s",
                       facts.closed_cells ? "the closed cells do not spell it" : "none is closed");
    *problems = found.count;
    return MAZEIMG_OK;
}
