/* A maze as the JSON format saves it. What it says of the maze, such as its hash, is worked out
 * anew. */
#include <jansson.h>
#include <string.h>

#include "maze/file/maze_file.h"

#define NOT_OURS "this JSON is not a maze as mazeimg saves one: "

/* Jansson takes some forty bytes for each value, so they are counted first. */
static mazeimg_status check_value_count(mazeimg_context *context, span text)
{
    enum { VALUES_PER_CELL = 3 /* its walls, and its point in the route */, OTHER_VALUES = 1000 };
    uint64_t values = 0;
    for (size_t i = 0; i < text.length; i++)
        values += text.at[i] == ',';
    if (values <= VALUES_PER_CELL * max_cells(context) + OTHER_VALUES) return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_TOO_LARGE,
                "it has more values than the limit of cells; {max-cells} raises it");
}

static mazeimg_status read_grid(mazeimg_context *context, const json_t *root, grid *cells)
{
    const char *name = json_string_value(json_object_get(root, "grid"));
    const json_t *rows = json_object_get(root, "cells");
    const size_t width = json_array_size(json_array_get(rows, 0));
    if (!name || width == 0)
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    NOT_OURS "it needs a \"grid\" and rows of \"cells\"");
    mazeimg_grid kind;
    if (!find_grid((span){name, strlen(name)}, &kind))
        return FAIL(context, MAZEIMG_BAD_INPUT, NOT_OURS "there is no grid '%.40s'", name);
    return init_grid_of_file(context, cells, kind, width, json_array_size(rows));
}

static mazeimg_status read_cells(mazeimg_context *context, const json_t *rows, maze *board)
{
    uint32_t cell = 0;
    for (int32_t y = 0; y < board->cells.height; y++) {
        const json_t *row = json_array_get(rows, (size_t)y);
        const size_t length = (size_t)grid_row_length(&board->cells, y);
        if (json_array_size(row) != length)
            return FAIL(context, MAZEIMG_BAD_INPUT, "row %d of \"cells\" has %zu cells, not %zu", y,
                        json_array_size(row), length);
        for (size_t x = 0; x < length; x++, cell++) {
            const json_t *value = json_array_get(row, x);
            const double walls = json_is_number(value) ? json_number_value(value) : -1;
            if (!json_is_null(value) && (walls < 0 || walls > WALL_BITS || walls != floor(walls) ||
                                         !may_have_walls(board, cell, (int32_t)walls)))
                return FAIL(context, MAZEIMG_BAD_INPUT,
                            "cell %zu,%d is not null, a bridge or a whole number from 0 to %u", x,
                            y, all_sides(board, cell));
            board->walls[cell] = walls < 0 ? ABSENT | WALL_BITS : (uint8_t)walls;
            board->masked |= walls < 0;
        }
    }
    return MAZEIMG_OK;
}

static mazeimg_status read_end(mazeimg_context *context, const json_t *root, const char *key,
                               maze_end *end)
{
    json_t *value = json_object_get(root, key);
    end->stated = value && !json_is_null(value);
    if (!end->stated || json_unpack(value, "[ii!]", &end->at.x, &end->at.y) == 0) return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_INPUT, "\"%s\" is not a cell such as [0, 0]", key);
}

/* Off the square grid "path" is null, and the moves are worked out anew. */
static bool finish_with_path(const json_t *root, maze *board)
{
    if (!maze_finish(board)) return false;
    const char *stated = json_string_value(json_object_get(root, "path")),
               *path = stated ? stated : board->path;
    return !path || (board->stored_path = strdup(path));
}

static mazeimg_status read_maze(mazeimg_context *context, const json_t *root, maze **board)
{
    grid cells;
    mazeimg_status status = read_grid(context, root, &cells);
    if (status != MAZEIMG_OK) return status;
    maze *made = *board = maze_new(&cells);
    if (!made) return out_of_memory(context);
    status = read_cells(context, json_object_get(root, "cells"), made);
    if (status == MAZEIMG_OK) status = read_end(context, root, "start", &made->start);
    if (status == MAZEIMG_OK) status = read_end(context, root, "end", &made->end);
    return status == MAZEIMG_OK ? status_of_allocation(context, finish_with_path(root, made))
                                : status;
}

mazeimg_status parse_maze_json(mazeimg_context *context, span text, maze **board)
{
    mazeimg_status status = check_value_count(context, text);
    if (status != MAZEIMG_OK) return status;
    json_error_t error;
    json_t *root = json_loadb(text.at, text.length, 0, &error);
    /* It leaves no reason when an allocation fails. */
    if (!root && !error.text[0]) return out_of_memory(context);
    if (!root)
        return FAIL(context, MAZEIMG_BAD_INPUT, "line %d is not valid JSON: %s", error.line,
                    error.text);
    status = read_maze(context, root, board);
    json_decref(root);
    return status;
}
