#include "maze/file/guard.h"

#include <string.h>

#include "maze/file/config_values.h"
#include "maze/maze.h"
#include "maze/typed/typed.h"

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
                "%s is a config, and is left as it is; to make its maze, pass it as {config}",
                path);
}

bool is_bordered(const maze *board)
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

/* Our CSV has nothing but two digits, and our text art has characters that nobody types. Any other
 * typed maze may be someone's own work. */
static bool is_typed_as_ours(span text)
{
    size_t in_csv = 0, beyond_ascii = 0, rows = 0;
    for (size_t i = 0; i < text.length; i++) {
        in_csv += text.at[i] == '0' || text.at[i] == '1' || text.at[i] == ',' || text.at[i] == '\n';
        beyond_ascii += (unsigned char)text.at[i] > 0x7F;
    }
    const bool is_csv = in_csv == text.length && span_find(text, ",") == 1;
    return (is_csv || 3 * beyond_ascii > text.length) && count_typed_rows(text, &rows) && rows;
}

static bool holds_export(const char *path)
{
    source input;
    const bool does = open_file(NULL, &input, path) == MAZEIMG_OK && starts_as_text(&input) &&
                      read_maze_text(NULL, &input) == MAZEIMG_OK &&
                      is_typed_as_ours(source_text(&input));
    source_close(&input);
    return does;
}

static bool may_be_missed(mazeimg_backups policy, const char *path)
{
    const char *dot = strrchr(path, '.');
    const bool is_txt = dot && span_is((span){dot, strlen(dot)}, ".txt");
    if (policy == MAZEIMG_BACKUPS_NONE || (policy == MAZEIMG_BACKUPS_NOTES && !is_txt))
        return false;
    if (policy == MAZEIMG_BACKUPS_ALL || kind_of_file(path) != REGULAR_FILE) return true;
    bool is_maze = false;
    return !(holds_maze(path, &is_maze) && is_maze) && !holds_export(path);
}

mazeimg_status write_output(mazeimg_context *context, destination to, sink_writer *writer,
                            const void *subject)
{
    if (!to.path) return write_memory(context, writer, subject, to.data, to.size);
    return write_file(context, to.path, may_be_missed(backup_policy(context), to.path), writer,
                      subject);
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
