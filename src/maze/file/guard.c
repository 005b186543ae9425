#include "maze/file/guard.h"

#include <string.h>

#include "core/files.h"
#include "maze/file/config_values.h"
#include "maze/maze.h"

mazeimg_status check_not_a_config(mazeimg_context *context, const char *path)
{
    if (kind_of_file(path) != REGULAR_FILE) return MAZEIMG_OK;
    source input;
    mazeimg_status status = source_open(NULL, &input, (provenance){.path = path});
    if (status == MAZEIMG_OK) status = decode_text(NULL, &input.content);
    const bool is_config = status == MAZEIMG_OK && looks_like_config(source_text(&input));
    source_close(&input);
    if (!is_config) return status_of_allocation(context, status != MAZEIMG_NO_MEMORY);
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "%s is a config, and is left as it is; to make its maze, pass it as --config",
                path);
}

static bool is_bordered(const maze *board)
{
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&board->cells, cell, next); side-- > 0;)
            if (next[side] == NO_CELL && !has_wall(board, cell, side)) return false;
    }
    return true;
}

static bool has_agreeing_walls(const maze *board)
{
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        if (disputed_sides(board, cell)) return false;
    return true;
}

/* Any lines of digits load as a maze of some sort, and a student's own file may break some rule. So
 * it takes any two of three signs. */
static bool is_surely_maze(const maze *board)
{
    const char *moves = board->stored_path ? board->stored_path : "";
    const bool has_footer = cell_of_end(board, board->start) != NO_CELL &&
                            cell_of_end(board, board->end) != NO_CELL &&
                            !moves[strspn(moves, "NESW012345")];
    return board->cells.count > 1 &&
           has_footer + is_bordered(board) + has_agreeing_walls(board) >= 2;
}

/* Returns false when out of memory. */
static bool holds_maze(const char *path, bool *is_maze)
{
    maze *board = NULL;
    const bool ok = kind_of_file(path) != REGULAR_FILE ||
                    mazeimg_maze_load(NULL, path, &board) != MAZEIMG_NO_MEMORY;
    *is_maze = board && is_surely_maze(board);
    mazeimg_maze_free(board);
    return ok;
}

bool may_be_notes(const char *path)
{
    const char *dot = strrchr(path, '.');
    bool is_maze = false;
    return dot && span_is((span){dot, strlen(dot)}, ".txt") &&
           !(holds_maze(path, &is_maze) && is_maze);
}

mazeimg_status check_output_file(mazeimg_context *context, const char *path)
{
    bool is_maze = false;
    if (!holds_maze(path, &is_maze)) return out_of_memory(context);
    if (is_maze || kind_of_file(path) == NO_FILE) return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "OUTPUT_FILE %s exists and is not a maze file, so it is left as it is; delete it, "
                "or choose another name",
                path);
}
